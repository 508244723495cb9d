#include "core/content/level_edits.h"
#include "core/content/project_writer.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using Rows = std::vector<std::string>;

class LevelEditsTest : public QObject {
    Q_OBJECT

    /// A rat at 1,1 that walks to 2,1 and 4,1, and bread at 2,1.
    static Level guardedHall() {
        Level level{.rows = {"######", "#....>", "#<####"}};
        level.monsters.edit("1,1") = {"rat", {"2,1", "4,1"}};
        level.items.edit("2,1") = {"bread"};
        return level;
    }

    static std::string written(const Level& level) {
        Project project;
        project.levels.edit("level") = level;
        return writeProject(project);
    }

    static void paint(Level& level, const char* letter, const std::vector<Point>& cells) {
        paintCells(level, {.rows = {letter}}, cells, {});
    }

private slots:
    void everyLineIsAShortestWalkInStraightSteps() {
        for (const Point to : cellsIn({-6, -6, 6, 6})) {
            const std::vector<Point> cells = lineCells({}, to);
            QCOMPARE(std::ssize(cells), std::abs(to.x) + std::abs(to.y) + 1);
            QVERIFY(cells.front() == Point() && cells.back() == to);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                QCOMPARE(squaredDistance(cells[index - 1], cells[index]), 1);
            }
        }
    }

    void paintingLeavesAloneWhatItDoesNotChange() {
        Level level{.rows = {"# ", "#...#", "", " ."}};
        paint(level, "#", {{1, 0}, {4, 0}, {2, 2}, {9, 1}, {-1, 1}});
        QCOMPARE(level.rows, (Rows{"# ", "#...#", "", " ."}));
        paint(level, "~", {{3, 3}});
        QCOMPARE(level.rows, (Rows{"# ", "#...#", "", " .#~"}));
    }

    void paintingOverPartOfACharacterLeavesText() {
        Level level{.rows = {"#é#", "#é#"}};
        paint(level, ".", {{1, 0}});
        QCOMPARE(level.rows, (Rows{"#.*#", "#é#"}));
        QCOMPARE(reoriented(level, Reorientation::LeftToRight).rows, (Rows{"#*.#", "#**#"}));
    }

    void thereIsOneStartHoweverManyArePainted() {
        Level level = guardedHall();
        paint(level, "<", {{3, 1}, {4, 1}});
        QCOMPARE(level.rows, (Rows{"######", "#...<>", "#.####"}));
    }

    void aFillStopsAtCornersAndAtItsLimit() {
        const Level level{.rows = {"..#.", "..#.", "##.."}};
        QCOMPARE(cellsJoinedTo(level, {0, 0}, boundsOf(level)).size(), 4U);
        QCOMPARE(cellsJoinedTo(level, {0, 0}, {0, 0, 3, 0}).size(), 2U);
        QVERIFY(cellsJoinedTo(level, {-1, 0}, boundsOf(level)).empty());
    }

    void placementsAndWaypointsTurnWithTheirCells() {
        const Level turned = reoriented(guardedHall(), Reorientation::Clockwise);
        QCOMPARE(turned.rows, (Rows{"###", "<.#", "#.#", "#.#", "#.#", "#>#"}));
        QCOMPARE(turned.monsters.find("1,1")->patrol, (Rows{"1,2", "1,4"}));
        QVERIFY(turned.items.find("1,2"));
        QCOMPARE(written(reoriented(turned, Reorientation::Anticlockwise)), written(guardedHall()));
        QCOMPARE(written(reoriented(turned, Reorientation::Clockwise)),
                 written(reoriented(reoriented(guardedHall(), Reorientation::LeftToRight),
                                    Reorientation::TopToBottom)));
    }

    void aMovedAreaTakesOnlyItsOwnWaypointsAndCoversWhatWasThere() {
        Level level = guardedHall();
        level.items.edit("4,0") = {"apron"};
        moveArea(level, {1, 1, 2, 1}, {3, 0});
        QCOMPARE(level.rows, (Rows{"###..#", "###..>", "#<####"}));
        QCOMPARE(level.monsters.find("3,0")->patrol, (Rows{"4,0", "4,1"}));
        QCOMPARE(level.items.size(), 1U);
        QCOMPARE(level.items.find("4,0")->item, "bread");
    }

    void aTurnedAreaStaysInsideTheLevelOrIsRefused() {
        Level level = guardedHall();
        QVERIFY(!reorientArea(level, {1, 1, 4, 1}, Reorientation::Clockwise));
        QCOMPARE(written(level), written(guardedHall()));
        QVERIFY(reorientArea(level, {0, 2, 2, 2}, Reorientation::Clockwise) == (Rect{1, 0, 1, 2}));
        QCOMPARE(level.rows, (Rows{"######", "#<...>", "######"}));
    }

    void resizingDropsWhatFallsOutsideAndAVaultGrowsByKeptCells() {
        Level level = guardedHall();
        level.kind = LevelKind::Vault;
        const Level smaller = resized(level, {-1, 1, 2, 1});
        QCOMPARE(smaller.rows, Rows{"?#.."});
        QCOMPARE(smaller.monsters.find("2,0")->patrol, Rows{"3,0"});
        QVERIFY(resized(level, {3, 0, 5, 2}).monsters.empty());
    }

    void aPastedPieceBringsItsPlacementsAndItsKeptCellsChangeNothing() {
        Level level = guardedHall();
        pastePiece(level, pieceOf(level, {1, 1, 2, 1}), {2, 0});
        QCOMPARE(level.monsters.find("2,0")->patrol, (Rows{"3,0", "5,0"}));
        QVERIFY(level.items.find("3,0") && level.monsters.find("1,1"));
        pastePiece(level, {.rows = {"?~"}}, {4, 1});
        QCOMPARE(level.rows, (Rows{"##..##", "#....~", "#<####"}));
    }

    void anEntityNeverMovesOntoAnother() {
        Level level = guardedHall();
        QVERIFY(!moveEntity(level, {1, 2}, {5, 1}) && !moveEntity(level, {1, 2}, {1, 1}));
        QVERIFY(!moveEntity(level, {1, 1}, {6, 1}) && !moveEntity(level, {3, 1}, {4, 1}));
        QVERIFY(moveEntity(level, {1, 1}, {3, 1}) && moveEntity(level, {1, 2}, {1, 1}));
        QCOMPARE(level.rows, (Rows{"######", "#<...>", "#.####"}));
        QCOMPARE(level.monsters.find("3,1")->patrol, (Rows{"2,1", "4,1"}));
    }

    void cuttingTurningAndPastingLosesNoWaypoint() {
        Level level = guardedHall();
        const Level piece = pieceOf(level, {1, 1, 2, 1});
        clearArea(level, {1, 1, 2, 1});
        pastePiece(level, piece, {1, 1});
        QCOMPARE(written(level), written(guardedHall()));
        pastePiece(level, reoriented(piece, Reorientation::LeftToRight), {1, 1});
        QCOMPARE(level.monsters.find("2,1")->patrol, (Rows{"1,1", "-1,1"}));
    }
};

FROSTLINE_TEST(LevelEditsTest)
#include "level_edits_test.moc"
