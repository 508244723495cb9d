#include "core/content/level_cells.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "editor/document/entry_edits.h"
#include "tests/editor/screens/levels/painter_driver.h"
#include "tests/support/test_registry.h"

#include <QClipboard>
#include <QDialog>
#include <QRandomGenerator>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using namespace frostline::test;

class PaintingTest : public QObject {
    Q_OBJECT

    static void useAtRandom(PainterDriver& editor, QRandomGenerator& random) {
        const QKeyCombination tools[] = {Qt::Key_B, Qt::Key_L, Qt::Key_P, Qt::SHIFT | Qt::Key_P,
                                         Qt::Key_F, Qt::Key_E, Qt::Key_I, Qt::Key_R,
                                         Qt::Key_S, Qt::Key_W};
        const QKeyCombination edits[] = {Qt::Key_Z,
                                         Qt::SHIFT | Qt::Key_Z,
                                         Qt::Key_X,
                                         Qt::Key_Y,
                                         Qt::Key_Delete,
                                         Qt::CTRL | Qt::Key_X,
                                         Qt::CTRL | Qt::Key_V,
                                         Qt::CTRL | Qt::Key_Z};
        const auto anyCell = [&] {
            const Rect bounds = boundsOf(editor.level());
            const int x = random.bounded(bounds.width());
            return Point{x, random.bounded(bounds.height())};
        };
        if (const int brush = random.bounded(16); brush < 8) {
            editor.pickTile("#.+~<>aA"[brush]);
        } else if (brush < 12) {
            brush < 10 ? editor.pick("enemies", "rat") : editor.pick("items", "bread");
        }
        editor.press(tools[random.bounded(10)]);
        const Point from = anyCell();
        editor.buttonDown(from);
        editor.moveTo(anyCell());
        if (random.bounded(6) == 0) {
            editor.press(edits[random.bounded(8)]);
        }
        editor.buttonUp(anyCell());
        if (random.bounded(2) == 0) {
            editor.press(edits[random.bounded(8)]);
        }
    }

private slots:
    void aDragPastTheEdgeScrollsToTheLevelsOwn() {
        PainterDriver editor;
        editor.pickTile('~');
        editor.moveTo({2, 2});
        for (int step = 0; step < 4; ++step) {
            editor.canvas->zoomIn();
        }
        const int edge = editor.canvas->width();
        QVERIFY(editor.canvas->positionOf({9, 2}).x() > edge + 100);
        editor.buttonDown({2, 2});
        editor.send(QEvent::MouseMove, {edge + 40, editor.canvas->positionOf({2, 2}).y()},
                    Qt::NoButton);
        QTRY_VERIFY(editor.canvas->positionOf({10, 2}).x() < edge);
        editor.buttonUp({9, 2});
        QCOMPARE(editor.rows()[2].substr(2, 8), "~~~~~~~~");
        QCOMPARE(editor.steps(), 1);
    }

    void aStampOfWhatHasBeenRenamedIsPutAway() {
        PainterDriver editor;
        editor.pick("enemies", "rat");
        renameEntry(editor.document, {"enemies", "rat"}, "mouse");
        editor.click({2, 2});
        QVERIFY(editor.level().monsters.empty());
    }

    void monstersAndItemsNeverReplaceATile() {
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_L, Qt::Key_P, Qt::Key_F}) {
            PainterDriver editor;
            editor.press(tool);
            editor.pick("items", "bread");
            editor.click({9, 3});
            QCOMPARE(editor.steps(), 0);
            QTRY_VERIFY(editor.status("levelMessage").contains("only on plain floor"));
            editor.pick("enemies", "rat");
            editor.drag({4, 2}, {10, 2});
            QCOMPARE(editor.rows(), twoRooms().rows);
            QVERIFY(editor.level().monsters.find("4,2") && !editor.level().monsters.find("5,2"));
        }
    }

    void aFastDragHasNoGapsAndIsOneNamedStep() {
        PainterDriver editor;
        editor.pickTile('~');
        editor.drag({2, 1}, {8, 1});
        QCOMPARE(editor.rows()[1], "#<~~~~~~~.#");
        QCOMPARE(editor.document.history().undoText(), "Paint in Hall");
        editor.drag({8, 1}, {2, 1});
        QCOMPARE(editor.steps(), 1);

        editor.buttonDown({8, 3}, Qt::LeftButton, Qt::ShiftModifier);
        editor.buttonUp({2, 3});
        QCOMPARE(editor.rows()[2], "#.~..+....#");
        QCOMPARE(editor.rows()[3], "#.~..#...>#");
    }

    void escapeCancelsAStroke() {
        PainterDriver editor;
        const QColor wall = editor.colourAt({3, 0});
        editor.buttonDown({2, 0});
        editor.moveTo({4, 0});
        QVERIFY(editor.colourAt({3, 0}) != wall);
        editor.press(Qt::Key_Escape);
        editor.buttonUp({6, 0});
        QCOMPARE(editor.colourAt({3, 0}), wall);
        QCOMPARE(editor.steps(), 0);
    }

    void shapesKeepOnlyTheirLastSize() {
        PainterDriver editor;
        editor.pickTile('~');
        editor.press(Qt::SHIFT | Qt::Key_P);
        editor.buttonDown({2, 1});
        editor.moveTo({9, 4});
        editor.buttonUp({4, 3});
        editor.press(Qt::Key_P);
        editor.drag({8, 2}, {7, 1});
        editor.press(Qt::Key_L);
        editor.drag({0, 4}, {2, 4});
        editor.pickTile('+');
        editor.press(Qt::Key_F);
        editor.click({6, 1});
        QCOMPARE(editor.rows(),
                 (Rows{"###########", "#<~~~#+~~.#", "#.~.~++~~.#", "#.~~~#+++>#", "~~~########"}));
        QCOMPARE(editor.steps(), 4);
    }

    void theRightButtonPicksAndTakesAStampThatTurns() {
        PainterDriver editor;
        editor.click({1, 1}, Qt::RightButton);
        editor.click({2, 3});
        editor.drag({4, 2}, {6, 2}, Qt::RightButton);
        editor.press(Qt::Key_Z);
        editor.click({7, 1});
        QCOMPARE(editor.rows(),
                 (Rows{"#######.###", "#....#.+..#", "#....+....#", "#.<..#...>#", "###########"}));
        QCOMPARE(editor.steps(), 2);
    }

    void entitiesArePlacedDraggedGivenAPatrolAndErased() {
        PainterDriver editor;
        editor.pick("enemies", "rat");
        editor.click({2, 2});
        editor.press(Qt::Key_S);
        editor.drag({2, 2}, {7, 2});
        editor.drag({9, 3}, {9, 1});
        QCOMPARE(editor.rows()[1], "#<...#...>#");
        editor.press(Qt::Key_W);
        for (const Point cell : {Point{7, 2}, {6, 1}, {8, 3}, {6, 3}, {8, 3}}) {
            editor.click(cell);
        }
        QCOMPARE(editor.level().monsters.find("7,2")->patrol, (Rows{"6,1", "6,3"}));

        editor.press(Qt::Key_E);
        editor.buttonDown({7, 2});
        editor.moveTo({8, 2});
        editor.buttonUp({7, 2});
        QVERIFY(editor.level().monsters.empty());
        QCOMPARE(editor.rows()[2], "#....+..#.#");
    }

    void aSelectionMovesAndIsCutAndPastedWithItsEntities() {
        Level hall = twoRooms();
        hall.items.edit("2,1") = {"bread"};
        PainterDriver editor(hall);
        editor.press(Qt::Key_R);
        editor.drag({1, 1}, {2, 1});
        editor.drag({1, 1}, {2, 3});
        QVERIFY(editor.rows()[1] == "###..#....#" && editor.rows()[3] == "#.<..#...>#");
        editor.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(QGuiApplication::clipboard()->text(), "<.\n");
        QVERIFY(editor.level().items.empty());
        editor.press(Qt::CTRL | Qt::Key_V);
        editor.click({7, 1});
        QCOMPARE(editor.rows()[1], "###..#.<..#");
        QCOMPARE(editor.level().items.find("8,1")->item, "bread");
        QCOMPARE(editor.steps(), 3);
    }

    void textFromElsewhereIsPastedOrRefusedWithItsPlace() {
        PainterDriver editor;
        QGuiApplication::clipboard()->setText("~.\r\n.x");
        editor.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(editor.status("levelMessage").contains("line 2", Qt::CaseInsensitive));
        QGuiApplication::clipboard()->setText("~?~\r\n");
        editor.press(Qt::CTRL | Qt::Key_V);
        editor.click({5, 2});
        QCOMPARE(editor.rows()[2], "#...~+~...#");
    }

    void theKeysAlonePaint() {
        PainterDriver editor;
        editor.pickTile('~');
        editor.goTo("levels.hall.rows.2,3");
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Up);
        editor.press(Qt::Key_Up);
        QTest::keyPress(editor.canvas, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyPress(editor.canvas, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyRelease(editor.canvas, Qt::Key_Shift);
        QVERIFY(editor.rows()[1] == "#<~~~#....#" && editor.rows()[3] == "#.~..#...>#");
        QCOMPARE(editor.steps(), 2);
    }

    void resizingKeepsTheCellsAtTheAnchor() {
        PainterDriver editor;
        QVERIFY(editor.answer(Qt::SHIFT | Qt::Key_R, [&](QDialog& dialog) {
            editor.type("13");
            QTest::mouseClick(dialog.findChildren<QToolButton*>().at(2), Qt::LeftButton);
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.rows()[1], "###<...#....#");
        QCOMPARE(editor.steps(), 1);
    }

    void morePlacementsThanAFileCanHoldAreRefused() {
        PainterDriver editor({.rows = Rows(101, std::string(101, '.'))});
        editor.pick("items", "bread");
        editor.press(Qt::Key_F);
        editor.click({50, 50});
        QVERIFY(editor.status("levelMessage").contains("at most"));
        QCOMPARE(editor.steps(), 0);
    }

    void undoingRandomToolUseRestoresTheFile() {
        Level hall = twoRooms();
        hall.rows.insert(hall.rows.end(), {" #", "", "#é x"});
        hall.monsters.edit("3,2") = {"rat", {"2,2", "nowhere"}};
        hall.items.edit("0,0") = {"bread"};
        PainterDriver editor(hall);
        const std::string before = writeProject(editor.document.project());
        QRandomGenerator random(7);
        for (int use = 0; use < 80; ++use) {
            useAtRandom(editor, random);
        }
        const std::string after = writeProject(editor.document.project());
        QVERIFY(editor.steps() > 40 && after != before && readProject(after));

        const int done = editor.document.history().index();
        for (int step = 0; step < done; ++step) {
            editor.document.undo();
        }
        QVERIFY(writeProject(editor.document.project()) == before);
        for (int step = 0; step < done; ++step) {
            editor.document.redo();
        }
        QVERIFY(writeProject(editor.document.project()) == after);
    }
};

FROSTLINE_TEST(PaintingTest)
#include "painting_test.moc"
