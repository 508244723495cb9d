#include "editor/screens/common/live/live_strip.h"

#include "core/lab/surveys/habitat.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/entity_screen.h"
#include "editor/screens/common/live/readouts.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QComboBox>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int controlsStretch = 4;
constexpr int readoutStretch = 5;
// In lines of text.
constexpr double fightsHeight = 5.2;
constexpr double iceHeight = 11;

} // namespace

LiveStrip* LiveStrip::ofFights(EntityScreen& screen, const EditorContext& context) {
    auto* strip = new LiveStrip(screen, context, true);
    strip->add(new FigureReadout(Measure::WinRate, tr("Win rate")), strip->row_);
    strip->add(new FigureReadout(Measure::MeanHpLost, tr("HP cost")), strip->row_);
    strip->add(new FigureReadout(Measure::MeanRounds, tr("Rounds")), strip->row_);
    connect(&screen, &Screen::refreshed, strip, [strip, &screen] {
        strip->enemy_ = screen.current();
        strip->follow();
    });
    return strip;
}

LiveStrip* LiveStrip::ofIce(Screen& screen, const EditorContext& context) {
    auto* strip = new LiveStrip(screen, context, false);
    strip->controls_->addSpacing(12);
    strip->add(new FigureReadout(Measure::WinRate, tr("Win rate")), strip->controls_);
    strip->add(new WaveReadout(Measure::IceByWave, tr("Iced cells by wave")), strip->row_);
    strip->add(new WaveReadout(Measure::HpLostByWave, tr("HP cost by wave")), strip->row_);
    return strip;
}

LiveStrip::LiveStrip(Screen& screen, const EditorContext& context, bool playsFights)
    : screen_(screen), context_(context), playsFights_(playsFights), toHabitat_(new QToolButton),
      progress_(textLabel({}, TextRole::Muted)), basis_(textLabel({}, TextRole::Muted)),
      notice_(sentenceLabel("liveNotice")), controls_(new QVBoxLayout),
      row_(layOutRow(this, {}, {QMargins(14, 8, 10, 4), 12})) {
    fillControls();
    addParts(row_,
             {{controls_, controlsStretch}, {notice_, (playsFights ? 3 : 2) * readoutStretch}});
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(qRound((playsFights ? fightsHeight : iceHeight) * fontMetrics().lineSpacing()));

    auto* rule = new QWidget;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    screen.layout()->setSpacing(0);
    screen.layout()->addWidget(rule);
    screen.layout()->addWidget(this);

    connect(&context.viewpoint, &Viewpoint::botChanged, this, &LiveStrip::follow);
    connect(toHabitat_, &QToolButton::clicked, this,
            [this] { context_.viewpoint.setDepth(habitat_); });
    connect(&context.document, &Document::changed, this, &LiveStrip::follow);
    connect(&context.document, &Document::savedRulesChanged, this, &LiveStrip::follow);
    connect(&context.viewpoint, &Viewpoint::changed, this, &LiveStrip::follow);
    connect(&simulation_, &LiveSimulation::changed, this, &LiveStrip::showResult);
}

void LiveStrip::fillControls() {
    toHabitat_->setObjectName("toHabitat");
    toHabitat_->hide();
    offerInMenu(toHabitat_, tr("Go to the Depth Where It Appears"));
    progress_->setObjectName("progress");
    basis_->setObjectName("basis");

    auto* heading = newRow({textLabel(tr("Live figures"), TextRole::Heading),
                            liveBotChoice(context_.viewpoint), toHabitat_, Stretch()},
                           {.spacing = 8});
    controls_->setSpacing(2);
    controls_->addLayout(heading);
    for (QLabel* label : {progress_, basis_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        controls_->addWidget(label);
    }
    controls_->addStretch();
}

void LiveStrip::add(Readout* readout, QBoxLayout* place) {
    readouts_.push_back(readout);
    place->addWidget(readout, readoutStretch);
    connect(readout, &Readout::botRunRequested, &screen_, &Screen::botRunRequested);
}

void LiveStrip::showEvent(QShowEvent*) {
    follow();
}

void LiveStrip::hideEvent(QHideEvent*) {
    simulation_.request(std::nullopt);
}

void LiveStrip::follow() {
    if (!isVisible()) {
        return;
    }
    offerHabitat();
    if (playsFights_ && enemy_.empty()) {
        simulation_.request(std::nullopt);
        showResult();
        return;
    }
    LiveRequest request{.edited = context_.document.rules(),
                        .saved = context_.document.savedRules(),
                        .enemy = enemy_,
                        .depth = playsFights_ ? context_.viewpoint.depth() : 1,
                        .bot = context_.viewpoint.bot(),
                        .measures = {Measure::FloorFailureRate, Measure::StallRate}};
    std::ranges::transform(readouts_, std::back_inserter(request.measures), &Readout::measure);
    simulation_.request(std::move(request));
}

void LiveStrip::offerHabitat() {
    const std::vector<int> depths =
        enemy_.empty() ? std::vector<int>() : habitatOf(*context_.document.rules(), enemy_);
    const int depth = context_.viewpoint.depth();
    habitat_ = depths.empty() ? depth : depths.front();
    toHabitat_->setVisible(!depths.empty() && std::ranges::count(depths, depth) == 0);
    toHabitat_->setText(tr("To depth %1").arg(habitat_));
    toHabitat_->setToolTip(
        tr("No run meets it at depth %1. Go to depth %2, where it first appears.")
            .arg(depth)
            .arg(habitat_));
}

void LiveStrip::showResult() {
    std::shared_ptr<const LiveResult> result = simulation_.result();
    // The last figures stay, greyed, only until there are new ones of the same thing.
    if (result &&
        (result->request.enemy != enemy_ || (!simulation_.isCurrent() && !result->edited))) {
        result = nullptr;
    }
    notice_->setText(notice(result.get()));
    notice_->setVisible(!notice_->text().isEmpty());
    for (Readout* readout : readouts_) {
        readout->setResult(notice_->isHidden() ? result : nullptr, simulation_.isCurrent());
    }
    showReadouts();
    showProgress(simulation_.isCurrent() ? result.get() : nullptr);
}

/// Beside a game there is room for fewer. The second is the one that stays.
void LiveStrip::showReadouts() {
    const std::array leastWidths = {playsFights_ ? 840 : 0, 0, 1080};
    for (std::size_t index = 0; index < readouts_.size(); ++index) {
        readouts_[index]->setVisible(notice_->text().isEmpty() && width() >= leastWidths[index]);
    }
}

QString LiveStrip::notice(const LiveResult* result) const {
    if (playsFights_ && enemy_.empty()) {
        return tr("There is nothing to fight yet.");
    }
    if (result == nullptr || result->edited) {
        return {};
    }
    return (playsFights_ ? tr("No fight can be measured. %1") : tr("No run can be played. %1"))
        .arg(problemLine(result->edited.problem()));
}

void LiveStrip::showProgress(const LiveResult* result) {
    basis_->clear();
    basis_->setToolTip({});
    if (!notice_->isHidden()) {
        progress_->clear();
    } else if (result == nullptr) {
        progress_->setText(tr("Updating…"));
    } else if (playsFights_) {
        progress_->setText((result->isFinal() ? tr("Fights at depth %2: %L1")
                                              : tr("Fights at depth %2: %L1 so far…"))
                               .arg(result->seedsPlayed())
                               .arg(result->request.depth));
        basis_->setText(result->request.depth == 1 ? tr("With the starting kit.")
                                                   : tr("Each from a real arrival there."));
        basis_->setToolTip(
            tr("Each seed’s hero has the kit, HP, wave and ice with which the bot reached "
               "this depth, against this opponent as it was saved. Both versions use the "
               "same, and F7 plays that of the tool bar’s seed."));
    } else {
        progress_->setText(
            (result->isFinal() ? tr("Whole runs: %L1") : tr("Whole runs: %L1 so far…"))
                .arg(result->seedsPlayed()));
        const QString mishaps = mishapsOf(result->report);
        basis_->setText(mishaps.isEmpty() ? tr("Click a point for its replays.") : mishaps);
        basis_->setToolTip(mishaps);
    }
}

} // namespace frostline
