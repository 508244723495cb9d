#include "editor/screens/levels/level_actions.h"

#include "editor/screens/common/screen_controls.h"
#include "widgets/tool_tips.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace frostline {

LevelActions::LevelActions(LevelDraft& draft, LevelCanvas& canvas, QWidget* screen,
                           QWidget* palette)
    : QObject(screen), canvas_(canvas), commands_(new LevelCommands(draft, canvas)),
      tools_(new QActionGroup(this)) {
    makeTools();
    makeEdits();
    makeShapings();
    makeViews();
    screen->addActions(tools_->actions() + shapings_ + overlays_ + zooms_);
    canvas.addActions(clipboard_ + selecting_);
    palette->addActions(clipboard_ + selecting_);
}

QAction* LevelActions::make(const QString& icon, const QString& text, const QKeySequence& keys,
                            const QString& help) {
    QAction* action = keyedAction(this, icon, text, keys);
    if (!help.isEmpty()) {
        action->setToolTip(plainToolTip(action->toolTip() + '\n' + help));
    }
    all_ << action;
    return action;
}

void LevelActions::makeTools() {
    const auto add = [this](LevelTool tool, QAction* action) {
        tools_->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] {
            canvas_.setTool(tool);
            canvas_.setFocus();
        });
        connect(&canvas_, &LevelCanvas::toolChanged, action,
                [this, tool, action] { action->setChecked(canvas_.tool() == tool); });
        action->setChecked(canvas_.tool() == tool);
    };
    add(LevelTool::Pencil, make("pencil", tr("&Pencil"), Qt::Key_B,
                                tr("With Shift, a click draws a line from the last cell.")));
    add(LevelTool::Line, make("line", tr("&Line"), Qt::Key_L));
    add(LevelTool::Rectangle, make("rectangle", tr("&Rectangle"), Qt::SHIFT | Qt::Key_P));
    add(LevelTool::FilledRectangle, make("filled_rectangle", tr("Fille&d Rectangle"), Qt::Key_P));
    add(LevelTool::Fill, make("fill", tr("&Fill"), Qt::Key_F));
    add(LevelTool::Eraser, make("eraser", tr("&Eraser"), Qt::Key_E,
                                tr("Takes away a monster or an item, or else the tile.")));
    add(LevelTool::Picker, make("picker", tr("Pic&ker"), Qt::Key_I,
                                tr("A drag takes a stamp. The right button does the same.")));
    add(LevelTool::Select, make("select", tr("&Select Cells"), Qt::Key_R,
                                tr("Drag inside the selection to move it.")));
    add(LevelTool::Entities,
        make("pointer", tr("Select E&ntities"), Qt::Key_S,
             tr("Drag a monster, an item, a key, a lock, a door, the start or the stairs.")));
    add(LevelTool::Patrol,
        make(
            "patrol", tr("Patrol &Waypoints"), Qt::Key_W,
            tr("Click a monster, then the cells that it walks to. A second click takes one out.")));
}

void LevelActions::makeEdits() {
    const auto doing = [this](void (LevelCommands::*command)(), QAction* action) {
        connect(action, &QAction::triggered, commands_, command);
        return action;
    };
    clipboard_ = {doing(&LevelCommands::cut, make({}, tr("Cu&t"), QKeySequence::Cut)),
                  doing(&LevelCommands::copy, make({}, tr("&Copy"), QKeySequence::Copy)),
                  doing(&LevelCommands::paste, make({}, tr("&Paste"), QKeySequence::Paste)),
                  doing(&LevelCommands::remove, make({}, tr("&Delete"), Qt::Key_Delete))};
    selecting_ = {
        doing(&LevelCommands::selectAll, make({}, tr("Select &All"), QKeySequence::SelectAll)),
        doing(&LevelCommands::cropToSelection, make({}, tr("Crop to &Selection"), {}))};
}

void LevelActions::makeShapings() {
    const QString help = tr("The stamp, or else the selection, or else the whole level.");
    const auto add = [&](Reorientation how, const QString& icon, const QString& text,
                         const QKeySequence& keys) {
        shapings_ << make(icon, text, keys, help);
        connect(shapings_.back(), &QAction::triggered, this,
                [this, how] { commands_->reorient(how); });
    };
    add(Reorientation::Anticlockwise, "rotate_left", tr("Rotate &Left"), Qt::SHIFT | Qt::Key_Z);
    add(Reorientation::Clockwise, "rotate_right", tr("Rotate &Right"), Qt::Key_Z);
    add(Reorientation::LeftToRight, "mirror_across", tr("&Mirror Left to Right"), Qt::Key_X);
    add(Reorientation::TopToBottom, "mirror_down", tr("Mirror Top to &Bottom"), Qt::Key_Y);
    shapings_ << make("resize", tr("Resi&ze…"), Qt::SHIFT | Qt::Key_R);
    connect(shapings_.back(), &QAction::triggered, commands_, &LevelCommands::askToResize);
}

void LevelActions::makeViews() {
    const auto add = [this](LevelOverlay overlay, QAction* action) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this,
                [this, overlay](bool isShown) { canvas_.showOverlay(overlay, isShown); });
        overlays_ << action;
    };
    add(LevelOverlay::Route,
        make("route", tr("&Route"), Qt::Key_1,
             tr("The shortest walk from the start, by the keys, to the stairs.")));
    add(LevelOverlay::Chokepoints, make("chokepoint", tr("&Chokepoints"), Qt::Key_2,
                                        tr("The cells that there is no way round.")));
    add(LevelOverlay::KeyOrder, make("key_order", tr("&Key Order"), Qt::Key_3,
                                     tr("What each key opens, in that key's colour.")));
    overlays_.front()->setChecked(true);

    zooms_ = {make({}, tr("Zoom &In"), Qt::Key_Plus), make({}, tr("Zoom &Out"), Qt::Key_Minus),
              make("fit", tr("&Fit in View"), Qt::Key_0)};
    zooms_[0]->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    zooms_[1]->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    connect(zooms_[0], &QAction::triggered, &canvas_, &CellCanvas::zoomIn);
    connect(zooms_[1], &QAction::triggered, &canvas_, &CellCanvas::zoomOut);
    connect(zooms_[2], &QAction::triggered, &canvas_, &CellCanvas::fit);
}

void LevelActions::addTo(QMenu* menu) const {
    menu->addMenu(tr("T&ool"))->addActions(tools_->actions());
    QMenu* view = menu->addMenu(tr("&View"));
    view->addActions(overlays_);
    view->addSeparator();
    view->addActions(zooms_);
    for (const QList<QAction*>& actions : {clipboard_ + selecting_, shapings_}) {
        menu->addSeparator();
        menu->addActions(actions);
    }
}

void LevelActions::addTo(QToolBar* bar) const {
    for (const QList<QAction*>& actions :
         {tools_->actions(), shapings_, overlays_ + QList{zooms_.back()}}) {
        bar->addActions(actions);
        bar->addSeparator();
    }
}

void LevelActions::setEnabled(bool isEnabled) {
    for (QAction* action : std::as_const(all_)) {
        action->setEnabled(isEnabled);
    }
}

} // namespace frostline
