#include "core/base/words.h"
#include "core/levels/level_fixes.h"
#include "core/reachability/blueprint.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

namespace {

/// Rows are separated by `/`, and `X` is wall.
Level levelFrom(std::string rows, LevelKind kind = LevelKind::Level) {
    std::ranges::replace(rows, 'X', letterOf(Tile::Wall));
    Level level;
    level.kind = kind;
    level.rows = split(rows, '/');
    return level;
}

std::optional<Problem> firstFixable(const Level& level) {
    for (const Problem& problem : readBlueprint(level, "x").problems) {
        if (fixFor(problem)) {
            return problem;
        }
    }
    return std::nullopt;
}

std::string fixedOnce(const std::string& rows, LevelKind kind = LevelKind::Level) {
    const Level level = levelFrom(rows, kind);
    const Result<Level> fixed = withFix(level, *firstFixable(level));
    std::string text = fixed ? join(fixed->rows, "/") : std::string(fixed.problem().kind.code);
    std::ranges::replace(text, letterOf(Tile::Wall), 'X');
    return text;
}

} // namespace

class LevelFixesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFixDoesWhatItSays() {
        QCOMPARE(fixedOnce(".X..>"), ".X<.>");
        QCOMPARE(fixedOnce(".<..."), ".<..>");
        QCOMPARE(fixedOnce("<.<>"), "<..>");
        QCOMPARE(fixedOnce("<X~.>"), "<...>");
        QCOMPARE(fixedOnce("<..A>"), "<.aA>");
        QCOMPARE(fixedOnce("<..Aa>"), "<.aA.>");
        QCOMPARE(fixedOnce("<氷 ?>"), "<X X>");
        QCOMPARE(fixedOnce("?<", LevelKind::Vault), "?.");
        QCOMPARE(fixedOnce("XXXX/X..X/XXXX", LevelKind::Vault), "X.XX/X..X/XXXX");
        QCOMPARE(fixedOnce("<A>"), "no_room");
    }

    void aCorridorLeadsRoundNoLockAndKeepsTheBorder() {
        // The shortest way from the stairs would go through the room behind the lock.
        const Level level = levelFrom("XXXXXXXXX/X<A..X>XX/X.XXXXXXX/X.XXXXXXX/XXXXXXXXX");
        const Problems problems = readBlueprint(level, "x").problems;
        const auto stairs = std::ranges::find(problems, std::optional(Point{6, 1}), &Problem::cell);
        QCOMPARE(withFix(level, *stairs)->rows,
                 levelFrom("XXXXXXXXX/X<A..X>XX/X.XXXX.XX/X......XX/XXXXXXXXX").rows);
    }

    void placementsAndWaypointsMoveOutOfWalls() {
        Level level = levelFrom("<..X/.>XX");
        level.monsters.edit("3,0") = {"rat", {"9,9", "oops"}};
        level.items.edit("3,1") = {"pie"};
        level.items.edit("0,1") = {""};
        QVERIFY(
            std::string_view(firstFixable(level)->kind.sentence).ends_with("outside the level."));
        while (const std::optional<Problem> problem = firstFixable(level)) {
            level = *withFix(level, *problem);
        }
        QVERIFY(readBlueprint(level, "x").problems.empty());
        QCOMPARE(level.monsters.find("2,0")->patrol, std::vector<std::string>{"2,0"});
        QVERIFY(level.items.size() == 1 && level.items.find("1,0")->item == "pie");
    }

    void fixAfterFixMendsAnyLevelThatHasRoom() {
        RandomStream stream({3}, Purpose::Preview);
        int mended = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const LevelKind kind = trial % 3 == 0 ? LevelKind::Vault : LevelKind::Level;
            std::string rows;
            for (int cell = stream.below(140); cell > 0; --cell) {
                rows +=
                    cell % 12 == 0
                        ? '/'
                        : stream.pick(std::string(stream.below(8) == 0 ? "<>abcABC+~? z" : "X.."));
            }
            Result<Level> level = levelFrom(rows, kind);
            for (int fixes = 0; level && firstFixable(*level); ++fixes) {
                QVERIFY2(fixes < 100, rows.c_str());
                level = withFix(*level, *firstFixable(*level));
            }
            QVERIFY2(!level || readBlueprint(*level, "x").problems.empty(), rows.c_str());
            mended += level ? 1 : 0;
        }
        QVERIFY(mended > 250);
    }
};

FROSTLINE_TEST(LevelFixesTest)
#include "level_fixes_test.moc"
