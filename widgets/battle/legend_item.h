#pragma once

#include "widgets/battle/battle_item.h"
#include "widgets/looks.h"

namespace frostline {

struct LegendEntry {
    std::optional<Look> look;
    QString text;
    QString tip;
};

/// Small pictures, each with a line of plain text, in two rows.
class LegendItem : public BattleItem {
    Q_OBJECT

public:
    using BattleItem::BattleItem;

    void setEntries(std::vector<LegendEntry> entries);
    const std::vector<LegendEntry>& entries() const { return entries_; }
    std::optional<int> entryAt(QPointF place) const;
    QString tipAt(QPointF place) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF entryRect(int index) const;

    std::vector<LegendEntry> entries_;
};

} // namespace frostline
