#include "editor/screens/levels/level_canvas.h"

#include "core/content/level_cells.h"
#include "editor/forms/controls.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/text/problem_text.h"
#include "widgets/tool_tips.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QToolTip>

namespace frostline {
namespace {

constexpr QColor edgeColour(0x55, 0x60, 0x78);
constexpr QColor faultColour(0xff, 0x40, 0x40);
constexpr QColor selectionColour(0x5c, 0xc8, 0xff);
constexpr double brushOpacity = 0.7;

void paintItem(QPainter& painter, MapItem& item, const QRectF& exposed) {
    QStyleOptionGraphicsItem option;
    option.exposedRect = exposed;
    item.paint(&painter, &option, nullptr);
}

Rect only(Point cell) {
    return Rect::at(cell, 1, 1);
}

MapPicture pictureWithBoss(const LevelDraft& draft) {
    const Project& project = draft.document().project();
    const Terrain& terrain = draft.blueprint().terrain;
    MapPicture picture =
        levelPicture(project, draft.level(), terrain, tilesOfLevel(project, draft.id()));
    if (const std::optional<Path> boss = bossOfLevel(*draft.document().rules(), draft.id())) {
        if (const std::vector<Point> stairs = terrain.cellsOf(Tile::Stairs); !stairs.empty()) {
            picture.figures.push_back(monsterFigure(project, *boss, stairs.front()));
        }
    }
    return picture;
}

} // namespace

LevelCanvas::LevelCanvas(LevelDraft& draft) : draft_(draft) {
    setAccessibleName(tr("Level"));
    connect(&draft, &LevelDraft::levelChanged, this, [this] {
        isMapStale_ = true;
        update();
    });
    connect(&draft, &LevelDraft::stampChanged, this, [this] {
        isBrushStale_ = true;
        setTool(usesStamp(tool_) ? tool_ : LevelTool::Pencil);
    });
    connect(&draft, &LevelDraft::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&draft, &LevelDraft::interrupted, this, &LevelCanvas::dropStroke);
}

void LevelCanvas::setTool(LevelTool tool) {
    dropStroke();
    tool_ = tool;
    update();
    emit toolChanged();
}

void LevelCanvas::showOverlay(LevelOverlay overlay, bool isShown) {
    if (isShown) {
        overlays_.insert(overlay);
    } else {
        overlays_.erase(overlay);
    }
    isMapStale_ = true;
    update();
}

void LevelCanvas::goTo(Point cell) {
    centreOn(cell);
    draft_.chooseCell(cell);
    moveCursorTo(cell);
}

std::optional<Point> LevelCanvas::cellInHand() const {
    for (const std::optional<Point> cell : {cursorCell(), draft_.chosenCell()}) {
        if (cell && grid().contains(*cell)) {
            return cell;
        }
    }
    const Rect selection = draft_.selection();
    return selection == only(selection.centre()) ? std::optional(selection.centre()) : std::nullopt;
}

Rect LevelCanvas::grid() const {
    return boundsOf(draft_.level());
}

void LevelCanvas::press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const bool isShifted = modifiers.testFlag(Qt::ShiftModifier);
    const bool isRight = button == Qt::RightButton;
    opensMenuOnRelease_ = isRight && (isShifted || tool_ >= LevelTool::Select);
    if (opensMenuOnRelease_) {
        return;
    }
    selectionBeforeStroke_ = draft_.selection();
    chosenBeforeStroke_ = draft_.chosenCell();
    if (isRight) {
        stroke_ = beginStroke(LevelTool::Picker, draft_, cell);
    } else if (tool_ == LevelTool::Pencil && isShifted) {
        stroke_ = beginStroke(LevelTool::Line, draft_, lastPencilled_.value_or(cell));
    } else {
        stroke_ = beginStroke(tool_, draft_, cell);
    }
    stroke_->moveTo(cell);
}

void LevelCanvas::drag(Point cell) {
    if (stroke_) {
        stroke_->moveTo(cell);
    }
}

void LevelCanvas::release() {
    if (const std::unique_ptr<Stroke> stroke = std::move(stroke_)) {
        const bool hasPainted = &draft_.level() != &draft_.stored();
        stroke->finish();
        if (hasPainted && tool_ == LevelTool::Pencil) {
            lastPencilled_ = cursorCell();
        }
        update();
    } else if (opensMenuOnRelease_) {
        requestMenu();
    }
}

void LevelCanvas::abandon() {
    if (!stroke_) {
        draft_.select({});
        return;
    }
    dropStroke();
    if (chosenBeforeStroke_) {
        draft_.chooseCell(chosenBeforeStroke_);
    } else {
        draft_.select(selectionBeforeStroke_);
    }
}

void LevelCanvas::dropStroke() {
    lastPencilled_.reset();
    if (stroke_) {
        stroke_.reset();
        forgetPress();
        draft_.discard();
    }
}

void LevelCanvas::requestMenu() {
    // The menu takes the pointer, and with it the cursor.
    const std::optional<Point> cell = cellInHand();
    if (cell && !draft_.selection().contains(*cell)) {
        draft_.chooseCell(cell);
    }
    emit menuRequested(mapToGlobal(cell ? positionOf(*cell) : rect().center()));
}

bool LevelCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        if (static_cast<QContextMenuEvent*>(event)->reason() != QContextMenuEvent::Mouse) {
            requestMenu();
        }
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Problem> problem = draft_.problemAt(cellAt(help->pos()));
        QToolTip::showText(help->globalPos(),
                           problem ? plainToolTip(problemMessage(*problem)) : QString(), this);
        return true;
    }
    return CellCanvas::event(event);
}

void LevelCanvas::refreshPictures() {
    const Project& project = draft_.document().project();
    if (std::exchange(isMapStale_, false)) {
        map_.setPicture(pictureWithBoss(draft_));
        map_.setOverlay(levelTints(draft_.blueprint(), draft_.study(),
                                   overlays_.contains(LevelOverlay::KeyOrder),
                                   overlays_.contains(LevelOverlay::Chokepoints)));
    }
    const TileSet& tiles = map_.picture().tiles;
    if (std::exchange(isBrushStale_, false) || brush_.picture().tiles != tiles) {
        const Level& stamp = draft_.stamp();
        MapPicture picture = levelPicture(project, stamp, readBlueprint(stamp, {}).terrain, tiles);
        picture.rock = Lighting::Lit;
        brush_.setPicture(std::move(picture));
    }
}

void LevelCanvas::paintGrid(QPainter& painter, const QRectF& exposed) {
    if (grid().empty()) {
        return;
    }
    refreshPictures();
    const Rect inView = Rect::spanning(cellAt({}), cellAt(rect().bottomRight())).clippedTo(grid());
    paintItem(painter, map_, exposed);
    paintOddLetters(painter, draft_.level(), inView);
    paintGridLines(painter, inView);
    paintFrame(painter, grid(), edgeColour);

    painter.setRenderHint(QPainter::Antialiasing);
    if (overlays_.contains(LevelOverlay::Route) && draft_.study().route) {
        paintRoute(painter, *draft_.study().route);
    }
    paintPatrols(painter, draft_.level(), draft_.chosenCell());
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintFaults(painter);
    paintCursor(painter, exposed);
    if (!draft_.selection().empty()) {
        paintFrame(painter, draft_.selection(), mapBackground);
        paintFrame(painter, draft_.selection(), selectionColour, Qt::DashLine);
    }
    if (const std::optional<Point> chosen = draft_.chosenCell()) {
        paintFrame(painter, only(*chosen), selectionColour);
    }
}

void LevelCanvas::paintFaults(QPainter& painter) const {
    for (const Problem& problem : draft_.problems()) {
        const std::optional<Point> cell =
            problem.cell || problem.path.size() < 4 ? problem.cell : parseCell(problem.path[3]);
        if (cell && grid().contains(*cell)) {
            paintFrame(painter, only(*cell), faultColour);
        }
    }
}

void LevelCanvas::paintCursor(QPainter& painter, const QRectF& exposed) {
    const std::optional<Point> cell = cursorCell();
    if (!cell || !grid().contains(*cell)) {
        return;
    }
    Rect covered = only(*cell);
    if (usesStamp(tool_) && !stroke_ && takesStamp(draft_, *cell)) {
        const Rect size = boundsOf(draft_.stamp());
        const Point corner =
            tool_ == LevelTool::Pencil ? stampCorner(draft_.stamp(), *cell) : *cell;
        covered = Rect::at(corner, size.width(), size.height());
        const QPointF shift = MapItem::squareOf(corner).topLeft();
        painter.save();
        painter.setClipRect(map_.boundingRect());
        painter.translate(shift);
        painter.setOpacity(brushOpacity);
        paintItem(painter, brush_, exposed.translated(-shift));
        painter.restore();
    }
    paintFrame(painter, covered, Qt::white);
}

} // namespace frostline
