#include "widgets/battle/legend_item.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {

void LegendItem::setEntries(std::vector<LegendEntry> entries) {
    entries_ = std::move(entries);
    update();
}

QRectF LegendItem::entryRect(int index) const {
    const int columns = std::max(static_cast<int>(entries_.size() + 1) / 2, 1);
    const int row = index / columns;
    const QSizeF size(rect().width() / columns, rect().height() / 2);
    return {QPointF(index % columns * size.width(), row * size.height()), size};
}

std::optional<int> LegendItem::entryAt(QPointF place) const {
    for (int index = 0; index < std::ssize(entries_); ++index) {
        if (entryRect(index).contains(place)) {
            return index;
        }
    }
    return std::nullopt;
}

QString LegendItem::tipAt(QPointF place) const {
    const std::optional<int> index = entryAt(place);
    return index ? entries_[*index].tip : QString();
}

void LegendItem::draw(QPainter& painter) const {
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const QRectF box = entryRect(index);
        if (const std::optional<Look>& look = entries_[index].look) {
            paintLook(painter, {box.left(), box.top() + 1, box.height() - 2, box.height() - 2},
                      *look);
        }
        battle_style::paintText(
            painter, box.adjusted(box.height() + 1, 0, -3, 0), entries_[index].text,
            {13, battle_style::dimText, false, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

} // namespace frostline
