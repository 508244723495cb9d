#include "editor/play/panel/side_panel.h"

#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/theme.h"
#include "widgets/layouts.h"
#include "widgets/map/minimap.h"
#include "widgets/menu_offer.h"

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
    button->setFixedHeight(24);
    button->setFocusPolicy(Qt::NoFocus);
    offerInMenu(button, text);
    return button;
}

} // namespace

SidePanel::SidePanel(QWidget* parent)
    : QFrame(parent), hud_(new Hud), minimap_(new Minimap), log_(new MessageLog) {
    setObjectName("sidePanel");
    setFixedWidth(panelWidth);
    hud_->setFixedWidth(panelWidth - 2 * margin - 1);
    minimap_->setFixedHeight(112);
    minimap_->setToolTip(tr("Click a place to travel there."));
    connect(minimap_, &Minimap::cellClicked, this,
            [this](Point cell) { emit travelChosen(AutoTravel::to(cell)); });

    layOutColumn(this, {hud_, minimap_, {log_, 1}, createButtons()},
                 {QMargins(margin, 8, margin, 8), 7});
}

QLayout* SidePanel::createButtons() {
    auto* rows = newColumn({}, {.spacing = 4});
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
        add("explore", tr("Explore"), tr("Explore until something turns up (O)"),
            [this] { emit travelChosen(AutoTravel::exploring()); }),
        stairs_ = add("stairs", tr("Stairs"), tr("Travel to the stairs, or take them (>)"),
                      [this] { emit travelChosen(AutoTravel::toStairs()); }),
        use_ = add("objects", tr("Use"), tr("Use the object that you stand on (G)"),
                   [this] { emit commandChosen(UseObject{}); })};
    use_->hide();
    rows->addLayout(row = new QHBoxLayout);
    pack_ =
        add("bag", tr("Pack"), tr("Your items, deck and statuses (I)"), &SidePanel::packRequested);
    throw_ = add("throw", tr("Throw"), tr("Throw your first ammunition (T in the dungeon)"),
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
    // In battle the log needs the room more.
    minimap_->setVisible(!state.battle);
    if (!state.battle) {
        minimap_->setPicture(pictureSeenIn(game));
    }
    enableDungeonButtons(!state.battle && !state.offer && !state.isOver());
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
        minimap_->hide();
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
