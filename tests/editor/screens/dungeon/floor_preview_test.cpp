#include "editor/jobs/scheduler.h"
#include "editor/screens/dungeon/floor_overlays.h"
#include "editor/screens/dungeon/floor_preview.h"
#include "editor/screens/dungeon/seed_check.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/map/map_view.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace frostline;

namespace {

struct ShownPreview : FloorPreview {
    explicit ShownPreview(const test::Assignments& assignments = {})
        : rules(test::minimalRules(assignments)) {
        resize(520, 480);
        show();
        setDesign(rules, {7}, 1);
    }

    QString label(const QString& name) const { return findChild<QLabel*>(name)->text(); }
    MapView& view() const { return *findChild<MapView*>(); }
    const MapItem& map() const { return view().map(); }
    SeedCheck& check() const { return *findChild<SeedCheck*>(); }
    void clickCheck() const {
        QTest::mouseClick(findChild<QWidget*>("checkSeeds"), Qt::LeftButton);
    }
    void chooseOverlay(OverlayKind kind) const {
        findChild<QComboBox*>("overlays")->setCurrentIndex(static_cast<int>(kind));
    }

    BitGrid tinted() const {
        const QImage& overlay = map().overlay();
        BitGrid cells(overlay.width(), overlay.height());
        cells.inverted().forEachCell(
            [&](Point cell) { cells.set(cell, qAlpha(overlay.pixel(cell.x, cell.y)) > 0); });
        return cells;
    }

    std::shared_ptr<const Ruleset> rules;
};

test::Assignments oneSmallFloor(int monsters) {
    return {"zones.cellars.last_depth=1", "zones.cellars.width=20", "zones.cellars.height=20",
            "zones.cellars.monsters.count=" + std::to_string(monsters)};
}

} // namespace

class FloorPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void showsItemsAndVaults() {
        const ShownPreview preview({R"(items={"bun": {"effects": "heal 1"}})",
                                    R"(levels={"nook": {"kind": "vault", "rows": ["...", "..."]}})",
                                    R"(zones.cellars.loot={"count": 3, "table": {"bun": 1}})",
                                    R"(zones.cellars.vaults={"count": 1, "table": {"nook": 1}})"});
        const test::Session played(preview.rules, 7);
        QCOMPARE(preview.map().picture().figures.size(), played.state().floor->monsters.size() + 3);
        QVERIFY(preview.label("floorStatus").endsWith("items: 3 · vaults: 1"));
    }

    void showsTheFloorThatIsPlayed() {
        const ShownPreview preview({"zones.cellars.locks=1"});
        const test::Session played(preview.rules, 7);
        const Floor& floor = *played.state().floor;
        QVERIFY(preview.map().picture().terrain == floor.terrain);
        QCOMPARE(preview.map().picture().figures.size(), floor.monsters.size());
        QVERIFY(preview.label("floorStatus")
                    .contains(QString("all %L1 walkable").arg(floor.terrain.walkable().count())));
        QVERIFY(preview.tinted() == floor.terrain.walkable());
        QVERIFY(preview.label("floorLegend").contains("key&nbsp;a"));

        preview.chooseOverlay(OverlayKind::Regions);
        QVERIFY(preview.tinted() == floor.terrain.passable());
        preview.chooseOverlay(OverlayKind::Sight);
        QVERIFY(preview.tinted() == floor.visible);
    }

    void showsTheRouteAndTheChokepoints() {
        const ShownPreview preview({"zones.cellars.locks=1"});
        const Floor floor = *buildFloor(*preview.rules, {7}, 1);
        preview.chooseOverlay(OverlayKind::Route);
        const int steps = measureFloor(*preview.rules, Seed{7}, 1)->routeLength;
        QVERIFY(preview.label("floorLegend").contains(QString("stairs:&nbsp;%1").arg(steps)));
        QVERIFY(preview.tinted().test(floor.player) && preview.tinted().test(floor.stairs));
        QVERIFY(preview.tinted().count() <= steps + 1);

        preview.chooseOverlay(OverlayKind::Chokepoints);
        QVERIFY(preview.tinted().test(floor.terrain.cellsOf(lockTile(0)).front()));
        QVERIFY(!preview.tinted().test(floor.player));
    }

    void showsTheRepairsOfACave() {
        const ShownPreview preview(
            {"zones.cellars.generator=caves", "zones.cellars.caves.wall_chance=0.55"});
        preview.chooseOverlay(OverlayKind::Repairs);
        QVERIFY(preview.tinted().any());
        QVERIFY(preview.tinted() == layoutAt(*preview.rules, {7}, 1)->carved);
    }

    void theCursorNamesACellAndMovesSight() {
        ShownPreview preview({"enemies.rat.name=<b>%1", "zones.cellars.monsters.table.wisp=0"});
        QVERIFY(QTest::qWaitForWindowExposed(&preview));
        preview.chooseOverlay(OverlayKind::Sight);
        const Point rat = preview.map().picture().figures.front().cell;
        QVERIFY(!preview.tinted().test(rat));
        QTest::mouseMove(preview.windowHandle(), preview.view().viewport()->mapTo(
                                                     &preview, preview.view().positionOf(rat)));
        QVERIFY(preview.tinted().test(rat));
        QVERIFY(preview.label("floorCursor").contains("<b>%1"));
        QCOMPARE(preview.findChild<QLabel*>("floorCursor")->textFormat(), Qt::PlainText);
    }

    void anEditKeepsZoomAndOverlayAndAnErrorTakesTheFloorsPlace() {
        ShownPreview preview;
        preview.chooseOverlay(OverlayKind::Distance);
        QTest::keyClick(&preview.view(), Qt::Key_Plus);
        const QTransform zoom = preview.view().transform();

        preview.setDesign(test::minimalRules({"zones.cellars.width=3"}), {7}, 1);
        QVERIFY(!preview.view().isVisible());
        QVERIFY(preview.label("floorFailure").contains("zones.cellars.width"));
        QCOMPARE(preview.label("floorStatus"), "");
        preview.setDesign(preview.rules, {7}, 9);
        QVERIFY(preview.label("floorFailure").contains("No zone covers depth 9"));

        preview.setDesign(test::minimalRules({"zones.cellars.width=90"}), {7}, 1);
        QVERIFY(preview.view().isVisible());
        QCOMPARE(preview.map().picture().terrain.width(), 90);
        QCOMPARE(preview.view().transform(), zoom);
        QVERIFY(preview.label("floorLegend").contains("Steps"));
    }

    void theSeedCheckListsFailuresThatCanBeOpened() {
        ShownPreview preview(oneSmallFloor(100));
        preview.clickCheck();
        QTRY_VERIFY_WITH_TIMEOUT(preview.label("checkSummary").contains("floors failed"), 60'000);

        const QSignalSpy chosen(&preview, &FloorPreview::floorChosen);
        const QSignalSpy places(&preview, &FloorPreview::placeChosen);
        auto* list = preview.check().findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(1)).center());
        QCOMPARE(chosen.size(), 1);
        QCOMPARE(places.at(0).at(0).value<Path>().toString(), "zones.cellars.monsters.count");
        preview.setDesign(preview.rules, chosen[0][0].value<Seed>(), chosen[0][1].toInt());
        QVERIFY(preview.label("floorFailure").contains(list->item(1)->text()));

        preview.setDesign(test::minimalRules(oneSmallFloor(1)), {7}, 1);
        QCOMPARE(list->count(), 0);
        preview.clickCheck();
        QTRY_COMPARE_WITH_TIMEOUT(preview.label("checkSummary"),
                                  QString("All %L1 floors are connected.").arg(10'000), 60'000);
    }

    void anEditOrCancelEndsTheCheckWithNoResult() {
        ShownPreview preview(oneSmallFloor(100));
        preview.clickCheck();
        QTest::mouseClick(preview.check().findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(preview.label("checkSummary"), "The check was cancelled.");

        // The result is ready, but not yet delivered, when the edit comes.
        preview.clickCheck();
        Scheduler::instance().waitUntilIdle();
        preview.setDesign(test::minimalRules(oneSmallFloor(1)), {7}, 1);
        QCoreApplication::processEvents();
        QCOMPARE(preview.label("checkSummary"), "The design has changed since the last check.");
        QCOMPARE(preview.check().findChild<QListWidget*>()->count(), 0);
    }
};

FROSTLINE_TEST(FloorPreviewTest)
#include "floor_preview_test.moc"
