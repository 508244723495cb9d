#include "editor/play/panel/side_panel.h"

#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/theme.h"
#include "widgets/layouts.h"
#include "widgets/map/minimap.h"
#include "widgets/menu_offer.h"

#include <QGridLayout>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int panelWidth = 270;
constexpr int margin = 10;

/// With the icon of its name, if there is one.
QToolButton* panelButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(playIcon(name));
    button->setText(text);
    button->setToolTip(tip);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::NoFocus);
    offerInMenu(button, text);
    return button;
}

} // namespace

SidePanel::SidePanel(QWidget* parent)
    : QFrame(parent), hud_(new Hud), minimap_(new Minimap), log_(new MessageLog),
      buttons_(new QWidget) {
    setObjectName("sidePanel");
    buttons_->setLayout(createButtons());
    minimap_->setToolTip(tr("Click a place to travel there."));
    connect(minimap_, &Minimap::cellClicked, this,
            [this](Point cell) { emit travelChosen(AutoTravel::to(cell)); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(margin, 8, margin, 8);
    grid->setSpacing(7);
    arrange();
}

void SidePanel::setShape(bool isBelow, double scale) {
    if (isBelow != isBelow_ || scale != scale_) {
        isBelow_ = isBelow;
        scale_ = scale;
        arrange();
    }
}

void SidePanel::setCompact(bool isCompact) {
    if (std::exchange(isCompact_, isCompact) != isCompact) {
        arrange();
    }
}

void SidePanel::arrange() {
    auto* grid = static_cast<QGridLayout*>(layout());
    const int column = qRound(panelWidth * scale_) - 2 * margin - 1;
    hud_->setFixedWidth(column);
    buttons_->setFixedWidth(column);
    minimap_->setFixedHeight(qRound(112 * scale_));
    log_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSizePolicy(isBelow_ ? QSizePolicy::Ignored : QSizePolicy::Fixed,
                  isBelow_ ? QSizePolicy::Fixed : QSizePolicy::Preferred);
    const auto place = [grid](QWidget* part, int row, int left, int rows = 1, int columns = 1) {
        grid->removeWidget(part);
        grid->addWidget(part, row, left, rows, columns);
    };
    place(minimap_, 1, 0);
    if (!isBelow_) {
        place(hud_, 0, 0);
        place(log_, 2, 0);
        place(buttons_, 3, 0);
    } else {
        place(hud_, 2, 0, 2);
        isCompact_ ? place(log_, 2, 0, 2, 2) : place(log_, 2, 1, 1, 2);
        place(buttons_, 3, 2);
    }
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, isBelow_ ? 1 : 0);
    hud_->setVisible(!isBelow_ || !isCompact_);
    // The log needs the room more.
    minimap_->setVisible(!isBelow_ && !isCompact_);
}

QLayout* SidePanel::createButtons() {
    auto* rows = newColumn({}, {noMargins, 4});
    QHBoxLayout* row = nullptr;
    const auto add = [&](const QString& name, const QString& text, const QString& tip, auto slot) {
        QToolButton* button = panelButton(name, text, tip);
        connect(button, &QToolButton::clicked, this, slot);
        row->addWidget(button, 3);
        return button;
    };
    rows->addLayout(row = new QHBoxLayout);
    dungeonButtons_ = {
        add("wait", tr("Wait"), tr("Let a turn pass (.)"), [this] { emit commandChosen(Wait{}); }),
        explore_ = add("explore", tr("Explore"), tr("Explore until something turns up (O)"),
                       [this] { emit travelChosen(AutoTravel::exploring()); }),
        fight_ = add("fight", tr("Fight"), tr("Hit the monster next to you (A)"),
                     [this] { emit travelChosen(AutoTravel::fighting()); }),
        stairs_ = add("stairs", tr("Stairs"), tr("Travel to the stairs, or take them (>)"),
                      [this] { emit travelChosen(AutoTravel::toStairs()); }),
        use_ = add("objects", tr("Use"), tr("Use the object that you stand on (G)"),
                   [this] { emit commandChosen(UseObject{}); })};
    use_->hide();
    fight_->hide();
    rows->addLayout(row = new QHBoxLayout);
    pack_ =
        add("bag", tr("Pack"), tr("Your items, deck and statuses (I)"), &SidePanel::packRequested);
    throw_ = add("throw", tr("Throw"), tr("Throw your first ammunition (T)"),
                 &SidePanel::throwRequested);
    dungeonButtons_ << throw_;
    cheats_ = add("cheats", tr("Cheats"), tr("Reveal, heal, go to a depth or spawn (Shift+C)"),
                  &SidePanel::cheatsRequested);
    cheats_->hide();
    report_ = add("report", tr("Report", "a bug"), tr("Save a bug report (F8)"),
                  &SidePanel::reportRequested);
    rows->addLayout(row = new QHBoxLayout);
    add("help", tr("Help"), tr("The keys (?) and the rules (F1)"), &SidePanel::helpRequested);
    speed_ = add("speed", {}, tr("Normal, fast or off (Shift+A)"), &SidePanel::speedClicked);
    offerInMenu(speed_, tr("Change the Animation's Speed"));
    speed_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    row->setStretchFactor(speed_, 6);
    add("stop", tr("Stop"), tr("Stop playing; a real run is kept to continue (Shift+Q)"),
        &SidePanel::stopRequested);
    return rows;
}

void SidePanel::showState(const Game& game) {
    const GameState& state = game.state();
    hud_->showState(game);
    setCompact(state.battle || state.offer);
    if (!state.battle) {
        minimap_->setPicture(pictureSeenIn(game));
    }
    enableDungeonButtons(!state.battle && !state.offer && !state.isOver());
    const bool isAttacked = !state.battle && bumpAtWeakest(PlayerView(game));
    explore_->setVisible(!isAttacked);
    fight_->setVisible(isAttacked);
    // No object lies on the stairs, so the two can share a place.
    const bool mayUse = !game.refusalOf(UseObject{});
    stairs_->setVisible(!mayUse);
    use_->setVisible(mayUse);
    throw_->setEnabled(!state.isOver() && !state.offer && firstAmmunition(game));
    pack_->setEnabled(!state.isOver());
    cheats_->setEnabled(!state.isOver());
}

void SidePanel::setCheatsAllowed(bool allowed) {
    cheats_->setVisible(allowed);
    // Four in a row have no room for icons.
    for (QToolButton* button : {pack_, throw_, cheats_, report_}) {
        button->setToolButtonStyle(allowed ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    }
}

void SidePanel::follow(const LoggedEvent& logged, const Game& shown) {
    hud_->showHpAndWave(shown.state());
    log_->follow(logged, shown.rules());
    if (std::holds_alternative<event::BattleStarted>(logged.event)) {
        setCompact(true);
        enableDungeonButtons(false);
    }
}

void SidePanel::enableDungeonButtons(bool enabled) {
    for (QToolButton* button : std::as_const(dungeonButtons_)) {
        button->setEnabled(enabled);
    }
}

void SidePanel::showSpeed(AnimationSpeed speed) {
    const std::array names = {tr("Animation: normal"), tr("Animation: fast"), tr("Animation: off")};
    speed_->setText(names[static_cast<std::size_t>(speed)]);
}

} // namespace frostline
