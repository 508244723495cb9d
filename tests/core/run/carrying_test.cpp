#include "core/base/words.h"
#include "core/diff/renames.h"
#include "core/lab/run_trace.h"
#include "core/replay/playback.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/run/carrying.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace frostline;
using namespace frostline::test;

class CarryingTest : public QObject {
    Q_OBJECT

    /// The greedy bot's run of seed 1, at the first position of which this holds.
    static Game playedUntil(const std::shared_ptr<const Ruleset>& rules,
                            const std::function<bool(const GameState&)>& isThere) {
        Session run(rules, 1);
        Bot bot(BotKind::Greedy, {1});
        while (!isThere(run.state()) && !run.state().isOver()) {
            run.apply(bot.nextCommand(PlayerView(run.game)));
        }
        return run.game;
    }

    static Game inSecondRound() {
        return playedUntil(minimalRules(), [](const GameState& now) {
            return now.battle && now.battle->round == 2;
        });
    }

    static std::set<std::string> placesOf(const Problems& losses) {
        std::set<std::string> places;
        for (const Problem& loss : losses) {
            places.insert(loss.path.toString());
        }
        return places;
    }

    static void playsOn(Game game) {
        EventLog log;
        QVERIFY(playOut(game, BotKind::Greedy, log));
        QVERIFY(game.state().isOver());
    }

private slots:
    void aRunFromAStateGoesOnAsItWouldHave() {
        const Replay whole = botReplay(minimalRules(), 3);
        Session straight(minimalRules(), 3);
        for (int position = 0; position < whole.length(); ++position) {
            if (position % 97 == 50) {
                Session resumed(minimalRules(), 3, {.state = stateText(straight.game)});
                for (int next = position; next < whole.length(); ++next) {
                    QVERIFY(!resumed.apply(whole.commands[next].command));
                }
                QCOMPARE(stateHash(resumed.game), whole.hashAt(whole.length()));
            }
            straight.apply(whole.commands[position].command);
        }
        QVERIFY(whole.length() > 200);
    }

    void aRunFromAStateIsRecordedAndObservedOnAnySeed() {
        const StartOptions options{.state = stateText(inSecondRound())};
        const Replay read = readReplay(writeReplay(botReplay(minimalRules(), 9, options)))->replay;
        QVERIFY(read.start.options() == options);
        EventLog log = EventLog::silent();
        QVERIFY(!verify(read, log)->divergence);

        std::set<int> lengths;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const ObservedRun run = observeRun(read.start, {seed}, BotKind::Greedy);
            QCOMPARE(run.ledger.battles.front().wave, 1);
            lengths.insert(run.end.commands);
        }
        QVERIFY(lengths.size() > 1);
    }

    void aStateIsRefusedWithOtherOptionsOrOnRulesThatItDoesNotFit() {
        const std::string state = stateText(inSecondRound());
        QVERIFY(!Start::prepare(minimalRules(), {.hp = 3, .state = state}));
        QCOMPARE(Start::prepare(minimalRules({"board.size=7"}), {.state = state})
                     .problem()
                     .path.toString(),
                 "state.board.rows.0");
    }

    void aFaultyStateInAReplayIsNamedByItsPlace() {
        const Replay replay = botReplay(minimalRules(), 1, {.state = stateText(inSecondRound())});
        const auto placeAfter = [&](const std::string& pointer, const nlohmann::json& value) {
            auto header = nlohmann::json::parse(split(writeReplay(replay), '\n').front());
            header[nlohmann::json::json_pointer("/options/state" + pointer)] = value;
            const Result<ReplayFile> file = readReplay(header.dump() + '\n');
            return file ? "accepted" : file.problem().path.toString();
        };
        QCOMPARE(placeAfter("/player/hp", 999), "options.state.player.hp");
        QCOMPARE(placeAfter("/player/hp", 0), "options.state.player");
        QCOMPARE(placeAfter("/player/attack", 99), "options.state.player.attack");
        QCOMPARE(placeAfter("/player/luck", 1), "options.state.player.luck");
        QCOMPARE(placeAfter("/floor/player", {0, 0}), "options.state.floor.player");
        QCOMPARE(placeAfter("/floor/monsters/0/cell", {0, 0}),
                 "options.state.floor.monsters.0.cell");
        QCOMPARE(placeAfter("", 3), "options.state");
        QCOMPARE(placeAfter("/starving", 0), "accepted");
    }

    void aReplayFromAStateHasItsChaptersAndIsTriedOnEditedRules() {
        const Replay replay = botReplay(minimalRules(), 1, {.state = stateText(inSecondRound())});
        const Playback playback = *Playback::load(replay);
        QCOMPARE(playback.floors().front().first, 0);
        QVERIFY(playback.battles().front().first == 0 && playback.battles().front().last > 0);

        // The new id sorts as the old one did, so that the floors below stay the same.
        const auto renamed =
            compile(withRenames(minimalProject(), {{{"enemies", "wisp"}, "wraith"}}));
        QCOMPARE(rerecord(replay, replay.length(), renamed)->length(), replay.length());
    }

    void theSameRulesLoseNothing() {
        const auto rules = compile(sampleProject());
        for (const int commands : {0, 60, 200, 500, 900}) {
            const Game game =
                playedUntil(rules, [&](const GameState& now) { return now.commands == commands; });
            const CarriedGame carried = *carryInto(game, compile(sampleProject()));
            QCOMPARE(stateText(carried.game), stateText(game));
            QVERIFY(carried.losses.empty());
        }
    }

    void idsFollowRenames() {
        const Game game = inSecondRound();
        const Foe& wisp = game.state().battle->foes[0];
        const std::string intent = game.rules().enemies[wisp.enemy].intents[wisp.row.at(0).id].id;
        const Project renamed =
            withRenames(withRenames(minimalProject(), {{{"enemies", "wisp"}, "ghost"},
                                                       {{"pages", "lunge"}, "a_thrust"},
                                                       {{"gems", "ember"}, "zircon"}}),
                        {{{"enemies", "ghost", "intents", "pool", intent}, "poke"}});
        const CarriedGame there = *carryInto(game, compile(renamed));
        QCOMPARE(placesOf(there.losses), std::set<std::string>());
        const std::string text = stateText(there.game);
        for (const char* id : {"ghost", "a_thrust", "zircon", "poke"}) {
            QVERIFY2(text.find(id) != text.npos, id);
        }
        QCOMPARE(stateText(carryInto(there.game, minimalRules())->game), stateText(game));
    }

    void statsFollowTheirDesignAndWoundsStay() {
        const Game game = inSecondRound();
        const Actor& before = game.state().battle->foes[0].actor;
        const auto foeWith = [&](const Assignments& edits) {
            return carryInto(game, minimalRules(edits))->game.state().battle->foes[0].actor;
        };
        QVERIFY(before.hp < before.maxHp);
        const Actor stronger = foeWith({"enemies.wisp.hp=50", "enemies.wisp.attack=7"});
        QCOMPARE(std::tuple(stronger.hp, stronger.maxHp, stronger.attack),
                 std::tuple(before.hp + 10, 50, 7));
        QCOMPARE(foeWith({"enemies.wisp.hp=1"}).hp, 1);
    }

    void whatNoLongerFitsIsNamedAndTheRunPlaysOn() {
        const Game game = inSecondRound();
        Project withoutWisp = minimalProject();
        withoutWisp.enemies.erase("wisp");
        withoutWisp.zones.edit("cellars").monsters.table.erase("wisp");
        const CarriedGame peaceful = *carryInto(game, compile(withoutWisp));
        QVERIFY(placesOf(peaceful.losses).contains("battle.foes.0.enemy"));
        QVERIFY(!peaceful.game.state().battle && peaceful.game.state().engaged.empty());
        playsOn(peaceful.game);

        const CarriedGame smaller = *carryInto(
            game,
            minimalRules({"board.size=6", "battle.line_length=3", "enemies.wisp.seat.position=2"}));
        QVERIFY(placesOf(smaller.losses).contains("board"));
        QCOMPARE(smaller.game.state().hero.board.size(), 6);
        QVERIFY(smaller.game.state().battle->foes[0].seat.position <= 3);
        playsOn(smaller.game);

        QVERIFY(!carryInto(game, minimalRules({"player.each_round=nonsense"})));
        QVERIFY(!carryInto(wispFight().game, compile(withoutWisp)));
    }
};

FROSTLINE_TEST(CarryingTest)
#include "carrying_test.moc"
