#include "editor/play/panel/career_tabs.h"

#include "editor/files/profile.h"
#include "editor/play/theme.h"
#include "editor/text/career_text.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTreeWidget>

namespace frostline {
namespace {

void addLine(QTreeWidget& list, const QStringList& cells, Tone tone, const QString& tip) {
    auto* line = new QTreeWidgetItem(&list);
    for (int column = 0; column < cells.size(); ++column) {
        line->setText(column, cells[column].simplified());
        line->setForeground(column, colourOf(tone));
        line->setToolTip(column, titledToolTip(tip));
    }
}

void showNoteIfEmpty(const QTreeWidget& list) {
    list.findChild<QLabel*>()->setVisible(list.topLevelItemCount() == 0);
}

void showRuns(QTreeWidget& list, const std::vector<RunSummary>& runs) {
    list.clear();
    for (const RunSummary& run : runs) {
        const bool isAbandoned = run.outcome == Outcome::Unfinished;
        const QString end =
            isAbandoned ? CareerTabs::tr("Abandoned at depth %1.").arg(run.depth) : run.cause;
        const QString seed = toQt(run.seed.toString());
        const Tone tone = run.outcome == Outcome::Victory ? Tone::Good : Tone::Plain;
        addLine(list,
                {isAbandoned ? "–" : QString::number(run.score), end,
                 QString::number(run.battlesWon),
                 run.kind == RunKind::Daily ? CareerTabs::tr("%1 (daily)").arg(seed) : seed,
                 run.time.toLocalTime().toString("yyyy-MM-dd HH:mm")},
                isAbandoned ? Tone::Quiet : tone, end);
    }
    showNoteIfEmpty(list);
}

} // namespace

CareerTabs::CareerTabs()
    : tabs_(new TurningTabs), lists_(new QStackedWidget), totals_(plainLabel("totals")) {
    totals_->setWordWrap(true);
    const QStringList columns{tr("Score"), tr("How it ended"), tr("Battles won"), tr("Seed"),
                              tr("When")};
    best_ = addList("best", tr("Best scores"), columns, 1, tr("No run has been finished yet."));
    history_ = addList("history", tr("History"), columns, 1, tr("No run has ended yet."));
    unlocks_ = addList("unlocks", tr("Unlocks"),
                       {tr("Unlock"), tr("Adds to your kit"), tr("Earned by"), tr("Progress")}, 1,
                       tr("This game has no unlocks."));
    connect(tabs_, &QTabBar::currentChanged, lists_, &QStackedWidget::setCurrentIndex);

    layOutColumn(this, {tabs_, {lists_, 1}, totals_}, {noMargins});
}

QTreeWidget* CareerTabs::addList(const QString& name, const QString& title,
                                 const QStringList& columns, int wideColumn,
                                 const QString& whenEmpty) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setFocusPolicy(Qt::NoFocus);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionsMovable(false);
    list->header()->setMaximumSectionSize(400);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    (new QGridLayout(list))->addWidget(plainLabel("quiet", whenEmpty), 0, 0, Qt::AlignCenter);
    tabs_->addTab(title);
    lists_->addWidget(list);
    return list;
}

void CareerTabs::showProfile(const Project& project, const Profile& profile) {
    showRuns(*best_, profile.bestRuns);
    showRuns(*history_, profile.history);
    showUnlocks(project, profile);
    const Career& career = profile.career;
    totals_->setText(
        tr("Runs finished %1 · Victories %2 · Abandoned %3 · Battles won %4 · Deepest depth %5")
            .arg(career.runs)
            .arg(career.victories)
            .arg(profile.runsAbandoned)
            .arg(career.battlesWon)
            .arg(career.deepestDepth));
}

void CareerTabs::showUnlocks(const Project& project, const Profile& profile) {
    unlocks_->clear();
    const std::vector<std::string> earned = profile.unlocksIn(project);
    for (const auto& [id, unlock] : project.unlocks) {
        const bool isEarned = std::ranges::count(earned, id) > 0;
        const QString gifts = unlockGifts(project, *unlock);
        const QString progress =
            tr("%1 of %2").arg(profile.career.countOf(unlock->earnedBy)).arg(unlock->atLeast);
        addLine(*unlocks_,
                {displayName(*unlock, id), gifts, unlockGoal(*unlock),
                 isEarned ? tr("Earned") : progress},
                isEarned ? Tone::Good : Tone::Plain,
                (localised(unlock->description) + '\n' + gifts).trimmed());
    }
    showNoteIfEmpty(*unlocks_);
}

void CareerTabs::scrollPages(int pages) {
    QScrollBar& bar = *static_cast<QTreeWidget*>(lists_->currentWidget())->verticalScrollBar();
    bar.setValue(bar.value() + pages * bar.pageStep());
}

} // namespace frostline
