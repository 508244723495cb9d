#include "editor/play/panel/badge_row.h"

#include "editor/play/theme.h"
#include "widgets/tool_tips.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace frostline {
namespace {

constexpr int gap = 8;

} // namespace

BadgeRow::BadgeRow(const QString& name, const QString& whenEmpty) : whenEmpty_(whenEmpty) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize BadgeRow::sizeHint() const {
    return {0, std::max(fontMetrics().height() * 4 / 3, 22)};
}

void BadgeRow::setBadges(std::vector<Badge> badges) {
    badges_ = std::move(badges);
    update();
}

std::vector<BadgeRow::Place> BadgeRow::places() const {
    const int indent = height() + 1;
    const auto widthWith = [this, indent](const QString& caption) {
        return indent + fontMetrics().horizontalAdvance(caption) + gap;
    };
    const int room = width() + gap;
    int wanted = 0;
    for (const Badge& badge : badges_) {
        wanted += widthWith(badge.caption);
    }
    std::vector<Place> result;
    int left = 0;
    for (const Badge& badge : badges_) {
        const bool isBrief = wanted > room && !badge.briefCaption.isEmpty();
        const QString& caption = isBrief ? badge.briefCaption : badge.caption;
        const int share = (room - left) / static_cast<int>(badges_.size() - result.size());
        const int taken = std::min(widthWith(caption), wanted > room ? share : room);
        const bool isCut = !isBrief && taken < widthWith(caption);
        result.push_back(
            {QRect(left, 0, taken, height()),
             isCut ? fontMetrics().elidedText(caption, Qt::ElideRight, taken - indent - gap)
                   : caption});
        left += taken;
    }
    return result;
}

void BadgeRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (badges_.empty()) {
        painter.setPen(colourOf(Tone::Quiet).darker(130));
        painter.drawText(rect(), Qt::AlignVCenter, whenEmpty_);
    }
    auto badge = badges_.begin();
    for (const Place& place : places()) {
        paintLook(painter, QRectF(place.rect.left(), 1, height() - 2, height() - 2), badge->look);
        painter.setPen(badge->colour);
        painter.drawText(place.rect.adjusted(height() + 1, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine, place.caption);
        ++badge;
    }
}

bool BadgeRow::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    auto badge = badges_.begin();
    for (const Place& place : places()) {
        if (place.rect.contains(help->pos())) {
            QToolTip::showText(help->globalPos(), titledToolTip(badge->tip), this, place.rect);
        }
        ++badge;
    }
    return true;
}

} // namespace frostline
