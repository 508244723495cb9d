#include "core/run/career.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments unlocks() {
    return {
        R"(items.pie={"kind": "food"})",
        R"(unlocks.cook={"earned_by": "runs", "at_least": 2, "items": {"pie": 2}, "deck": {"step": 3}})",
        R"(unlocks.diver={"earned_by": "depth", "at_least": 3, "items": {"pie": 1}})"};
}

/// It has no stairs, and its right half is walled off.
Assignments unfinishedLevel() {
    return {R"(levels.draft={"rows": ["<.~.."], "monsters": {"4,0": {"enemy": "rat"}}})"};
}

std::string_view codeOf(const Assignments& edits, const StartOptions& options) {
    const Result<Start> start = Start::prepare(minimalRules(edits), options);
    return start ? "" : start.problem().kind.code;
}

} // namespace

class StartTest : public QObject {
    Q_OBJECT

private slots:
    void unlocksAddToTheKitAndLeaveTheFloorAlone() {
        const auto rules = minimalRules(unlocks());
        const Session plain(rules, 1);
        const Session unlocked(rules, 1, {.unlocks = {"diver", "cook", "cook"}});
        QCOMPARE(unlocked.state().deck.size(), plain.state().deck.size() + 3);
        QCOMPARE(unlocked.state().pack.countOf(*rules->items.find("pie")), 3);
        QCOMPARE(plain.state().pack.countOf(*rules->items.find("pie")), 0);
        QVERIFY(unlocked.state().floor->terrain == plain.state().floor->terrain);
    }

    void aFaultyUnlockStopsOnlyTheRunsThatUseIt() {
        const Assignments faulty = unlocks() + Assignments{"unlocks.cook.deck.nothing=1"};
        QCOMPARE(codeOf(faulty, {.unlocks = {"diver"}}), "");
        QCOMPARE(codeOf(faulty, {.unlocks = {"cook"}}), "unknown_id");
        QCOMPARE(codeOf(faulty, {.unlocks = {"nobody"}}), "unknown_id");
        QCOMPARE(codeOf(unlocks(), {.kit = Kit{{{"step", 199}}}, .unlocks = {"cook"}}),
                 "bad_start");
    }

    void anUnlockBelowTheLastDepthGetsAWarning() {
        const auto problemsAt = [](int depth) {
            return minimalRules({R"(unlocks.x={"at_least": )" + std::to_string(depth) + "}"})
                ->problems();
        };
        const int last = minimalRules()->lastDepth();
        QVERIFY(problemsAt(last).empty());
        QCOMPARE(problemsAt(last + 1).at(0).kind.code, "unearnable_unlock");
    }

    void aCareerEarnsWhatItHasReached() {
        const Project project = minimalProject(unlocks());
        Career career;
        career.add({.outcome = Outcome::Victory, .depth = 3, .battlesWon = 4}, Scoring());
        QCOMPARE(unlocksEarned(project, career), std::vector<std::string>{"diver"});
        career.add({.outcome = Outcome::Death, .depth = 1, .battlesWon = 1}, Scoring());
        QCOMPARE(career, (Career{2, 1, 5, 3, 1340}));
        QCOMPARE(unlocksEarned(project, career), (std::vector<std::string>{"cook", "diver"}));
    }

    void aLevelThatCannotBeFinishedStartsAtAnyPassableCell() {
        const auto rules = minimalRules(unfinishedLevel());
        QCOMPARE(Session(rules, 1, {.level = "draft"}).state().floor->player, Point(0, 0));
        Session run(rules, 1, {.depth = 2, .level = "draft", .cell = Point{3, 0}});
        QCOMPARE(run.state().floor->player, Point(3, 0));
        QCOMPARE(run.state().floor->monsters.size(), 1U);
        QCOMPARE(run.apply(Descend{}), Refusal::NotOnStairs);

        QCOMPARE(codeOf(unfinishedLevel(), {.level = "draft", .cell = Point{2, 0}}), "bad_start");
        QCOMPARE(codeOf(unfinishedLevel(), {.level = "draft", .cell = Point{9, 9}}), "bad_start");
        QCOMPARE(codeOf(unfinishedLevel(), {.cell = Point{0, 0}}), "bad_start");
        QCOMPARE(codeOf(unfinishedLevel(), {.level = "daft"}), "unknown_id");
        QCOMPARE(codeOf(unfinishedLevel() + Assignments{"enemies.rat.hp=0"}, {.level = "draft"}),
                 "out_of_range");
    }

    void aFaultyLevelIsNeverReachedByTheStairs() {
        const Assignments edits = {R"(levels.draft={"rows": ["<>~."]})",
                                   "zones.cellars.levels.draft=2"};
        QCOMPARE(codeOf(edits, {}), "unreachable_cells");
        Session run(minimalRules(edits), 1, {.level = "draft", .cell = Point{1, 0}});
        QCOMPARE(run.apply(Descend{}), Refusal::FloorFailed);
    }
};

FROSTLINE_TEST(StartTest)
#include "start_test.moc"
