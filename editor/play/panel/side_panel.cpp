#include "editor/play/panel/side_panel.h"

#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/theme.h"
#include "widgets/map/minimap.h"

#include <QGridLayout>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int panelWidth = 270;
constexpr int margin = 10;

} // namespace

SidePanel::SidePanel(QWidget* parent)
    : QFrame(parent), hud_(new Hud), minimap_(new Minimap), log_(new MessageLog) {
    setObjectName("sidePanel");
    setFixedWidth(panelWidth);
    hud_->setFixedWidth(panelWidth - 2 * margin - 1);
    minimap_->setFixedHeight(128);
    minimap_->setToolTip(tr("Click a place to travel there."));
    connect(minimap_, &Minimap::cellClicked, this,
            [this](Point cell) { emit journeyChosen(Journey::to(cell)); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, 8, margin, 8);
    layout->setSpacing(7);
    layout->addWidget(hud_);
    layout->addWidget(minimap_);
    layout->addWidget(log_, 1);
    layout->addLayout(createButtons());
}

QLayout* SidePanel::createButtons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto add = [&](const QString& icon, const QString& text, const QString& tip, auto slot) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(playIcon(icon));
        button->setText(text);
        button->setToolTip(tip);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, slot);
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
        return button;
    };
    dungeonButtons_ = {
        add("wait", tr("Wait"), tr("Let a turn pass (.)"), [this] { emit commandChosen(Wait{}); }),
        add("explore", tr("Explore"), tr("Explore until something turns up (O)"),
            [this] { emit journeyChosen(Journey::exploring()); }),
        add("stairs", tr("Stairs"), tr("Travel to the stairs, or take them (>)"),
            [this] { emit journeyChosen(Journey::toStairs()); })};
    add("help", tr("Help"), tr("List the keys (?)"), &SidePanel::helpRequested);
    speed_ =
        add("next", {}, tr("Animation: normal, fast or off (Shift+A)"), &SidePanel::speedClicked);
    add("stop", tr("Stop"), tr("Stop playing (Shift+Q)"), &SidePanel::stopRequested);
    return grid;
}

void SidePanel::showState(const Game& game) {
    const GameState& state = game.state();
    hud_->showState(game);
    // In battle the log needs the room more.
    minimap_->setVisible(!state.battle);
    if (!state.battle) {
        minimap_->setPicture(pictureSeenIn(game));
    }
    for (QToolButton* button : std::as_const(dungeonButtons_)) {
        button->setEnabled(!state.battle && !state.isOver());
    }
}

void SidePanel::showSpeed(AnimationSpeed speed) {
    const std::array names = {tr("Normal"), tr("Fast"), tr("Instant")};
    speed_->setText(names[static_cast<std::size_t>(speed)]);
}

} // namespace frostline
