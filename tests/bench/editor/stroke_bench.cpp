#include "core/content/level_edits.h"
#include "editor/screens/levels/level_canvas.h"
#include "editor/window/main_window.h"
#include "editor/window/theme.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QMouseEvent>

namespace frostline::bench {
namespace {

constexpr int side = 256;
constexpr int roomPitch = 16;

void paintArea(Level& level, Rect area, char letter) {
    paintCells(level, {.rows = {std::string(1, letter)}}, cellsIn(area), {});
}

/// 256 rooms joined by doors, in four wings with a lock between each and the next.
Level largeLevel() {
    constexpr int rooms = side / roomPitch;
    constexpr int roomsInAWing = rooms / 4;
    Level level{.rows = std::vector(side, std::string(side, '#'))};
    for (const Point room : cellsIn(Rect::at({}, rooms, rooms))) {
        const Point corner{room.x * roomPitch + 1, room.y * roomPitch + 1};
        paintArea(level, Rect::at(corner, 12, 12), '.');
        if (room.x + 1 < rooms) {
            paintArea(level, Rect::at(corner + Point{12, 5}, 4, 1), '.');
            setLetter(level, corner + Point{12, 5}, '+');
        }
        const bool endsWing = (room.y + 1) % roomsInAWing == 0;
        if (room.y + 1 < rooms && (!endsWing || room.x == 0)) {
            const int wing = room.y / roomsInAWing;
            paintArea(level, Rect::at(corner + Point{5, 12}, 1, 4), '.');
            setLetter(level, corner + Point{5, 12}, endsWing ? letterOf(lockTile(wing)) : '+');
        }
        if (endsWing && room.x + 1 == rooms) {
            setLetter(level, corner,
                      room.y + 1 < rooms ? letterOf(keyTile(room.y / roomsInAWing)) : '>');
        }
        if ((room.x + room.y) % 8 == 0) {
            level.monsters.edit(cellText(corner + Point{3, 3})) = {"rat"};
            level.items.edit(cellText(corner + Point{8, 8})) = {"bread"};
        }
    }
    setLetter(level, {2, 2}, '<');
    return level;
}

Project projectWithLargeLevel() {
    Project project = test::sampleProject();
    project.levels.edit("large") = largeLevel();
    return project;
}

/// The whole editor, with all of the level in view and its route shown.
class Painter {
public:
    Painter() {
        window_.resize(1280, 720);
        window_.show();
        window_.reveal({"levels", "large"});
        window_.findChild<LevelDraft*>()->setStamp({.rows = {"#."}});
        QApplication::processEvents();
        if (!document_.problemsIn({"levels", "large"}).empty()) {
            throw std::logic_error("The benchmark's level has problems.");
        }
    }

    QSize canvasSize() const { return canvas_->size(); }

    /// Drags a stamp of wall and floor over ten cells, and waits for the frame. One way it leaves a
    /// wall in a room, and the other way it takes that away.
    void stroke() {
        const int steps = document_.history().count();
        std::swap(from_, to_);
        send(QEvent::MouseButtonPress, from_);
        send(QEvent::MouseMove, to_);
        send(QEvent::MouseButtonRelease, to_);
        QApplication::processEvents();
        QApplication::processEvents();
        if (document_.history().count() != steps + 1) {
            throw std::logic_error("The benchmark's stroke changed nothing.");
        }
    }

private:
    void send(QEvent::Type type, Point cell) {
        const QPoint place = canvas_->positionOf(cell);
        QMouseEvent event(type, place, place, Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(canvas_, &event);
    }

    Document document_{projectWithLargeLevel()};
    Viewpoint viewpoint_{document_};
    MainWindow window_{{document_, viewpoint_}};
    LevelCanvas* canvas_ = window_.findChild<LevelCanvas*>();
    Point from_{139, 131};
    Point to_{130, 131};
};

std::shared_ptr<QGraphicsView> viewOfAnItemACell(QSize size) {
    const auto view = std::make_shared<QGraphicsView>();
    view->setScene(new QGraphicsScene(view.get()));
    const Level level = largeLevel();
    std::map<char, QPixmap> pixmaps;
    for (const Point cell : cellsIn(boundsOf(level))) {
        const char letter = letterAt(level, cell);
        if (!pixmaps.contains(letter)) {
            pixmaps[letter] = TileSet().pixmap(*tileFromLetter(letter), MapItem::cellSize);
        }
        view->scene()->addPixmap(pixmaps[letter])->setPos(MapItem::squareOf(cell).topLeft());
    }
    view->resize(size);
    view->show();
    view->fitInView(view->sceneRect(), Qt::KeepAspectRatio);
    QApplication::processEvents();
    return view;
}

std::vector<Ratio> ratios() {
    applyTheme(Theme::Dark);
    const auto painter = std::make_shared<Painter>();
    const auto view = viewOfAnItemACell(painter->canvasSize());
    return {{"a stroke on 256 x 256 cells with its check and repaint / repainting an item a cell",
             [painter] { painter->stroke(); }, [view] { view->viewport()->repaint(); },
             atLeastTimesAsFast(6)}};
}

const Group group("stroke", ratios);

} // namespace
} // namespace frostline::bench
