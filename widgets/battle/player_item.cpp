#include "widgets/battle/player_item.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double margin = 10;
constexpr int mostInkDrops = 12;

} // namespace

void PlayerItem::setFace(const PlayerFace& face) {
    face_ = face;
    badges().setGeometry({statsRect().topRight() + QPointF(margin, 0),
                          QPointF(rect().right() - margin, statsRect().bottom())});
    badges().setBadges(face.badges);
    update();
}

QRectF PlayerItem::portraitRect() const {
    return {margin, margin, 56, 56};
}

QRectF PlayerItem::inkRect() const {
    return {QPointF(portraitRect().right() + margin, 42), QPointF(rect().right() - margin, 66)};
}

QRectF PlayerItem::statsRect() const {
    return {margin, 71, 80, 22};
}

QRectF PlayerItem::counterRect(std::size_t index) const {
    const double width = (rect().width() - 2 * margin) / 4;
    return {margin + width * static_cast<double>(index), 97, width, 36};
}

QRectF PlayerItem::forecastRect() const {
    return rect().adjusted(margin, rect().height() - margin - 48, -margin, -margin);
}

std::vector<PlayerItem::Counter> PlayerItem::counters() const {
    return {{tr("Swaps left"), face_.swapsLeft,
             face_.swapsLeft > 0 ? style::accent : style::dimText,
             tr("Swaps left\nSwap two gems to make a line of three. Matched gems give ink.")},
            {tr("Round"), face_.round, style::text,
             tr("Round\nRows of Intents may grow longer as the battle drags on.")},
            {tr("Draw pile"), face_.drawPile, style::text,
             tr("Draw pile\nWhen it runs out, the discard pile is shuffled into it.")},
            {tr("Discarded"), face_.discardPile, style::text,
             tr("Discard pile\nThe pages you have played, and those left at the end of a round.")}};
}

QString PlayerItem::tipAt(QPointF place) const {
    const std::vector<Counter> all = counters();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (counterRect(index).contains(place)) {
            return all[index].tip;
        }
    }
    if (inkRect().contains(place)) {
        return tr("Ink\nIt pays for pages and carries over between rounds, up to %1.")
            .arg(face_.inkCap);
    }
    if (statsRect().contains(place)) {
        return tr("Attack %1, defence %2\nSome pages add your attack to their damage. Defence is "
                  "taken off each hit.")
            .arg(face_.attack)
            .arg(face_.defence);
    }
    if (forecastRect().contains(place)) {
        return tr(
            "Forecast\nExactly what the enemies' rows will cost you, after defence and block.");
    }
    return tr("HP and block\nBlock absorbs damage, and expires when your next round starts.");
}

void PlayerItem::draw(QPainter& painter) const {
    style::paintPanel(painter, rect(), style::panel, style::edge);
    drawPortrait(painter, heroLook(), style::accent, face_.vitals.hp > 0);
    style::paintVitals(painter, {inkRect().left(), margin + 1, inkRect().width(), 24}, face_.vitals,
                       style::health, face_.forecastAfterPage.value_or(face_.forecast.value_or(0)));
    drawInk(painter);
    drawStats(painter);
    const std::vector<Counter> all = counters();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const QRectF box = counterRect(index);
        style::paintText(painter, box.adjusted(0, 0, 0, -14), QString::number(all[index].value),
                         {18, all[index].colour, true});
        style::paintText(painter, box.adjusted(0, 22, 0, 0), all[index].label,
                         {11, style::dimText});
    }
    drawForecast(painter);
}

void PlayerItem::drawStats(QPainter& painter) const {
    const double half = statsRect().width() / 2;
    const QRectF left = statsRect().adjusted(0, 2, -half, -2);
    style::paintSymbol(painter, left, "sword", style::dimText, QString::number(face_.attack));
    style::paintSymbol(painter, left.translated(half, 0), "mail", style::dimText,
                       QString::number(face_.defence));
}

void PlayerItem::drawInk(QPainter& painter) const {
    const QRectF label(inkRect().topLeft(), QSizeF(84, inkRect().height()));
    style::paintText(painter, label, tr("Ink %1 / %2").arg(face_.ink).arg(face_.inkCap),
                     {15, style::ink, true, Qt::AlignLeft | Qt::AlignVCenter});
    const int drops = std::min(face_.inkCap, mostInkDrops);
    const double side = std::min((inkRect().right() - label.right()) / std::max(drops, 1), 22.0);
    for (int drop = 0; drop < drops; ++drop) {
        const QColor full = drop >= face_.ink - face_.pageCost ? style::accent : style::ink;
        paintLook(painter, {label.right() + drop * side, label.center().y() - side / 2, side, side},
                  {"gem_drop", drop < face_.ink ? full : style::raised});
    }
}

QString PlayerItem::forecastInWords(int loss) const {
    if (loss == 0) {
        return tr("No HP lost");
    }
    if (loss >= face_.vitals.hp) {
        return tr("You die");
    }
    return loss > 0 ? tr("Lose %1 HP").arg(loss) : tr("Gain %1 HP").arg(-loss);
}

/// Empty if the hits are all that there is to it.
QString PlayerItem::forecastAsSum() const {
    if (!face_.forecast || *face_.forecast >= face_.vitals.hp ||
        (*face_.forecast == face_.hits && face_.blocked == 0)) {
        return {};
    }
    const int other = *face_.forecast - face_.hits + face_.blocked;
    QStringList terms{tr("%1 from Intents").arg(face_.hits)};
    if (face_.blocked > 0) {
        terms << tr("− %1 blocked").arg(face_.blocked);
    }
    if (other != 0) {
        terms << (other > 0 ? tr("+ %1 other harm").arg(other) : tr("− %1 healed").arg(-other));
    }
    return terms.join(' ');
}

void PlayerItem::drawForecast(QPainter& painter) const {
    const auto drawOne = [&](const QRectF& box, const QString& label, std::optional<int> loss) {
        const QColor settled = loss > 0 ? style::harm : style::health;
        const QColor colour = loss ? settled : style::dimText;
        style::paintPanel(painter, box, colour.darker(520), colour.darker(200));
        style::paintText(painter, box.adjusted(4, 4, -4, -30), label, {12, style::dimText});
        style::paintText(painter, box.adjusted(4, 18, -4, -4),
                         loss ? forecastInWords(*loss) : QStringLiteral("…"), {19, colour, true});
    };
    QRectF now = forecastRect();
    if (face_.forecastAfterPage) {
        now.setWidth(now.width() / 2 - 3);
        drawOne(now.translated(now.width() + 6, 0), tr("After this page"), face_.forecastAfterPage);
    }
    const QString sum = face_.forecastAfterPage ? QString() : forecastAsSum();
    drawOne(now, sum.isEmpty() ? tr("If you end the round now") : tr("If you end now: %1").arg(sum),
            face_.forecast);
}

} // namespace frostline
