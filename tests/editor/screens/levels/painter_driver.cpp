#include "tests/editor/screens/levels/painter_driver.h"

#include "tests/support/test_projects.h"

#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace frostline::test {
namespace {

Project sampleWith(const Level& hall) {
    Project project = sampleProject();
    project.levels.edit("hall") = hall;
    return project;
}

} // namespace

Level twoRooms() {
    return {.rows = {"###########", "#<...#....#", "#....+....#", "#....#...>#", "###########"}};
}

PainterDriver::PainterDriver(const Level& hall) : EditorDriver(sampleWith(hall)) {
    goTo("levels.hall");
    canvas = shown<LevelCanvas>();
}

QString PainterDriver::status(const QString& label) const {
    QCoreApplication::processEvents();
    return shown<QLabel>(label)->text();
}

QColor PainterDriver::colourAt(Point cell) const {
    const int inset = qRound(canvas->zoom() * MapItem::cellSize * 0.35);
    return canvas->grab().toImage().pixelColor(canvas->positionOf(cell) + QPoint(inset, inset));
}

void PainterDriver::pick(const QString& table, const QString& key) {
    const auto* list = shown<QListWidget>(table == "rows" ? "tilePalette" : "entityPalette");
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->data(Qt::UserRole) == QStringList{table, key}) {
            shown<QListWidget>(list->objectName())->scrollToItem(list->item(row));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->item(row)).center());
            return;
        }
    }
    QFAIL(qPrintable(key + " is not in the palette."));
}

void PainterDriver::send(QEvent::Type type, QPoint position, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    QWindow* handle = window.windowHandle();
    const QPoint place = canvas->mapTo(&window, position);
    if (type == QEvent::MouseMove) {
        QTest::mouseMove(handle, place);
    } else if (type == QEvent::MouseButtonPress) {
        QTest::mousePress(handle, button, modifiers, place);
    } else {
        QTest::mouseRelease(handle, button, modifiers, place);
    }
}

void PainterDriver::moveTo(Point cell) {
    send(QEvent::MouseMove, canvas->positionOf(cell), Qt::NoButton);
}

void PainterDriver::buttonDown(Point cell, Qt::MouseButton button,
                               Qt::KeyboardModifiers modifiers) {
    moveTo(cell);
    send(QEvent::MouseButtonPress, canvas->positionOf(cell), button, modifiers);
}

void PainterDriver::buttonUp(Point cell, Qt::MouseButton button) {
    moveTo(cell);
    send(QEvent::MouseButtonRelease, canvas->positionOf(cell), button);
}

void PainterDriver::drag(Point from, Point to, Qt::MouseButton button) {
    buttonDown(from, button);
    buttonUp(to, button);
}

} // namespace frostline::test
