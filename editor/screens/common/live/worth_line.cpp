#include "editor/screens/common/live/worth_line.h"

#include "editor/document/document.h"
#include "editor/document/viewpoint.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QToolButton>

namespace frostline {

WorthLine::WorthLine(EntityScreen& screen, const EditorContext& context)
    : Readout(Measure::WinRate), screen_(screen), context_(context),
      worth_(lineLabel("worth", TextRole::Heading)) {
    setObjectName("worthLine");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* title = new QToolButton;
    title->setText(tr("Worth of one more"));
    title->setIcon(appIcon("replays"));
    title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title->setToolTip(tr("What one more at the start does to the share of whole runs that are won. "
                         "Click for replays. Balance › Worth ranks them all."));
    offerInMenu(title, tr("Seeds behind “%1”…").arg(title->text()));
    layOutRow(this, {title, {worth_, 1}}, {QMargins(10, 1, 10, 1), 8});
    screen.layout()->setSpacing(0);
    screen.layout()->addWidget(this);

    connect(title, &QToolButton::clicked, this, [this, title] {
        offerSeeds({measure()}, Version::Edited, title->mapToGlobal(title->rect().bottomLeft()));
    });
    connect(this, &Readout::botRunRequested, &screen, &Screen::botRunRequested);
    connect(&screen, &Screen::refreshed, this, &WorthLine::follow);
    connect(&context.viewpoint, &Viewpoint::botChanged, this, &WorthLine::follow);
    connect(&simulation_, &LiveSimulation::changed, this, [this] {
        setResult(simulation_.isCurrent() ? simulation_.result() : nullptr,
                  simulation_.isCurrent());
    });
}

void WorthLine::follow() {
    const auto& rules = context_.document.rules();
    const Path entity{screen_.info().parts.front(), screen_.current()};
    simulation_.request(isVisible() && context_.document.node(entity)
                            ? std::optional(LiveRequest{.edited = rules,
                                                        .saved = rules,
                                                        .bot = context_.viewpoint.bot(),
                                                        .measures = {measure()},
                                                        .extra = entity})
                            : std::nullopt);
    refresh();
}

void WorthLine::refresh() {
    if (result() == nullptr) {
        worth_->setText(screen_.current().empty() ? QString() : tr("Updating…"));
    } else if (!result()->edited) {
        worth_->setText(tr("No run can be played with it."));
    } else {
        const PairedReport& report = result()->report;
        const QString worth = tr("%1 of wins: %2")
                                  .arg(differenceText(report.difference({measure()}), Scale::Share),
                                       labelText(report.verdict({measure()})));
        worth_->setText(result()->isFinal()
                            ? worth
                            : tr("%2 (%L1 runs so far…)").arg(result()->seedsPlayed()).arg(worth));
    }
}

} // namespace frostline
