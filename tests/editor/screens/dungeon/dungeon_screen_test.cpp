#include "core/run/floor_metrics.h"
#include "editor/jobs/scheduler.h"
#include "editor/screens/dungeon/contact_sheet.h"
#include "editor/screens/dungeon/dungeon_screen.h"
#include "editor/screens/dungeon/floor_histogram.h"
#include "editor/screens/dungeon/floor_preview.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/charts/bins.h"
#include "widgets/charts/heat_map.h"
#include "widgets/map/map_view.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

using namespace frostline;

namespace {

const QString monsterCount = "zones.cellars.monsters.count";

/// Some seeds have room for these monsters, and some do not.
Project crowdedProject() {
    return test::minimalProject(
        {"zones.cellars.width=20", "zones.cellars.height=20", "zones.cellars.monsters.count=130"});
}

struct DungeonDriver : test::EditorDriver {
    using EditorDriver::EditorDriver;

    static void click(QWidget* widget, QPoint position = {}) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, position);
        QCoreApplication::processEvents();
    }

    void clickTab(int index) const {
        auto* tabs = shown<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    QString label(const QString& name) const { return shown<QLabel>(name)->text(); }

    /// Null until the sheet shows the seed.
    QAbstractButton* thumbnail(std::uint64_t seed) const {
        for (auto* button : shown<ContactSheet>()->findChildren<QAbstractButton*>()) {
            if (button->text() == QString("Seed %1").arg(seed) && button->isEnabled()) {
                return button;
            }
        }
        return nullptr;
    }

    HeatMap* histogram() const { return shown<FloorHistogram>()->findChild<HeatMap*>(); }

    int floorsInHistogram() const {
        double floors = 0;
        for (const HeatCell& cell : histogram()->chart().cells) {
            floors += cell.value;
        }
        return static_cast<int>(floors);
    }

    std::vector<Seed> failingSeeds(std::uint64_t last) const {
        std::vector<Seed> seeds;
        for (std::uint64_t seed = 1; seed <= last; ++seed) {
            if (!buildFloor(*document.rules(), {seed}, 1)) {
                seeds.push_back({seed});
            }
        }
        return seeds;
    }
};

} // namespace

class DungeonScreenTest : public QObject {
    Q_OBJECT

private slots:
    void binsAreRoundAndHoldTheirRange() {
        const Bins bins = Bins::covering(437, 981, 30);
        QCOMPARE(bins.first, 420);
        QCOMPARE(bins.width, 20);
        QCOMPARE(bins.indexOf(981), bins.count - 1);
        QCOMPARE(Bins::covering(7, 7, 30).count, 1);
    }

    void theSheetPagesAndOpensASeed() {
        DungeonDriver editor;
        editor.clickTab(1);
        QTRY_VERIFY(editor.thumbnail(20) != nullptr);
        editor.press(Qt::CTRL | Qt::Key_BracketRight);
        QVERIFY(editor.thumbnail(20) == nullptr);
        QTRY_VERIFY(editor.thumbnail(27) != nullptr);
        DungeonDriver::click(editor.thumbnail(27));
        QCOMPARE(editor.viewpoint.seed().value, 27U);
        QVERIFY(editor.shown<MapView>()->map().picture().terrain ==
                buildFloor(*editor.document.rules(), {27}, 1)->terrain);
    }

    void aFailureInTheSheetLeadsToItsSeedAndField() {
        DungeonDriver editor(crowdedProject());
        const std::vector<Seed> failing = editor.failingSeeds(20);
        QVERIFY(failing.size() > 1 && failing.size() < 20);
        editor.clickTab(1);
        QTRY_VERIFY(editor.thumbnail(1) != nullptr);
        QVERIFY(editor.label("sheetCaption").contains(QString("%1 of them").arg(failing.size())));
        DungeonDriver::click(editor.thumbnail(failing[1].value));
        QVERIFY(editor.control(monsterCount)->hasFocus());
        QVERIFY(editor.label("floorFailure").contains(QString("seed %1,").arg(failing[1].value)));
        QVERIFY(!editor.shown<QWidget>("makeEditable")->isEnabled());

        editor.goTo("zones.cellars.width");
        QCOMPARE(editor.shown<QPushButton>("goToField")->text(),
                 "Go to Zones › Cellars › Monsters › Count");
        DungeonDriver::click(editor.shown<QPushButton>("goToField"));
        QVERIFY(editor.control(monsterCount)->hasFocus());
    }

    void clicksOnABinGoThroughItsSeeds() {
        DungeonDriver editor(test::minimalProject());
        editor.clickTab(2);
        QTRY_COMPARE_WITH_TIMEOUT(editor.floorsInHistogram(), 1000, 60'000);
        HeatMap* map = editor.histogram();
        const HeatCell bin = *std::ranges::find(map->chart().cells, 3.0, &HeatCell::value);
        const QStringList& areas = map->chart().across.labels;
        const int low = QLocale().toInt(areas[bin.place.x]);
        const int width = QLocale().toInt(areas[1]) - QLocale().toInt(areas[0]);
        std::vector<Seed> opened;
        for (int click = 0; click < 4; ++click) {
            DungeonDriver::click(map, map->areaOf(bin.place).center().toPoint());
            opened.push_back(editor.viewpoint.seed());
            const int area = editor.shown<MapView>()->map().picture().terrain.walkable().count();
            QVERIFY(low <= area && area < low + width);
        }
        QCOMPARE(std::set(opened.begin(), opened.end()).size(), 3U);
        QVERIFY(opened.front() == opened.back());
        QVERIFY(editor.label("histogramCaption").contains("floors: 3"));

        QTest::keyClicks(editor.shown<QComboBox>("up"), "Monsters");
        QCOMPARE(map->chart().up.title, "Monsters");
        QCOMPARE(editor.floorsInHistogram(), 1000);
    }

    void theHistogramIsNeverStaleAndCanBeCancelled() {
        DungeonDriver editor(crowdedProject());
        editor.clickTab(2);
        // The result is ready, but not yet delivered, when the edit comes.
        Scheduler::instance().waitUntilIdle();
        editor.document.setLeaf({"zones", "cellars", "monsters", "count"}, Curve(1));
        QTRY_VERIFY_WITH_TIMEOUT(editor.floorsInHistogram() > 0, 60'000);
        QCOMPARE(editor.floorsInHistogram(), 1000);

        editor.document.undo();
        QCOMPARE(editor.floorsInHistogram(), 0);
        const auto clickShownButton = [&] {
            for (auto* button : editor.shown<FloorHistogram>()->findChildren<QPushButton*>()) {
                if (button->isVisible()) {
                    return DungeonDriver::click(button);
                }
            }
        };
        clickShownButton();
        QCOMPARE(editor.label("histogramCaption"), "The measuring was cancelled.");
        clickShownButton();
        const std::vector<Seed> failing = editor.failingSeeds(1000);
        QTRY_COMPARE_WITH_TIMEOUT(editor.floorsInHistogram(), 1000 - std::ssize(failing), 60'000);

        auto* list = editor.shown<FloorHistogram>()->findChild<QListWidget*>();
        editor.viewpoint.setSeed({5000});
        DungeonDriver::click(list->viewport(), {30, 5});
        QVERIFY(editor.viewpoint.seed() == failing.front());
        QVERIFY(editor.control(monsterCount)->hasFocus());
    }

    void aDesignErrorIsNamedInEveryTab() {
        DungeonDriver editor(test::minimalProject({"zones.cellars.width=3"}));
        for (const int tab : {1, 2, 0}) {
            editor.clickTab(tab);
            editor.goTo("zones.cellars.height");
            DungeonDriver::click(editor.shown<QPushButton>("goToField"));
            QVERIFY(editor.control("zones.cellars.width")->hasFocus());
        }
    }

    void makeEditableIsOneStepAndShowsTheLevel() {
        DungeonDriver editor;
        const auto* screen = editor.shown<DungeonScreen>();
        const Terrain terrain = editor.shown<MapView>()->map().picture().terrain;
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_M, [](QDialog&) {}));
        QCOMPARE(editor.steps(), 0);
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_M, [&](QDialog& dialog) {
            editor.type("first");
            DungeonDriver::click(dialog.findChild<QCheckBox*>(), {6, 8});
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.steps(), 1);
        QVERIFY(editor.document.rules()->problems().empty());
        QVERIFY(buildFloor(*editor.document.rules(), {77}, 1)->terrain == terrain);
        QVERIFY(editor.shown<Screen>()->edits({"levels"}));
        QVERIFY(std::ranges::none_of(screen->findChild<FloorPreview*>()->menuActions(),
                                     &QAction::isEnabled));

        editor.goTo("zones.cellars");
        DungeonDriver::click(editor.shown<QWidget>("makeEditable"));
        QVERIFY(editor.shown<Screen>()->edits({"levels"}));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(screen->isVisible());
        QVERIFY(!editor.document.project().levels.find("first"));
        QVERIFY(!editor.document.rules()->atDepth(1)->level);
    }
};

FROSTLINE_TEST(DungeonScreenTest)
#include "dungeon_screen_test.moc"
