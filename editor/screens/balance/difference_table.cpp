#include "editor/screens/balance/difference_table.h"

#include "editor/forms/controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>

namespace frostline {

DifferenceTable::DifferenceTable() {
    setHeaderLabels(
        {tr("Figure"), tr("Before"), tr("After"), tr("Difference (95% interval)"), tr("Verdict")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            emit figureChosen(rows_[indexOfTopLevelItem(item)].figure);
        }
    });
}

void DifferenceTable::showReport(const PairedReport& report,
                                 const std::map<Figure, Verdict>& verdicts,
                                 const Project& project) {
    const QSignalBlocker blocker(this);
    clear();
    rows_.clear();
    for (const auto& [figure, summary] : report.figures) {
        const bool happened = summary.tally.before.amount != 0 || summary.tally.after.amount != 0;
        if (happened || figure.measure == Measure::WinRate) {
            addRow(report, figure, verdicts.at(figure), project);
        }
    }
    for (const Column column : {Before, After, Difference, Judgement}) {
        resizeColumnToContents(column);
    }
    setOnlyClear(onlyClear_);
}

void DifferenceTable::addRow(const PairedReport& report, const Figure& figure, Verdict verdict,
                             const Project& project) {
    const Scale scale = figure.scale();
    const bool isClear = verdict != Verdict::Identical && verdict != Verdict::WithinNoise;
    rows_.push_back({figure, isClear});

    auto* item = new QTreeWidgetItem(this, {figureName(figure, project).simplified()});
    item->setToolTip(
        Name, plainToolTip(item->text(Name) + '\n' + translated(infoOf(figure.measure).help)));
    for (const auto& [column, side] : {std::pair{Before, &report.before}, {After, &report.after}}) {
        const std::optional<Estimate> estimate = side->estimate(figure);
        item->setText(column, estimate ? valueText(estimate->value, scale) : "–");
        item->setToolTip(column, estimateText(estimate, scale));
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    item->setText(Difference, differenceText(report.difference(figure), scale));
    item->setTextAlignment(Difference, Qt::AlignCenter);
    item->setText(Judgement, labelText(verdict));
    QFont weight = font();
    weight.setBold(isClear);
    item->setFont(Judgement, weight);
}

void DifferenceTable::setOnlyClear(bool onlyClear) {
    onlyClear_ = onlyClear;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        setRowHidden(row, {}, onlyClear && !rows_[row].isClear);
    }
}

void DifferenceTable::markFigure(const Figure& figure) {
    const QSignalBlocker blocker(this);
    const auto found = std::ranges::find(rows_, figure, &Row::figure);
    setCurrentItem(topLevelItem(static_cast<int>(found - rows_.begin())));
}

} // namespace frostline
