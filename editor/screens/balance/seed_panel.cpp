#include "editor/screens/balance/seed_panel.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int panelWidth = 232;
constexpr int firstLinkColumn = 2;

} // namespace

SeedPanel::SeedPanel()
    : title_(textLabel({}, TextRole::Heading)), detail_(textLabel({}, TextRole::Muted)),
      list_(new QTreeWidget) {
    setFixedWidth(panelWidth);
    title_->setObjectName("seedsTitle");
    list_->setObjectName("seedList");
    list_->setAccessibleName(tr("Seeds"));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionBehavior(QAbstractItemView::SelectItems);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(1);
    setFocusProxy(list_);

    auto* layout = layOutColumn(this, {}, {noMargins, 3});
    for (QLabel* label : {title_, detail_}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(list_, 1);
    connect(list_, &QTreeWidget::itemClicked, this, &SeedPanel::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &SeedPanel::choose);
    clear();
}

void SeedPanel::clear() {
    reset(tr("Seeds"), tr("Click a figure, a bar or a point to list the seeds behind it."), {});
}

void SeedPanel::reset(const QString& title, const QString& detail, std::vector<Variant> versions) {
    constexpr int longestTitle = 3 * panelWidth;
    title_->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, longestTitle));
    detail_->setText(detail);
    versions_ = std::move(versions);
    list_->clear();
    list_->setColumnCount(firstLinkColumn + static_cast<int>(versions_.size()));
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void SeedPanel::showSeeds(const Figure& figure, const Summary& summary, const Variant& played,
                          const QString& version) {
    const Scale scale = figure.scale();
    const QString estimate = estimateText(summary.tally.estimate(scale), scale);
    reset(figureName(figure, played.start.rules().project),
          version.isEmpty() ? estimate : version + '\n' + estimate, {played});
    addGroups(seedsBehind(figure, summary));
}

void SeedPanel::showChanges(const Figure& figure, const PairedReport& report, const Variant& before,
                            const Variant& after) {
    const auto found = report.figures.find(figure);
    const PairedSummary summary = found != report.figures.end() ? found->second : PairedSummary();
    reset(figureName(figure, after.start.rules().project),
          tr("It changed on %L1 of %L2 seeds.")
              .arg(summary.tally.changedSeeds)
              .arg(summary.tally.seeds),
          {before, after});
    addGroups(seedsThatChanged(figure, summary));
    if (list_->topLevelItemCount() == 0) {
        const bool isAfter = report.after.figures.contains(figure);
        addGroups(seedsBehind(figure, (isAfter ? report.after : report.before).summary(figure)));
    }
}

void SeedPanel::showRow(const StudyRow& row, const QString& name) {
    if (row.problem || !row.after) {
        reset(name,
              row.problem ? problemLine(*row.problem)
                          : tr("Its seeds are listed once the work has ended."),
              {});
    } else if (row.basis == RowBasis::Paired) {
        showChanges(row.figure, row.report, *row.before, *row.after);
        detail_->setText(name + '\n' + detail_->text());
    } else {
        showSeeds(row.figure, row.report.after.summary(row.figure), *row.after, name);
    }
}

void SeedPanel::addGroups(const std::vector<SeedGroup>& groups) {
    for (const SeedGroup& group : groups) {
        addGroup(group);
    }
}

void SeedPanel::addGroup(const SeedGroup& group) {
    addHeading(list_, group.title);

    const QStringList links =
        versions_.size() == 1 ? QStringList{tr("Watch")} : QStringList{tr("Before"), tr("After")};
    QFont underlined = font();
    underlined.setUnderline(true);
    for (const ListedSeed& seed : group.seeds) {
        const QString name = tr("Seed %1").arg(toQt(seed.seed.toString()));
        auto* row = new QTreeWidgetItem(list_, QStringList{name, seed.value} + links);
        row->setData(0, Qt::UserRole, qulonglong{seed.seed.value});
        row->setToolTip(0, name);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        for (int column = firstLinkColumn; column < list_->columnCount(); ++column) {
            row->setFont(column, underlined);
        }
    }
}

void SeedPanel::choose(const QTreeWidgetItem* item, int column) {
    if (const QVariant seed = item->data(0, Qt::UserRole); seed.isValid()) {
        emit seedChosen(column < firstLinkColumn ? versions_.back()
                                                 : versions_[column - firstLinkColumn],
                        Seed{seed.toULongLong()});
    }
}

} // namespace frostline
