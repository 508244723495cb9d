#include "editor/screens/replays/playtests/likeness_view.h"

#include "editor/forms/controls.h"
#include "editor/jobs/playtest_report.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/text/balance_text.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace frostline {

LikenessView::LikenessView()
    : task_(new TaskBar(Priority::Long)), verdict_(sentenceLabel("likeness", TextRole::Heading)),
      table_(plainTable("standIns", {tr("Bot, at its nearest skill"), tr("Damage a battle"),
                                     tr("More than people"), tr("Same moves")})) {
    QLabel* method = sentenceLabel("likenessMethod", TextRole::Muted);
    method->setText(tr("Each bot plays the people's battles from the same openings, at every tenth "
                       "of skill. Of those that lose as much HP as people do, the nearest is the "
                       "one that makes most of their moves."));
    layOutColumn(this, {task_, verdict_, method, {table_, 1}}, {QMargins(0, 6, 0, 0)});
    connect(task_, &TaskBar::cancelled, this, [this] {
        verdict_->setText(tr("Cancelled. It starts again when this tab is next opened."));
    });
}

void LikenessView::setFiles(const QStringList& files) {
    files_ = files;
    task_->cancel();
    table_->clear();
    if (isVisible()) {
        start();
    }
}

void LikenessView::start() {
    if (task_->isBusy() || table_->topLevelItemCount() > 0) {
        return;
    }
    verdict_->clear();
    task_->start(tr("Playing their battles… %p%"), [this, files = files_](
                                                       const BackgroundTask::Progress& progress) {
        return [this, standIns = standInsOf(likenessOfFiles(files, QThread::idealThreadCount(),
                                                            progress.through(100)))] {
            showStandIns(standIns);
        };
    });
}

void LikenessView::showStandIns(const std::vector<StandIn>& standIns) {
    if (standIns.empty()) {
        verdict_->setText(tr("These runs have no finished battle."));
        return;
    }
    for (const StandIn& one : standIns) {
        table_->addTopLevelItem(new QTreeWidgetItem(
            {botName(one.bot),
             valueText(one.hpLost.after.estimate(Scale::Mean)->value, Scale::Mean),
             differenceText(one.hpLost.difference(Scale::Mean), Scale::Mean),
             valueText(one.sameMoves.value(), Scale::Share)}));
    }
    const StandIn& nearest = standIns.front();
    const Tally& people = nearest.hpLost.before;
    verdict_->setText(
        (nearest.losesAlike ? tr("%1 plays most like them. In a sample of %3 battles they took %2 "
                                 "damage each, before any healing.")
                            : tr("No bot loses as they do; %1 comes nearest. In a sample of %3 "
                                 "battles they took %2 damage each, before any healing."))
            .arg(botName(nearest.bot), valueText(people.estimate(Scale::Mean)->value, Scale::Mean),
                 QString::number(people.seeds)));
}

} // namespace frostline
