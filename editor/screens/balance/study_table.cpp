#include "editor/screens/balance/study_table.h"

#include "widgets/tool_tips.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <cmath>

namespace frostline {

namespace {

constexpr int barWidth = 100;
constexpr int widestCell = 250;
/// Of the bar's cell: the interval's low end, value and high end, and the ends of what it is set
/// against, each from 0 to 1.
constexpr int barRole = Qt::UserRole + 1;

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto shares = index.data(barRole).value<QList<double>>();
        if (shares.empty()) {
            return;
        }
        const QRectF area = option.rect.adjusted(8, 0, -8, 0);
        const auto xOf = [&](int place) { return area.left() + area.width() * shares[place]; };
        QColor faint = option.palette.text().color();
        faint.setAlphaF(shares[3] == shares[4] ? 0.5F : 0.16F);
        const QColor ink = option.palette.link().color();
        painter->fillRect(QRectF(xOf(3), area.top(), std::max(xOf(4) - xOf(3), 1.0), area.height()),
                          faint);
        painter->fillRect(QRectF(xOf(0), area.center().y() - 1, xOf(2) - xOf(0), 2), ink);
        painter->fillRect(QRectF(xOf(1) - 2, area.center().y() - 5, 4, 10), ink);
    }
};

/// From the least to the greatest of the finite values, and a little beyond.
Band spanOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    const auto [low, high] = std::ranges::minmax(values);
    const double margin = high > low ? (high - low) / 12 : 1;
    return {low - margin, high + margin};
}

QList<double> barOf(const StudyLine& line, const Band& commonScale) {
    const Band against = line.band.value_or(Band{0, 0});
    const std::vector values = {line.interval->low, line.interval->value, line.interval->high,
                                against.low, against.high};
    const Band scale = line.band ? spanOf(values) : commonScale;
    QList<double> shares;
    for (const double value : values) {
        shares << std::clamp((value - scale.low) / (scale.high - scale.low), 0.0, 1.0);
    }
    return shares;
}

} // namespace

StudyTable::StudyTable() {
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegate(new BarDelegate(this));
    header()->setStretchLastSection(false);
    connect(this, &QTreeWidget::currentItemChanged, this, &StudyTable::lineChosen);
}

void StudyTable::showLines(const QStringList& headers, const std::vector<StudyLine>& lines,
                           int wideColumns) {
    const QSignalBlocker blocker(this);
    const QVariant current =
        currentItem() != nullptr ? currentItem()->data(0, Qt::UserRole) : QVariant();
    const int scrolled = verticalScrollBar()->value();
    std::vector<double> ends = {0};
    for (const StudyLine& line : lines) {
        ends.insert(ends.end(), {line.interval ? line.interval->low : 0,
                                 line.interval ? line.interval->high : 0});
    }
    const Band scale = spanOf(ends);
    const auto bar = static_cast<int>(headers.size());
    const bool hasBars =
        std::ranges::any_of(lines, [](const StudyLine& line) { return line.interval.has_value(); });

    clear();
    setColumnCount(bar + 1);
    setHeaderLabels(headers + QStringList{{}});
    QFont bold = font();
    bold.setBold(true);
    for (const StudyLine& line : lines) {
        auto* item = new QTreeWidgetItem(this);
        for (int column = 0; column < line.cells.size(); ++column) {
            item->setText(column, line.cells[column].simplified());
            item->setToolTip(column, plainToolTip(line.cells[column]));
        }
        item->setFont(0, line.standsOut ? bold : font());
        item->setData(0, Qt::UserRole, line.key);
        item->setData(bar, barRole,
                      line.interval ? QVariant::fromValue(barOf(line, scale)) : QVariant());
        if (current == line.key) {
            setCurrentItem(item);
        }
    }
    for (int column = 0; column < wideColumns; ++column) {
        header()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    for (int column = wideColumns; column < bar; ++column) {
        setColumnWidth(
            column,
            std::min(std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 8,
                     widestCell));
    }
    setColumnWidth(bar, barWidth);
    setColumnHidden(bar, !hasBars);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace frostline
