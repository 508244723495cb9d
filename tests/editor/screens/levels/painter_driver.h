#pragma once

#include "editor/screens/levels/level_canvas.h"
#include "tests/editor/window/editor_driver.h"

#include <QEvent>

namespace frostline::test {

using Rows = std::vector<std::string>;

/// Two rooms joined by a door at 5,2, with the start at 1,1 and the stairs at 9,3.
Level twoRooms();

/// The editor on the Levels screen, with the sample and a further level, `hall`.
struct PainterDriver : EditorDriver {
    explicit PainterDriver(const Level& hall = twoRooms());

    const Level& level() const { return *document.project().levels.find("hall"); }
    const Rows& rows() const { return level().rows; }
    QString status(const QString& label) const;
    /// What the canvas shows near the cell's corner, clear of routes and figures.
    QColor colourAt(Point cell) const;

    /// Clicks the palette's tile or entity.
    void pick(const QString& table, const QString& key);
    void pickTile(char letter) { pick("rows", QChar(letter)); }

    void send(QEvent::Type type, QPoint position, Qt::MouseButton button,
              Qt::KeyboardModifiers modifiers = {});
    void moveTo(Point cell);
    void buttonDown(Point cell, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers modifiers = {});
    void buttonUp(Point cell, Qt::MouseButton button = Qt::LeftButton);
    /// In one jump of the pointer.
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton);
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton) { drag(cell, cell, button); }

    LevelCanvas* canvas = nullptr;
};

} // namespace frostline::test
