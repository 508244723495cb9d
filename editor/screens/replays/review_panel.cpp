#include "editor/screens/replays/review_panel.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/playhead.h"
#include "editor/text/replay_text.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTreeWidget>

namespace frostline {

ReviewPanel::ReviewPanel(Playhead& playhead)
    : playhead_(playhead), task_(new TaskBar(Priority::Live)),
      verdict_(sentenceLabel("reviewVerdict", TextRole::Muted)),
      table_(plainTable("costlyRounds", {tr("Wave"), tr("Round"), tr("HP lost"), tr("By expert")})),
      line_(sentenceLabel("expertLine")) {
    line_->setAlignment(Qt::AlignTop);
    line_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusProxy(table_);
    layOutColumn(this, {task_, verdict_, {table_, 1}, {scrolling(line_), 1}},
                 {QMargins(0, 4, 0, 0)});
    connect(&playhead, &Playhead::opened, this, &ReviewPanel::start);
    connect(task_, &TaskBar::cancelled, this, [this] { verdict_->setText(tr("Cancelled.")); });
    connect(table_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { showLine(table_->indexOfTopLevelItem(row)); });
    connect(table_, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* row) { showLine(table_->indexOfTopLevelItem(row)); });
}

QString ReviewPanel::summaryOf(const CostlyRound& round) {
    return tr("Round %1 of wave %2 cost %3 HP, and would have cost expert %4.")
        .arg(round.round)
        .arg(round.wave)
        .arg(round.lost)
        .arg(round.expertLost);
}

void ReviewPanel::start() {
    showRounds({});
    verdict_->clear();
    task_->start(tr("Asking expert…"), [this, shown = playhead_.replay()](
                                           const BackgroundTask::Progress& progress) {
        return [this, rounds = reviewBattles(shown->playback(), progress.throughCommands(
                                                                    shown->playback().length()))] {
            showRounds(rounds);
        };
    });
}

void ReviewPanel::showRounds(std::vector<CostlyRound> rounds) {
    table_->clear();
    line_->clear();
    rounds_ = std::move(rounds);
    for (const CostlyRound& round : rounds_) {
        table_->addTopLevelItem(
            new QTreeWidgetItem({QString::number(round.wave), QString::number(round.round),
                                 QString::number(round.lost), QString::number(round.expertLost)}));
    }
    verdict_->setText(rounds_.empty()
                          ? tr("There is no round in which expert would have lost much less.")
                          : tr("In these rounds expert would have lost much less, with the same "
                               "hand and board. Click one for its line of play."));
    emit roundsChanged();
}

void ReviewPanel::showLine(int row) {
    if (row < 0) {
        return;
    }
    const CostlyRound& round = rounds_[row];
    QStringList lines{summaryOf(round)};
    for (const Command& command : round.line) {
        lines << QString("%1. %2").arg(QString::number(lines.size()),
                                       commandText(command, playhead_.playback().rules()));
    }
    line_->setText(lines.join('\n'));
    playhead_.seek(round.position);
}

} // namespace frostline
