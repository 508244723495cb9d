#include "editor/forms/controls.h"
#include "editor/screens/common/palette.h"
#include "editor/screens/common/zone_menu.h"
#include "editor/screens/plans/plan_canvas.h"
#include "editor/screens/plans/plan_floors.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/charts/heat_map.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr const char* denThatVaries =
    R"(levels.den={"kind": "vault", "rows": ["####", "#.1+", "####"], "groups": {"1": {"chance": 0.8}}})";

QPoint middleOf(const PlanCanvas& canvas, const std::string& room) {
    return canvas.picture().boxOf(room).center().toPoint();
}

void drag(PlanCanvas* canvas, QPoint from, QPoint to) {
    QTest::mousePress(canvas, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &move);
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
    QCoreApplication::processEvents();
}

void clickTile(EditorDriver& editor, int row) {
    auto* tiles = editor.shown<QListWidget>("tilePalette");
    QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {},
                      tiles->visualItemRect(tiles->item(row)).center());
    QCoreApplication::processEvents();
}

QList<QAction*> zoneActions(EditorDriver& editor) {
    QMenu* menu = editor.shown<QToolButton>("addToZone")->defaultAction()->menu();
    emit menu->aboutToShow();
    return menu->actions();
}

} // namespace

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanIsDrawnCheckedAndGivenToAZone() {
        EditorDriver editor(minimalProject());
        editor.goTo("plans");
        QVERIFY(editor.answer(Qt::Key_Insert, [](QDialog& dialog) { dialog.accept(); }));
        auto* canvas = editor.shown<PlanCanvas>();
        drag(canvas, canvas->picture().handleOf("entry").center().toPoint(),
             middleOf(*canvas, "entry") + QPoint(120, -90));
        QTest::mouseClick(canvas, Qt::LeftButton, {},
                          (middleOf(*canvas, "entry") + middleOf(*canvas, "exit")) / 2);
        clickTile(editor, 12);
        QCOMPARE(editor.shown<QLabel>("planMessage")->text(),
                 "p1: No room has a key or a lever for lock A.");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, middleOf(*canvas, "room1"));
        clickTile(editor, 6);
        QVERIFY(editor.document.rules()->problems().empty());
        QTRY_VERIFY(editor.shown<PlanFloors>()->firstLayout() != nullptr &&
                    editor.shown<PlanFloors>()->firstLayout()->rooms.size() == 3);
        QCOMPARE(editor.steps(), 4);
        zoneActions(editor).front()->trigger();
        editor.press(Qt::Key_F7);
        QVERIFY(editor.window.isPlaying() &&
                editor.value("zones.cellars.generator") == Leaf(std::string("plan")));
    }

    void theVariationThatFailsComesFirst() {
        EditorDriver editor(minimalProject({denThatVaries}));
        editor.goTo("levels.den.groups.1.chance");
        QVERIFY(editor.shown<QLabel>("variationSummary")
                    ->text()
                    .startsWith("Variations: 2. Those that cannot be finished: 1."));
        QCOMPARE(editor.shown<QSplitter>("variations")->findChild<QListWidget*>()->item(0)->text(),
                 "20.0%\nWall: 1");
        QVERIFY(QTest::qWaitForWindowActive(&editor.window));
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Period, Qt::Key_3, Qt::Key_Return}) {
            QTest::keyClick(QApplication::focusWidget(), key);
        }
        QTRY_VERIFY(editor.document.project().levels.find("den")->groups.find("1")->chance ==
                    Chance::percent(30));
    }

    void aLevelIsAddedToAZoneFromItsOwnScreen() {
        EditorDriver editor(minimalProject({R"(levels.hall={"rows": ["<.>"]})"}));
        editor.goTo("levels.hall");
        zoneActions(editor).front()->menu()->actions().front()->trigger();
        QVERIFY(editor.value("zones.cellars.levels.hall") == Leaf(1));
    }

    void weightsAreSearchedForAddedTogetherCopiedAndPasted() {
        EditorDriver editor(withAssignments(sampleProject(), {"zones.cellars.loot.table={}"}));
        editor.goTo("zones.cellars.loot.table");
        QVERIFY(editor.answer(Qt::Key_Insert, [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("potion of");
            dialog.findChild<QDialogButtonBox*>()->buttons().back()->click();
            dialog.accept();
        }));
        const Table<Curve> potions = editor.document.project().zones.find("cellars")->loot.table;
        QVERIFY(potions.size() > 2 && potions.find("healing") && !potions.find("bread") &&
                editor.steps() == 1);
        editor.goTo("zones.cellars.loot.table");
        editor.press(Qt::CTRL | Qt::Key_C);
        QGuiApplication::clipboard()->setText(
            "id\tweight\r\n" + QGuiApplication::clipboard()->text() + " Bread\t1: 8, 5: 2\r\n");
        editor.goTo("enemies.rat.drops.table");
        editor.press(Qt::CTRL | Qt::Key_V);
        const Table<Curve>& drops = editor.document.project().enemies.find("rat")->drops.table;
        QVERIFY(drops.find("healing") && drops.find("bread")->at(5) == 2);
    }
};

FROSTLINE_TEST(ShapingTest)
#include "shaping_test.moc"
