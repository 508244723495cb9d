#include "editor/screens/board/board_workbench.h"

#include "editor/forms/controls.h"
#include "editor/play/battle/battle_faces.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"
#include "widgets/battle/fitted_view.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace frostline {
namespace {

constexpr int highestWave = 9999;

/// A board draws from the streams of the seed it is given, so this one gets no game's seed.
Seed previewSeed(Seed seed, int resets) {
    return {RandomStream(seed, Purpose::Preview, resets)()};
}

template <class Kind>
int countOf(const std::vector<LoggedEvent>& events) {
    return static_cast<int>(std::ranges::count_if(events, [](const LoggedEvent& logged) {
        return std::holds_alternative<Kind>(logged.event);
    }));
}

} // namespace

BoardWorkbench::BoardWorkbench(Cover cover)
    : cover_(cover), item_(new BoardItem), wave_(new WholeNumberBox(1, highestWave)),
      report_(sentenceLabel("report")), iceCount_(new QLabel) {
    report_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    report_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    iceCount_->setObjectName("iceCount");

    layOutColumn(content(), {makeTools(), {makeBoardView(), 1}, makeAttackControls(), report_},
                 {noMargins});
    showNotice(tr("There is no board to show."));
}

QLayout* BoardWorkbench::makeTools() {
    const bool isIce = cover_ == Cover::Ice;
    auto* swapTool = new QRadioButton(tr("Swap"));
    swapTool->setToolTip(tr("Swap gems by a drag, two clicks, or Space and an arrow."));
    swapTool->setChecked(true);
    auto* freezeTool = new QRadioButton(isIce ? tr("Freeze") : tr("Place", "a verb"));
    freezeTool->setObjectName("freezeTool");
    freezeTool->setToolTip(
        isIce ? tr("Freeze a cell by a click or Space. A right click always freezes.")
              : tr("Place the hazard by a click or Space. A right click always places."));
    connect(freezeTool, &QRadioButton::toggled, item_, &BoardItem::setPointing);
    auto* again = new QPushButton(appIcon("refresh"), tr("Reset"));
    again->setObjectName("reset");
    again->setToolTip(tr("Deal a new board, with no ice."));
    connect(again, &QPushButton::clicked, this, &BoardWorkbench::reset);

    offerInMenu(swapTool, tr("Swap Gems"));
    offerInMenu(freezeTool, isIce ? tr("Freeze Cells") : tr("Place Hazards"));
    offerInMenu(again, tr("Reset the Board"));

    return newRow({swapTool, freezeTool, Stretch(), iceCount_, Stretch(), again});
}

QWidget* BoardWorkbench::makeBoardView() {
    auto* view = new FittedView;
    view->setObjectName("board");
    view->setAccessibleName(tr("Board"));
    view->setMinimumSize(200, 200);
    view->scene()->addItem(item_);
    item_->setFlag(QGraphicsItem::ItemIsFocusable);
    item_->setFocus();
    connect(view, &FittedView::fitted, this, [this](const QRectF& area) {
        QRectF square({}, QSizeF(1, 1).scaled(area.size() - QSizeF(8, 8), Qt::KeepAspectRatio));
        square.moveCenter(area.center());
        item_->setGeometry(square);
    });
    connect(item_, &BoardItem::swapTried, this, &BoardWorkbench::trySwap);
    connect(item_, &BoardItem::cellChosen, this,
            cover_ == Cover::Ice ? &BoardWorkbench::freeze : &BoardWorkbench::place);
    return view;
}

QLayout* BoardWorkbench::makeAttackControls() {
    wave_->setObjectName("wave");
    wave_->setToolTip(tr("The wave in which the attacks are made."));
    auto* label = new QLabel(tr("Wave"));
    label->setBuddy(wave_);
    auto* once = new QPushButton(appIcon("fight"), tr("1 attack"));
    once->setObjectName("oneAttack");
    connect(once, &QPushButton::clicked, this, [this] { attack(1); });
    auto* tenTimes = new QPushButton(appIcon("fight"), tr("10 attacks"));
    tenTimes->setObjectName("tenAttacks");
    connect(tenTimes, &QPushButton::clicked, this, [this] { attack(10); });
    offerInMenu(once, tr("Fire One Attack"));
    offerInMenu(tenTimes, tr("Fire Ten Attacks"));

    QHBoxLayout* row = newRow({label, wave_, {once, 1}, {tenTimes, 1}});
    if (cover_ == Cover::Hazard) {
        auto* end = new QPushButton(tr("End round"));
        end->setObjectName("endRound");
        connect(end, &QPushButton::clicked, this, &BoardWorkbench::endRound);
        offerInMenu(end, tr("End the Round"));
        once->setIcon({});
        tenTimes->setIcon({});
        row->addWidget(end, 1);
    }
    return row;
}

void BoardWorkbench::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth,
                               const std::string& hazard) {
    if (cover_ == Cover::Hazard && !rules->hazards.find(hazard)) {
        showNotice(tr("Add a hazard to try it on a board."));
        return;
    }
    std::vector<Path> parts = rules->boardParts();
    parts.push_back({"hazards", hazard});
    for (const auto& [spawning, chance] : rules->spawnChancesAt(depth).hazards) {
        parts.push_back({"hazards", rules->hazards[spawning].id});
    }
    if (showErrors(rules->errorsAffecting(parts))) {
        return;
    }
    const bool hasSameHazards = rules_ && rules_->project.hazards == rules->project.hazards;
    if (!hasSameHazards) {
        skipAnimations();
    }
    const std::shared_ptr<const Ruleset> earlier = std::exchange(rules_, std::move(rules));
    const bool isSameSeed = std::exchange(seed_, seed) == seed;
    const Project& project = rules_->project;
    const CoverSheet hazards = board_.hazards();
    depth_ = depth;
    item_->setDesign(BattleFaces::gems(*rules_), project.ice, BattleFaces::hazards(*rules_));
    if (!earlier) {
        wave_->setValue(project.ice.minWave);
        deal();
        report(tr("Swap gems, right-click to freeze a cell, or fire attacks."));
    } else if (!isSameSeed || project.board.size != board_.size() ||
               rules_->gems.size() != earlier->gems.size()) {
        dealUnderTheIce();
        layHazardsAgain(hazards, *earlier);
        report(tr("The board was dealt again."));
    } else if (project.ice.onIcedCell != earlier->project.ice.onIcedCell || !hasSameHazards) {
        board_ = Board(project, previewSeed(seed_, resets_), board_.gems(), board_.ice());
        layHazardsAgain(hazards, *earlier);
    }
    if (std::exchange(hazard_, hazard) != hazard) {
        showOneOfTheHazard();
    }
    showContent();
}

/// Each starts afresh, as its design now is.
void BoardWorkbench::layHazardsAgain(const CoverSheet& hazards, const Ruleset& earlier) {
    EventLog log = EventLog::silent();
    for (const CoverSheet::Patch& patch : hazards.patches()) {
        const std::string& id = earlier.hazards[*patch.hazard].id;
        if (const auto hazard = rules_->hazards.find(id);
            hazard && board_.contains(patch.cell()) &&
            rules_->errorsAffecting({{"hazards", id}}).empty()) {
            board_.placeHazard(*rules_, *hazard, patch.cell(), log);
        }
    }
    board_.settle(log);
    item_->showBoard(board_);
}

void BoardWorkbench::showOneOfTheHazard() {
    deal();
    wave_->setValue(rules_->project.hazards.find(hazard_)->minWave);
    place({board_.size() / 2, board_.size() / 2});
    report(tr("Swap gems, right-click to place the hazard, fire attacks or end a round."));
}

void BoardWorkbench::deal() {
    skipAnimations();
    board_ = Board(rules_->project, previewSeed(seed_, resets_));
    item_->reset();
    item_->showBoard(board_);
}

void BoardWorkbench::dealUnderTheIce() {
    const CoverSheet ice = board_.ice();
    deal();
    const bool stacks = rules_->project.ice.onIcedCell == OnIcedCell::Stack;
    std::vector<Point> cells;
    for (const CoverSheet::Patch patch : ice.patches()) {
        if (board_.contains(patch.cell())) {
            cells.insert(cells.end(), stacks ? patch.layers : 1, patch.cell());
        }
    }
    EventLog log = EventLog::silent();
    board_.freezeCells(cells, log);
    item_->showBoard(board_);
}

void BoardWorkbench::reset() {
    ++resets_;
    deal();
    report(tr("A new board, with no ice."));
}

void BoardWorkbench::trySwap(Point first, Point second) {
    skipAnimations();
    if (const std::optional<Refusal> refusal = board_.refusalOfSwap(first, second)) {
        item_->showRefusal(first, second, *refusal);
        report(labelText(*refusal));
        return;
    }
    EventLog log;
    int cleared = 0;
    board_.swap(first, second, log,
                [&](const Clearing& clearing) { cleared += std::popcount(clearing.cells); });
    const std::vector<LoggedEvent> events = log.take();
    report(tr("Gems cleared: %1. Cascade steps: %2. Ice melted: %3.")
               .arg(cleared)
               .arg(countOf<event::GemsCleared>(events))
               .arg(countOf<event::IceMelted>(events)) +
           hazardNews(events));
    play(events);
}

void BoardWorkbench::freeze(Point cell) {
    skipAnimations();
    const bool wasIced = board_.ice().covers(cell);
    EventLog log;
    board_.freezeCells(std::span(&cell, 1), log);
    const std::vector<LoggedEvent> events = log.take();
    QString sentence = tr("Ice landed on cell %1, %2.").arg(cell.x).arg(cell.y);
    if (countOf<event::IceMelted>(events) > 0) {
        sentence = tr("No swap was left, even after reshuffling, so the oldest ice melted.");
    } else if (countOf<event::BoardShuffled>(events) > 0) {
        sentence = tr("No swap was left, so the free gems were reshuffled.");
    } else if (wasIced) {
        sentence = tr("Ice landed on ice, where the rule is “%1”.")
                       .arg(labelText(rules_->project.ice.onIcedCell));
    }
    report(sentence);
    play(events);
}

void BoardWorkbench::place(Point cell) {
    skipAnimations();
    const bool isTaken = board_.hazards().covers(cell);
    EventLog log;
    board_.placeHazard(*rules_, *rules_->hazards.find(hazard_), cell, log);
    const std::vector<LoggedEvent> events = log.take();
    report(isTaken ? tr("That cell has a hazard already.")
                   : tr("It landed on cell %1, %2.").arg(cell.x).arg(cell.y) + hazardNews(events));
    play(events);
}

void BoardWorkbench::endRound() {
    skipAnimations();
    EventLog log = EventLog::withDetails();
    board_.countDown(log);
    board_.settle(log);
    const std::vector<LoggedEvent> events = log.take();
    report(tr("The round ends.") + hazardNews(events));
    play(events);
}

/// What the last hazard that went off or was cleared would do in a battle, after a space.
QString BoardWorkbench::hazardNews(const std::vector<LoggedEvent>& events) const {
    QString news;
    const auto tell = [&](const QString& frame, const HazardRules& hazard, const Effects& effects,
                          EffectContext context) {
        news = ' ' + frame
                         .arg(displayName(hazard),
                              effects.empty()
                                  ? QString()
                                  : effectsInWords(effects, context, entityNamesOf(*rules_)))
                         .trimmed();
    };
    for (const LoggedEvent& logged : events) {
        if (const auto* expired = std::get_if<event::HazardExpired>(&logged.event)) {
            const HazardRules& hazard = rules_->hazards[expired->hazard];
            tell(tr("%1 goes off. %2"), hazard, hazard.onExpire, EffectContext::Expiry);
        } else if (const auto* cleared = std::get_if<event::HazardCleared>(&logged.event);
                   cleared != nullptr && cleared->layers == 0) {
            const HazardRules& hazard = rules_->hazards[cleared->hazard];
            tell(tr("%1 is cleared. %2"), hazard, hazard.onClear, EffectContext::PlayerInBattle);
        }
    }
    return news;
}

void BoardWorkbench::attack(int times) {
    skipAnimations();
    const IceSettings& ice = rules_->project.ice;
    EventLog log;
    for (int fired = 0; fired < times; ++fired) {
        board_.sufferAttack(*rules_, depth_, wave_->value(), log);
    }
    const std::vector<LoggedEvent> events = log.take();
    if (cover_ == Cover::Hazard) {
        const int firstWave = rules_->project.hazards.find(hazard_)->minWave;
        report(wave_->value() < firstWave
                   ? tr("Attacks in wave %1 do not bring it: it starts in wave %2.")
                         .arg(wave_->value())
                         .arg(firstWave)
                   : tr("Hazards that landed: %1. Attacks: %2.")
                         .arg(countOf<event::HazardSpawned>(events))
                         .arg(times));
    } else if (countOf<event::IceRolled>(events) == 0) {
        report(tr("Attacks in wave %1 bring no ice: it starts in wave %2.")
                   .arg(wave_->value())
                   .arg(ice.minWave));
    } else {
        report(tr("Attacks that brought ice: %1 of %2, at a chance of %3% each.")
                   .arg(countOf<event::IceSpawned>(events))
                   .arg(times)
                   .arg(rules_->spawnChancesAt(depth_).ice.toDouble() * 100));
    }
    play(events);
}

void BoardWorkbench::play(const std::vector<LoggedEvent>& events) {
    for (const LoggedEvent& logged : events) {
        unshown_.push_back(logged.event);
    }
    playNext();
}

void BoardWorkbench::playNext() {
    animation_.clear();
    for (; !unshown_.empty() && !animation_; unshown_.pop_front()) {
        animation_ = item_->animate(unshown_.front());
    }
    if (animation_) {
        connect(animation_, &QAbstractAnimation::finished, this, &BoardWorkbench::playNext);
        runAlongside(animation_, this);
    } else {
        item_->showBoard(board_);
    }
}

/// The events are still taken in, so that melted ice fades.
void BoardWorkbench::skipAnimations() {
    while (animation_) {
        delete animation_;
        playNext();
    }
}

void BoardWorkbench::report(const QString& sentence) {
    report_->setText(sentence);
    iceCount_->setText(cover_ == Cover::Ice ? tr("Iced cells: %1").arg(board_.ice().cellCount())
                                            : tr("Hazards: %1").arg(board_.hazards().cellCount()));
}

} // namespace frostline
