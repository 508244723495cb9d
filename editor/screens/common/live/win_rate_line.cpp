#include "editor/screens/common/live/win_rate_line.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/live/readouts.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QComboBox>

namespace frostline {

WinRateLine::WinRateLine(const EditorContext& context)
    : context_(context),
      readout_(new FigureReadout(Measure::WinRate, tr("Whole runs won"), Qt::Horizontal)),
      notice_(lineLabel("runsNotice", TextRole::Muted)),
      progress_(lineLabel("runsProgress", TextRole::Muted)) {
    auto* rule = new QWidget;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    notice_->hide();
    progress_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row =
        newRow({{readout_, 5}, {notice_, 5}, {progress_, 1}, liveBotChoice(context.viewpoint)},
               {QMargins(10, 1, 10, 1), 8});
    layOutColumn(this, {rule, row}, {noMargins, 0});

    connect(readout_, &Readout::botRunRequested, this, &WinRateLine::botRunRequested);
    connect(&context.document, &Document::changed, this, &WinRateLine::follow);
    connect(&context.document, &Document::savedRulesChanged, this, &WinRateLine::follow);
    connect(&context.viewpoint, &Viewpoint::botChanged, this, &WinRateLine::follow);
    connect(&simulation_, &LiveSimulation::changed, this, &WinRateLine::showResult);
}

void WinRateLine::follow() {
    if (isVisible()) {
        simulation_.request(LiveRequest{
            .edited = context_.document.rules(),
            .saved = context_.document.savedRules(),
            .bot = context_.viewpoint.bot(),
            .measures = {Measure::WinRate, Measure::FloorFailureRate, Measure::StallRate}});
    }
}

void WinRateLine::showResult() {
    const std::shared_ptr<const LiveResult>& result = simulation_.result();
    const bool isCurrent = simulation_.isCurrent();
    const bool isStopped = isCurrent && !result->edited;
    readout_->setResult(result && result->edited ? result : nullptr, isCurrent);
    readout_->setVisible(!isStopped);
    notice_->setVisible(isStopped);
    notice_->setText(isStopped
                         ? tr("No run can be played. %1").arg(problemLine(result->edited.problem()))
                         : QString());
    notice_->setToolTip(plainToolTip(notice_->text()));

    const QString mishaps = isCurrent ? mishapsOf(result->report) : QString();
    QString progress = tr("Updating…");
    if (!mishaps.isEmpty()) {
        progress = result->report.after.stalledRuns() > 0 ? tr("Some runs stalled")
                                                          : tr("Some floors failed");
    } else if (isCurrent) {
        progress = (result->isFinal() ? tr("%L1 runs") : tr("%L1 runs so far…"))
                       .arg(result->seedsPlayed());
    }
    progress_->setText(isStopped ? QString() : progress);
    progress_->setToolTip(mishaps);
    setTextRole(progress_, mishaps.isEmpty() ? TextRole::Muted : TextRole::Error);
    showOrHideProgress();
}

/// Where the line is short, it shows only to tell of mishaps.
void WinRateLine::showOrHideProgress() {
    progress_->setVisible(width() >= 800 || !progress_->toolTip().isEmpty());
}

} // namespace frostline
