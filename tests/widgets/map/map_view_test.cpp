#include "tests/support/test_registry.h"
#include "widgets/map/map_view.h"
#include "widgets/map/minimap.h"

#include <QSignalSpy>
#include <QTest>

using namespace frostline;

namespace {

MapPicture openFloor(int width, int height) {
    BitGrid floor(width, height);
    floor.fill(floor.bounds().grown(-1));
    return {Terrain(floor)};
}

QColor colourAt(MapView& view, Point cell) {
    return view.viewport()->grab().toImage().pixelColor(view.positionOf(cell));
}

} // namespace

class MapViewTest : public QObject {
    Q_OBJECT

private slots:
    void fogOverlayAndFiguresShowAtEveryScale_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("pictures") << 16;
        QTest::newRow("flat colours") << 100;
    }

    void fogOverlayAndFiguresShowAtEveryScale() {
        QFETCH(int, side);
        MapPicture picture = openFloor(side, side);
        Fog fog{BitGrid(side, side), BitGrid(side, side)};
        fog.visible.fill({0, 0, 4, 15});
        fog.seen.fill({0, 0, 9, 15});
        picture.fog = fog;
        picture.figures = {{{"golem", Qt::blue}, {2, 12}, Qt::blue}};
        MapView view;
        view.resize(500, 500);
        view.show();
        view.setPicture(picture);

        QVERIFY(colourAt(view, {2, 2}).lightness() > colourAt(view, {7, 2}).lightness());
        QVERIFY(colourAt(view, {7, 2}).lightness() > mapBackground.lightness());
        QCOMPARE(colourAt(view, {12, 2}), mapBackground);
        QVERIFY(colourAt(view, {2, 12}).blue() > colourAt(view, {2, 12}).red());

        QImage overlay(side, side, QImage::Format_ARGB32);
        overlay.fill(Qt::transparent);
        overlay.setPixelColor(3, 5, Qt::red);
        view.setOverlay(overlay);
        QCOMPARE(colourAt(view, {3, 5}), QColor(Qt::red));
        QVERIFY(colourAt(view, {4, 5}) != QColor(Qt::red));
    }

    void staysFittedUntilZoomedAndThenKeepsItsZoom() {
        MapView view;
        view.resize(400, 300);
        view.show();
        view.setPicture(openFloor(512, 512));
        QCOMPARE(view.scene()->items().size(), 1);
        QVERIFY(view.rect().contains(view.positionOf({511, 511})));
        QVERIFY(view.rect().contains(view.positionOf({0, 0})));

        QTest::keyClick(&view, Qt::Key_Plus);
        const QTransform zoomed = view.transform();
        QVERIFY(!view.rect().contains(view.positionOf({511, 511})));
        view.setPicture(openFloor(500, 500));
        QCOMPARE(view.transform(), zoomed);

        QTest::keyClick(&view, Qt::Key_0);
        QVERIFY(view.rect().contains(view.positionOf({499, 499})));
    }

    void arrowsMoveTheCursorWithinTheFloor() {
        MapView view;
        view.show();
        view.setPicture(openFloor(5, 5));
        for (int press = 0; press < 9; ++press) {
            QTest::keyClick(&view, Qt::Key_Left);
        }
        QCOMPARE(view.cursorCell(), Point(0, 2));
    }

    void zonesWithoutALookGetOneByGenerator() {
        Zone zone;
        QCOMPARE(TileSet::of(zone).floor.source, "bricks_floor");
        zone.generator = Generator::Caves;
        QCOMPARE(TileSet::of(zone).wall.source, "rock");
        zone.look = "#";
        QCOMPARE(TileSet::of(zone).wall.source, "#");
        QCOMPARE(TileSet::of(zone).floor.source, "rock_floor");
        zone.look = "timber";
        QCOMPARE(TileSet::of(zone).floor.source, "timber_floor");
    }

    void minimapReportsTheCellClicked() {
        Minimap minimap;
        minimap.resize(250, 130);
        minimap.setPicture(openFloor(40, 20));
        QSignalSpy clicks(&minimap, &Minimap::cellClicked);
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, minimap.positionOf({31, 4}).toPoint());
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {1, 1});
        QCOMPARE(clicks.size(), 1);
        QCOMPARE(clicks[0][0].value<Point>(), Point(31, 4));
    }
};

FROSTLINE_TEST(MapViewTest)
#include "map_view_test.moc"
