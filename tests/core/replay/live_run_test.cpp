#include "core/bots/bot.h"
#include "core/content/references.h"
#include "core/replay/live_run.h"
#include "core/replay/replay_reader.h"
#include "core/run/state_description.h"
#include "tests/support/drawn_run.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

LiveRun begun(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options = {},
              std::uint64_t seed = 1) {
    EventLog log;
    return *LiveRun::begin(*Start::prepare(rules, options), {seed}, {}, log);
}

bool give(LiveRun& run, const Command& command) {
    EventLog log;
    return std::holds_alternative<std::string>(run.apply(command, log));
}

void letBotPlay(LiveRun& run, int commands) {
    Bot bot(BotKind::Greedy, run.game().state().seed);
    while (commands-- > 0 && !run.game().state().isOver() &&
           give(run, bot.nextCommand(PlayerView(run.game())))) {
    }
}

/// Empty if the recording, as a file, plays to the very game that is on show.
std::string faultOfRecording(const LiveRun& run) {
    const Result<ReplayFile> file = readReplay(writeReplay(run.recording().replay()));
    EventLog log = EventLog::silent();
    const Result<Verification> verified = file ? verify(file->replay, log) : file.problem();
    if (!verified || verified->divergence) {
        return std::string(
            (verified ? verified->divergence->problem : verified.problem()).kind.code);
    }
    return stateHash(verified->game) == stateHash(run.game()) ? "" : "another state";
}

int hpOf(const LiveRun& run) {
    return run.game().state().hero.actor.hp;
}

PlayPage firstPage(const LiveRun& run) {
    return {run.game().state().battle->piles.hand.front()};
}

Project withRandomEdit(const Project& project, RandomStream& stream) {
    const int kind = stream.below(8);
    if (kind > 1) {
        const std::vector<Path> leaves = playedLeavesOf(project);
        return withRandomLeaf(project, leaves[stream.below(static_cast<int>(leaves.size()))],
                              stream);
    }
    const std::array tables = {"enemies", "pages",   "items",   "statuses", "gems",
                               "hazards", "objects", "choices", "counters"};
    const Path table{tables[stream.below(static_cast<int>(tables.size()))]};
    const std::vector<std::string> ids = Node(project).at(table).keys();
    if (ids.empty()) {
        return project;
    }
    const std::string& id = ids[stream.below(static_cast<int>(ids.size()))];
    return kind == 0 ? withDeleted(project, table / id)
                     : withRenamed(project, table / id, "a" + id);
}

/// Gives whether it was an edit that the run took in.
bool doSomething(LiveRun& run, RandomStream& stream) {
    const int kind = stream.below(10);
    if (kind < 3) {
        letBotPlay(run, 1 + stream.below(kind == 0 ? 4 : 60));
    } else if (kind == 3) {
        // It may be refused, since the rules may have lost what the run had then.
        static_cast<void>(run.seek(stream.below(run.length() + 1)));
    } else if (kind == 4 && run.mayTakeBack()) {
        run.takeBack();
    } else if (kind == 4 && run.isFloorOutdated()) {
        static_cast<void>(run.enterFloorAnew());
    } else {
        return static_cast<bool>(
            run.changeRules(compile(withRandomEdit(run.rules()->project, stream))));
    }
    return false;
}

} // namespace

class LiveRunTest : public QObject {
    Q_OBJECT

private slots:
    void theLogAndTheWayForwardOutliveAnEdit() {
        LiveRun run = begun(compile(minimalProject()));
        while (run.game().state().battlesWon == 0 || run.game().state().battle) {
            letBotPlay(run, 1);
        }
        const auto countsOfLog = [&] {
            std::array<int, 2> counts{};
            run.forRecentEvents([&](const LoggedEvent& logged, const Ruleset&) {
                ++counts[std::holds_alternative<event::BattleStarted>(logged.event) ? 1 : 0];
            });
            return counts;
        };
        const int end = run.position();
        const auto whole = countsOfLog();
        QVERIFY(run.seek(end - 1));
        const auto inBattle = countsOfLog();
        QVERIFY(run.changeRules(compile(minimalProject({"score.victory=7"}))));
        QCOMPARE(countsOfLog(), inBattle);
        const Result<Problems> losses = run.seek(end);
        QCOMPARE(losses->back().kind.code, "earlier_rules");
        QCOMPARE(countsOfLog(), whole);
    }

    void aBattleIsPlayedAgainOnTheNewNumbers() {
        LiveRun run = begun(minimalRules(duel("damage 1", "damage 3")), {.enemies = {"wisp"}});
        give(run, firstPage(run));
        give(run, EndRound{});
        give(run, EndRound{});
        QCOMPARE(hpOf(run), 54);
        QVERIFY(run.changeRules(minimalRules(duel("damage 5", "damage 7")))->empty());
        QCOMPARE(hpOf(run), 46);
        QCOMPARE(run.game().state().battle->foes[0].actor.hp, 35);
        QCOMPARE(run.game().state().battle->round, 3);
        QCOMPARE(faultOfRecording(run), "");
    }

    void undoingAnEditBringsBackTheCommandsThatItCut() {
        const Assignments design = duel("damage 1", "damage 3");
        LiveRun run = begun(minimalRules(design), {.enemies = {"wisp"}});
        for (int round = 0; round < 3; ++round) {
            give(run, EndRound{});
        }
        const std::uint64_t before = stateHash(run.game());
        const Problems losses = *run.changeRules(minimalRules(duel("damage 1", "damage 40")));
        QCOMPARE(losses.size(), 1);
        QCOMPARE(losses[0].arguments, (std::vector<std::string>{"2", "3"}));
        QCOMPARE(run.game().state().outcome, Outcome::Death);
        QVERIFY(run.changeRules(minimalRules(design))->empty());
        QCOMPARE(stateHash(run.game()), before);
    }

    void anErrorChangesNothing() {
        const auto rules = minimalRules(duel("damage 1", "damage 3"));
        LiveRun run = begun(rules, {.enemies = {"wisp"}});
        give(run, EndRound{});
        const Result<Problems> losses = run.changeRules(minimalRules(duel("damage 1", "damag 9")));
        QVERIFY(!losses && losses.problem().path.startsWith({"enemies", "wisp"}));
        QVERIFY(run.rules() == rules && give(run, EndRound{}));
        QCOMPARE(hpOf(run), 54);
    }

    void aBattleInTheDungeonOpensAgainFromItsExactState() {
        const Assignments design =
            drawnFloor({"<w>"}, {R"(enemies.wisp.traits.gust={"effects": "damage 5; freeze 3"})"});
        LiveRun run = begun(minimalRules(design));
        give(run, Wait{});
        const GameState opened = run.game().state();
        letBotPlay(run, 6);
        QVERIFY(run.changeRules(minimalRules(design + Assignments{"enemies.wisp.hp=77"})));
        QVERIFY(run.seek(*run.lastOpening()));
        const GameState& again = run.game().state();
        QCOMPARE(again.hero.actor.hp, opened.hero.actor.hp);
        QCOMPARE(again.hero.board.ice().cells(), opened.hero.board.ice().cells());
        QVERIFY(again.hero.board.gems().cells() == opened.hero.board.gems().cells());
        QVERIFY(again.battle->piles.hand == opened.battle->piles.hand);
        QVERIFY(again.battle->foes[0].row == opened.battle->foes[0].row);
        QCOMPARE(again.battle->foes[0].actor.hp, 77);
    }

    void anEditThatChangesNoRuleLeavesEveryStateAsItWas() {
        Project project = firstSample(inventions() + floorInventions());
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            LiveRun run = begun(compile(project), {}, seed);
            for (int step = 0; step < trials(30); ++step) {
                letBotPlay(run, 17);
                GameState before = run.game().state();
                project.name.en += '.';
                QVERIFY(run.changeRules(compile(project))->empty());
                before.commands = run.game().state().commands;
                QCOMPARE(stateText(run.game()), stateText(Game(run.game().sharedRules(), before)));
                QVERIFY(!run.isFloorOutdated());
            }
        }
    }

    void aFloorIsEnteredAnewOnlyOnRequest() {
        LiveRun run = begun(minimalRules(drawnFloor({"<...>"})));
        give(run, Move{Direction::East});
        QVERIFY(run.changeRules(minimalRules(drawnFloor({"<.....>"}))));
        QVERIFY(run.isFloorOutdated());
        QCOMPARE(run.game().state().floor->stairs, Point(4, 0));
        QVERIFY(run.enterFloorAnew() && !run.isFloorOutdated());
        QCOMPARE(run.game().state().floor->stairs, Point(6, 0));
        QCOMPARE(run.game().state().floor->player, Point(0, 0));
        QCOMPARE(faultOfRecording(run), "");
    }

    void stridesStopAtRoundsAndBattles() {
        LiveRun run = begun(minimalRules(drawnFloor({"<.w>"}, duel("damage 1", "damage 1"))));
        while (!run.game().state().battle) {
            give(run, Move{Direction::East});
        }
        const int opening = run.position();
        for (int round = 0; round < 2; ++round) {
            give(run, firstPage(run));
            give(run, EndRound{});
        }
        const std::uint64_t end = stateHash(run.game());
        QCOMPARE(run.positionBefore(Stride::Command), opening + 3);
        QCOMPARE(run.positionBefore(Stride::Round), opening + 2);
        QCOMPARE(run.positionBefore(Stride::Battle), opening);
        QVERIFY(run.seek(0));
        QCOMPARE(run.positionAfter(Stride::Battle), opening);
        QVERIFY(run.seek(run.length()));
        QCOMPARE(stateHash(run.game()), end);
        QVERIFY(run.seek(opening));
        give(run, EndRound{});
        QCOMPARE(run.length(), opening + 1);
        QCOMPARE(faultOfRecording(run), "");
    }

    void onlyAMoveThatRevealedNothingCanBeTakenBack() {
        const auto mayTakeBack = [](const std::string& page, const Assignments& more = {}) {
            LiveRun run = begun(minimalRules(duel(page, "damage 1") + more), {.enemies = {"wisp"}});
            return !run.mayTakeBack() && give(run, firstPage(run)) && run.mayTakeBack();
        };
        QVERIFY(mayTakeBack("damage 1; block 2"));
        QVERIFY(!mayTakeBack("damage 1", {"battle.take_back=false"}));
        QVERIFY(!mayTakeBack("draw 1"));
        QVERIFY(!mayTakeBack("damage 99"));
    }

    void randomEditsAtRandomMomentsLeaveARecordingThatVerifies() {
        const auto rules = compile(firstSample(inventions() + floorInventions()));
        int editsInBattle = 0;
        for (int seed = 0; seed < trials(10); ++seed) {
            RandomStream stream({static_cast<std::uint64_t>(seed)}, Purpose::Preview);
            LiveRun run = begun(rules, {.depth = 1 + seed % 3}, seed);
            for (int step = 0; step < 30; ++step) {
                editsInBattle += doSomething(run, stream) && run.game().state().battle ? 1 : 0;
                const std::string fault = faultOfRecording(run);
                QVERIFY2(
                    fault.empty(),
                    qPrintable(
                        QString("seed %1, step %2: %3").arg(seed).arg(step).arg(fault.c_str())));
            }
        }
        QVERIFY(editsInBattle >= trials(10));
    }
};

FROSTLINE_TEST(LiveRunTest)
#include "live_run_test.moc"
