#include "editor/screens/ice/ice_workbench.h"

#include "editor/forms/controls.h"
#include "editor/play/battle/battle_faces.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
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

IceWorkbench::IceWorkbench(QWidget* parent)
    : PreviewPanel(parent), item_(new BoardItem), wave_(new WholeNumberBox(1, highestWave)),
      report_(sentenceLabel("report")), iceCount_(new QLabel) {
    report_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    report_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    iceCount_->setObjectName("iceCount");

    layOutColumn(content(), {makeTools(), {makeBoardView(), 1}, makeAttackControls(), report_},
                 {noMargins});
    showNotice(tr("There is no board to show."));
}

QLayout* IceWorkbench::makeTools() {
    auto* swapTool = new QRadioButton(tr("Swap"));
    swapTool->setToolTip(tr("Swap gems by a drag, two clicks, or Space and an arrow."));
    swapTool->setChecked(true);
    auto* freezeTool = new QRadioButton(tr("Freeze"));
    freezeTool->setObjectName("freezeTool");
    freezeTool->setToolTip(tr("Freeze a cell by a click or Space. A right click always freezes."));
    connect(freezeTool, &QRadioButton::toggled, item_, &BoardItem::setPointing);
    auto* again = new QPushButton(appIcon("refresh"), tr("Reset"));
    again->setObjectName("reset");
    again->setToolTip(tr("Deal a new board, with no ice."));
    connect(again, &QPushButton::clicked, this, &IceWorkbench::reset);

    offerInMenu(swapTool, tr("Swap Gems"));
    offerInMenu(freezeTool, tr("Freeze Cells"));
    offerInMenu(again, tr("Reset the Board"));

    return newRow({swapTool, freezeTool, Stretch(), iceCount_, Stretch(), again});
}

QWidget* IceWorkbench::makeBoardView() {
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
    connect(item_, &BoardItem::swapTried, this, &IceWorkbench::trySwap);
    connect(item_, &BoardItem::cellChosen, this, &IceWorkbench::freeze);
    return view;
}

QLayout* IceWorkbench::makeAttackControls() {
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

    return newRow({label, wave_, {once, 1}, {tenTimes, 1}});
}

void IceWorkbench::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed) {
    if (!rules || showErrors(rules->errorsAffecting(rules->boardParts()))) {
        return;
    }
    const std::shared_ptr<const Ruleset> earlier = std::exchange(rules_, std::move(rules));
    const bool isSameSeed = std::exchange(seed_, seed) == seed;
    const Project& project = rules_->project;
    item_->setDesign(BattleFaces::gems(*rules_), project.ice);
    if (!earlier) {
        wave_->setValue(project.ice.minWave);
        deal();
        report(tr("Swap gems, right-click to freeze a cell, or fire attacks."));
    } else if (!isSameSeed || project.board.size != board_.size() ||
               rules_->gems.size() != earlier->gems.size()) {
        dealUnderTheIce();
        report(tr("The board was dealt again."));
    } else if (project.ice.onIcedCell != earlier->project.ice.onIcedCell) {
        board_ = Board(project, previewSeed(seed_, resets_), board_.gems(), board_.ice());
    }
    showContent();
}

void IceWorkbench::deal() {
    skipAnimations();
    board_ = Board(rules_->project, previewSeed(seed_, resets_));
    item_->reset();
    item_->showBoard(board_);
}

void IceWorkbench::dealUnderTheIce() {
    const IceSheet ice = board_.ice();
    deal();
    const bool stacks = rules_->project.ice.onIcedCell == OnIcedCell::Stack;
    std::vector<Point> cells;
    for (const IceSheet::Patch patch : ice.patches()) {
        if (board_.contains(patch.cell())) {
            cells.insert(cells.end(), stacks ? patch.layers : 1, patch.cell());
        }
    }
    EventLog log = EventLog::silent();
    board_.freezeCells(cells, log);
    item_->showBoard(board_);
}

void IceWorkbench::reset() {
    ++resets_;
    deal();
    report(tr("A new board, with no ice."));
}

void IceWorkbench::trySwap(Point first, Point second) {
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
               .arg(countOf<event::IceMelted>(events)));
    play(events);
}

void IceWorkbench::freeze(Point cell) {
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

void IceWorkbench::attack(int times) {
    skipAnimations();
    const IceSettings& ice = rules_->project.ice;
    EventLog log;
    for (int fired = 0; fired < times; ++fired) {
        board_.sufferAttack(ice, wave_->value(), log);
    }
    const std::vector<LoggedEvent> events = log.take();
    if (countOf<event::IceRolled>(events) == 0) {
        report(tr("Attacks in wave %1 bring no ice: it starts in wave %2.")
                   .arg(wave_->value())
                   .arg(ice.minWave));
    } else {
        report(tr("Attacks that brought ice: %1 of %2, at a chance of %3% each.")
                   .arg(countOf<event::IceSpawned>(events))
                   .arg(times)
                   .arg(ice.spawnChance.toDouble() * 100));
    }
    play(events);
}

void IceWorkbench::play(const std::vector<LoggedEvent>& events) {
    for (const LoggedEvent& logged : events) {
        unshown_.push_back(logged.event);
    }
    playNext();
}

void IceWorkbench::playNext() {
    animation_.clear();
    for (; !unshown_.empty() && !animation_; unshown_.pop_front()) {
        animation_ = item_->animate(unshown_.front());
    }
    if (animation_) {
        connect(animation_, &QAbstractAnimation::finished, this, &IceWorkbench::playNext);
        runAlongside(animation_, this);
    } else {
        item_->showBoard(board_);
    }
}

/// The events are still taken in, so that melted ice fades.
void IceWorkbench::skipAnimations() {
    while (animation_) {
        delete animation_;
        playNext();
    }
}

void IceWorkbench::report(const QString& sentence) {
    report_->setText(sentence);
    iceCount_->setText(tr("Iced cells: %1").arg(board_.ice().cellCount()));
}

} // namespace frostline
