// What the board shows. The mouse and keys are in board_item_input.cpp.

#include "widgets/battle/board_item.h"

#include "widgets/battle/battle_style.h"
#include "widgets/battle/hazard_mark.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double frameWidth = 6;

QPointF toPointF(Point cell) {
    return QPointF(cell.x, cell.y);
}

QRectF scaled(const QRectF& square, double scale) {
    const double inset = square.width() * (1 - scale) / 2;
    return square.adjusted(inset, inset, -inset, -inset);
}

template <class Visit>
void forEachCellOf(int size, Visit visit) {
    for (int index = 0; index < size * size; ++index) {
        visit(Point{index % size, index / size});
    }
}

} // namespace

BoardItem::BoardItem(QGraphicsItem* parent) : BattleItem(parent) {
    connect(&ice_, &IceOverlay::changed, this, [this] { update(); });
}

void BoardItem::setDesign(std::vector<GemFace> gems, const IceSettings& ice,
                          std::vector<HazardFace> hazards) {
    faces_ = std::move(gems);
    hazardFaces_ = std::move(hazards);
    ice_.setSettings(ice);
}

void BoardItem::showBoard(const Board& board) {
    if (board.size() != size_) {
        size_ = board.size();
        reset();
    }
    gems_ = board.gems().cells();
    stopMotion();
    hazards_ = board.hazards();
    ice_.showIce(board.ice());
}

void BoardItem::reset() {
    pointed_.reset();
    pressed_ = held_ = hovered_ = std::nullopt;
    cursor_ = {size_ / 2, size_ / 2};
    showsCursor_ = false;
    ice_.settle();
}

void BoardItem::setDimmed(bool dimmed) {
    dimmed_ = dimmed;
    update();
}

void BoardItem::stopMotion() {
    origins_ = {};
    clearing_ = flashing_ = 0;
    leaning_.reset();
}

QAbstractAnimation* BoardItem::flash(Point cell, const QColor& colour, int milliseconds) {
    stopMotion();
    flashing_ = maskOf(cell);
    flash_ = colour;
    return progress(motion_, milliseconds, QEasingCurve::OutQuad);
}

QAbstractAnimation* BoardItem::animate(const Event& event) {
    hazards_.followHazards(
        event, [this](HazardId id) -> const Hazard& { return *hazardFaces_[id.index()].design; });
    if (const auto* spawned = std::get_if<event::HazardSpawned>(&event)) {
        return flash(spawned->cell, style::accent, 220);
    }
    if (const auto* expired = std::get_if<event::HazardExpired>(&event)) {
        return flash(expired->cell, style::harm, 420);
    }
    if (const auto* swapped = std::get_if<event::GemsSwapped>(&event)) {
        return animateSwap(*swapped);
    }
    if (const auto* cleared = std::get_if<event::GemsCleared>(&event)) {
        stopMotion();
        clearing_ = cleared->cells;
        return progress(motion_, 160);
    }
    if (const auto* fell = std::get_if<event::GemsFell>(&event)) {
        return animateFall(*fell);
    }
    if (const auto* shuffled = std::get_if<event::BoardShuffled>(&event)) {
        return animateShuffle(*shuffled);
    }
    if (const auto* spawned = std::get_if<event::IceSpawned>(&event)) {
        ice_.land(spawned->cell, spawned->layers);
        return flash(spawned->cell, Qt::white, 180);
    }
    if (const auto* melted = std::get_if<event::IceMelted>(&event)) {
        ice_.melt(melted->cell, melted->layers);
    }
    return nullptr;
}

QAbstractAnimation* BoardItem::animateSwap(const event::GemsSwapped& swapped) {
    stopMotion();
    const int first = indexOfCell(swapped.first);
    const int second = indexOfCell(swapped.second);
    std::swap(gems_[first], gems_[second]);
    origins_[first] = toPointF(swapped.second - swapped.first);
    origins_[second] = -origins_[first];
    return progress(motion_, 120, QEasingCurve::InOutQuad);
}

QAbstractAnimation* BoardItem::animateFall(const event::GemsFell& fell) {
    stopMotion();
    int longest = 0;
    for (const event::Fall& fall : fell.falls) {
        gems_[indexOfCell(fall.to)] = fall.gem;
        origins_[indexOfCell(fall.to)] = QPointF(0, fall.fromY - fall.to.y);
        longest = std::max(longest, fall.to.y - fall.fromY);
    }
    return progress(motion_, 110 + 25 * longest, QEasingCurve::InQuad);
}

QAbstractAnimation* BoardItem::animateShuffle(const event::BoardShuffled& shuffled) {
    stopMotion();
    gems_ = shuffled.gems;
    const QPointF middle = QPointF(size_ - 1, size_ - 1) / 2;
    forEachCellOf(size_, [&](Point cell) {
        if (ice_.layersAt(cell) == 0) {
            origins_[indexOfCell(cell)] = middle - toPointF(cell);
        }
    });
    return progress(motion_, 320, QEasingCurve::OutCubic);
}

void BoardItem::showRefusal(Point first, Point second, Refusal refusal) {
    if (!hasCell(first) || !hasCell(second)) {
        return;
    }
    if (refusal == Refusal::Iced) {
        ice_.shake(first);
        ice_.shake(second);
    } else if (refusal == Refusal::NoMatch || refusal == Refusal::Held) {
        leaning_ = {first, second};
        runAlongside(progress(lean_, 200), this);
    }
}

QRectF BoardItem::field() const {
    return rect().adjusted(frameWidth, frameWidth, -frameWidth, -frameWidth);
}

QRectF BoardItem::cellRect(Point cell) const {
    const double side = field().width() / std::max(size_, 1);
    return {field().topLeft() + toPointF(cell) * side, QSizeF(side, side)};
}

QString BoardItem::tipAt(QPointF place) const {
    const std::optional<Point> cell = cellAt(place);
    if (!cell || gemAt(*cell).index() >= faces_.size()) {
        return {};
    }
    QStringList lines{faces_[gemAt(*cell).index()].tip};
    if (ice_.layersAt(*cell) > 0) {
        lines << tr(
            "It is iced: it cannot be swapped or matched until a match beside it melts it.");
    }
    if (ice_.layersAt(*cell) > 1) {
        lines << tr("The ice is %1 layers thick.").arg(ice_.layersAt(*cell));
    }
    for (const CoverSheet::Patch& patch : hazards_.patches()) {
        if (patch.cell() == *cell && patch.hazard->index() < hazardFaces_.size()) {
            lines << hazardFaces_[patch.hazard->index()].tip;
            if (patch.countdown > 0) {
                lines << (patch.countdown == 1
                              ? tr("It goes off when you end this round.")
                              : tr("It goes off when you have ended %1 more rounds.")
                                    .arg(patch.countdown));
            }
        }
    }
    return lines.join('\n');
}

void BoardItem::draw(QPainter& painter) const {
    style::paintPanel(painter, rect(), style::panel, style::edge);
    forEachCellOf(size_, [&](Point cell) {
        const QColor shade =
            (cell.x + cell.y) % 2 == 0 ? style::ground : style::ground.lighter(140);
        painter.fillRect(cellRect(cell), cell == hovered_ ? style::raised : shade);
    });

    const double screenPixel = 1 / painter.worldTransform().m11();
    const auto shaken = [&](Point cell) {
        return cellRect(cell).translated(ice_.shakeOffsetAt(cell) * screenPixel, 0);
    };
    painter.save();
    painter.setClipRect(field().adjusted(-overhang, 0, overhang, 0), Qt::IntersectClip);
    painter.setOpacity(painter.opacity() * (dimmed_ ? 0.55 : 1));
    forEachCellOf(size_, [&](Point cell) { drawGem(painter, shaken(cell), cell); });
    painter.restore();
    forEachCellOf(size_, [&](Point cell) { ice_.paint(painter, shaken(cell), cell); });
    drawHazards(painter);
    drawMarks(painter);
}

void BoardItem::drawGem(QPainter& painter, QRectF tile, Point cell) const {
    if (gemAt(cell).index() >= faces_.size()) {
        return;
    }
    const Look& look = faces_[gemAt(cell).index()].look;
    QPointF offset = origins_[indexOfCell(cell)] * (1 - motion_);
    if (leaning_ && (cell == leaning_->first || cell == leaning_->second)) {
        const Point other = cell == leaning_->first ? leaning_->second : leaning_->first;
        offset += toPointF(other - cell) * 0.35 * std::sin(lean_ * std::numbers::pi);
    }
    tile.translate(offset * tile.width());

    double scale = cell == held_ ? 0.98 : 0.84;
    if ((clearing_ & maskOf(cell)) != 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(style::withAlpha(look.tint.lighter(150), 0.8 * (1 - motion_)));
        painter.drawEllipse(scaled(tile, 0.7 + 0.6 * motion_));
        scale *= 1 - motion_ * motion_;
    }
    if (scale > 0.05) {
        paintLook(painter, scaled(tile, scale), look);
    }
}

void BoardItem::drawHazards(QPainter& painter) const {
    for (const CoverSheet::Patch& patch : hazards_.patches()) {
        if (patch.hazard->index() < hazardFaces_.size()) {
            const QRectF tile = cellRect(patch.cell());
            const QPointF lag =
                patch.grip.movesWithGem ? origins_[patch.index] * (1 - motion_) : QPointF();
            paintHazard(painter, tile.translated(lag * tile.width()), patch,
                        hazardLook(*hazardFaces_[patch.hazard->index()].design));
        }
    }
}

void BoardItem::drawMarks(QPainter& painter) const {
    forEachCell(flashing_, [&](Point cell) {
        const QColor colour = style::withAlpha(flash_, 1 - motion_);
        style::paintPanel(painter, scaled(cellRect(cell), 1.4 - 0.4 * motion_), colour, colour);
    });
    if (showsCursor_) {
        style::paintPanel(painter, cellRect(cursor_), Qt::transparent, style::text, 2);
    }
    if (held_) {
        style::paintPanel(painter, cellRect(*held_), Qt::transparent, style::accent, 3);
    }
}

} // namespace frostline
