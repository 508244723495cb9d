#include "editor/screens/replays/playtests/moment_list.h"

#include "core/lab/replays/run_watch.h"
#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/seed_groups.h"
#include "editor/text/balance_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace frostline {

MomentList::MomentList()
    : title_(sentenceLabel("momentsTitle", TextRole::Heading)),
      detail_(sentenceLabel("momentsDetail", TextRole::Muted)),
      list_(plainTable("moments", {tr("Runs"), {}})) {
    setFixedWidth(250);
    list_->setHeaderHidden(true);
    list_->setAlternatingRowColors(false);
    list_->setStyleSheet({});
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(1);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    layOutColumn(this, {title_, detail_, {list_, 1}}, {noMargins, 3});
    connect(list_, &QTreeWidget::itemClicked, this, &MomentList::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &MomentList::choose);
}

void MomentList::setFiles(RunSource source, QStringList files) {
    source_ = std::move(source);
    files_ = std::move(files);
}

void MomentList::begin(const QString& title, const QString& detail) {
    title_->setText(title);
    detail_->setText(detail);
    list_->clear();
    moments_.clear();
}

void MomentList::add(RunMoment moment, const QString& value) {
    addRow(moment.run, value, [moment](const Replay&) { return moment.position; });
}

void MomentList::showFigure(const Figure& figure, const Report& report, const Project& project,
                            bool startsWithLowest) {
    begin(figureName(figure, project),
          estimateText(report.estimate(figure), figure.scale()) + '\n' +
              tr("Up to ten of each are listed. Click one to see the moment."));
    std::vector<SeedGroup> groups = seedsBehind(figure, report.summary(figure));
    if (startsWithLowest) {
        std::ranges::reverse(groups);
    }
    for (const SeedGroup& group : groups) {
        addHeading(list_, group.title);
        for (const ListedSeed& run : group.seeds) {
            addRow(static_cast<int>(run.seed.value), run.value,
                   [figure](const Replay& replay) { return positionBehind(replay, figure); });
        }
    }
}

void MomentList::addRow(int run, const QString& value, MomentFinder where) {
    auto* row = new QTreeWidgetItem(list_, {source_.nameOf(files_[run]).remove(runSuffix), value});
    row->setData(0, Qt::UserRole, qulonglong{moments_.size()});
    row->setToolTip(0, plainToolTip(row->text(0)));
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    moments_.emplace_back(files_[run], std::move(where));
}

void MomentList::choose(const QTreeWidgetItem* item) {
    if (const QVariant index = item->data(0, Qt::UserRole); index.isValid()) {
        const auto [path, where] = moments_[index.toULongLong()];
        emit momentChosen(path, where);
    }
}

} // namespace frostline
