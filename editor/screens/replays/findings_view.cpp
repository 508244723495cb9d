#include "editor/screens/replays/findings_view.h"

#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace frostline {
namespace {

enum FindingColumn { FoundSeedColumn, DepthColumn };

/// Sorts by number, and shows a seed with no separators, as it is typed.
class HitRow final : public QTreeWidgetItem {
public:
    explicit HitRow(const SearchHit& hit) : seed(hit.seed), depth(hit.depth) {
        setText(FoundSeedColumn, toQt(seed.toString()));
        setData(DepthColumn, Qt::DisplayRole, depth);
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const auto& row = static_cast<const HitRow&>(other);
        return treeWidget()->sortColumn() == FoundSeedColumn
                   ? std::pair(seed, depth) < std::pair(row.seed, row.depth)
                   : QTreeWidgetItem::operator<(other);
    }

    Seed seed;
    int depth;
};

} // namespace

FindingsView::FindingsView() : hits_(new QTreeWidget), failureList_(new QListWidget) {
    hits_->setObjectName("findHits");
    hits_->setAccessibleName(tr("Seeds found"));
    hits_->setRootIsDecorated(false);
    hits_->setUniformRowHeights(true);
    hits_->setAlternatingRowColors(true);
    hits_->setAllColumnsShowFocus(true);
    hits_->setSortingEnabled(true);
    hits_->header()->setMinimumSectionSize(80);
    hits_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    failureList_->setObjectName("findFailures");
    failureList_->setAccessibleName(tr("Floors that failed"));
    failureList_->setFixedHeight(5 * fontMetrics().height());
    failureList_->setIconSize({16, 16});
    failureList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    layOutColumn(this, {{hits_, 1}, failureList_}, {noMargins});

    connect(hits_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const auto* row = static_cast<const HitRow*>(item);
        emit hitChosen(row->seed, row->depth);
    });
    connect(failureList_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        emit failureChosen(failures_[index.row()].seed, failures_[index.row()].depth);
    });
    clear();
}

void FindingsView::setFindings(const Findings& findings, const std::vector<SearchName>& names) {
    listHits(findings.hits, names);
    failures_ = findings.survey.failures;
    failureList_->clear();
    for (const FloorFailure& failure : failures_) {
        const QString message = problemMessage(failure.problem);
        auto* item = new QListWidgetItem(severityIcon(Severity::Error), message, failureList_);
        item->setToolTip(plainToolTip(message));
    }
    failureList_->setCurrentRow(0);
    failureList_->setVisible(!failures_.empty());
}

void FindingsView::listHits(const std::vector<SearchHit>& hits,
                            const std::vector<SearchName>& names) {
    QList<QTreeWidgetItem*> rows;
    for (const SearchHit& hit : hits) {
        rows << new HitRow(hit);
    }
    QStringList headings = {tr("Seed"), tr("Depth")};
    for (std::size_t name = 0; name < names.size(); ++name) {
        if (names[name].key == keyOf(FloorMetric::Depth)) {
            continue;
        }
        for (int row = 0; row < rows.size(); ++row) {
            rows[row]->setData(static_cast<int>(headings.size()), Qt::DisplayRole,
                               hits[row].values[name]);
        }
        headings << toQt(names[name].key);
    }
    hits_->clear();
    hits_->setColumnCount(static_cast<int>(headings.size()));
    hits_->setHeaderLabels(headings);
    hits_->sortByColumn(FoundSeedColumn, Qt::AscendingOrder);
    hits_->addTopLevelItems(rows);
    hits_->setCurrentItem(hits_->topLevelItem(0));
}

void FindingsView::setStale(bool isStale) {
    setTextRole(hits_, isStale ? TextRole::Muted : TextRole::Plain);
    setTextRole(failureList_, isStale ? TextRole::Muted : TextRole::Plain);
}

} // namespace frostline
