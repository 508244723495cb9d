#include "core/battle/forecast.h"
#include "core/bots/bot.h"
#include "core/run/items.h"
#include "tests/support/drawn_run.h"
#include "tests/support/fight_tally.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Changes all that a person cannot see: coming draws, the deck's order, unseen cells, and the
/// monsters and items that are out of sight.
void changeHiddenState(GameState& state, const Ruleset& rules, RandomStream& stream) {
    const RandomStream other({stream()}, Purpose::Preview);
    state.hero.deckStream = state.hero.effectStream = other;
    state.hero.board = Board(rules.project, {stream()}, state.hero.board.gems(),
                             state.hero.board.ice(), state.hero.board.hazards());
    if (state.battle) {
        stream.shuffle(state.battle->piles.draw);
        for (Foe& foe : state.battle->foes) {
            foe.intentStream = foe.seatStream = other;
        }
        return;
    }
    Floor& floor = *state.floor;
    floor.roamingStream = floor.dropStream = other;
    std::erase_if(floor.monsters, [&](const Monster& monster) {
        return !floor.visible.test(monster.cell) && !monster.isBoss;
    });
    std::erase_if(floor.items, [](const FloorItem& lying) { return !lying.seen; });
    floor.seen.inverted().forEachCell([&](Point cell) {
        floor.terrain.set(cell, stream.pick(std::array{Tile::Wall, Tile::Floor, keyTile(0)}));
        floor.stairs = floor.seen.test(floor.stairs) ? floor.stairs : cell;
    });
}

/// Makes each unknown item of the pack another unknown one of its kind, where there is one. Gives
/// what became of each.
std::map<ItemId, ItemId> changeUnknownItems(GameState& state, const Ruleset& rules) {
    std::map<ItemId, ItemId> changes;
    const Pack before = std::exchange(state.pack, {});
    for (const ItemId known : before.identified()) {
        state.pack.identify(known);
    }
    for (const auto [item, count] : before.stacks()) {
        changes[item] = item;
        for (std::size_t index = 0; index < rules.items.size() && !isKnown(rules, state, item);
             ++index) {
            const ItemId other(index);
            const bool isUnused = before.countOf(other) + state.pack.countOf(other) == 0;
            if (isUnused && !isKnown(rules, state, other) &&
                rules.items[other].kind() == rules.items[item].kind()) {
                changes[item] = other;
            }
        }
        state.pack.add(changes[item], count);
    }
    return changes;
}

std::int64_t hpLostBy(BotKind bot) {
    const Start start =
        *Start::prepare(minimalRules({"enemies.wisp.intents.count=3"}), {.enemies = {"wisp"}});
    EventLog log = EventLog::silent();
    FightTally tally;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        tally += playFight(start, {seed}, bot, log);
    }
    return tally.hpLost;
}

} // namespace

class BotTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenStateDoesNotChangeTheNextCommand() {
        const auto sample = compile(sampleProject());
        RandomStream stream({1}, Purpose::Preview);
        int unknownItemsUsed = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const auto random = randomRules(sample, stream, seed < 3 ? 0 : 30);
            const auto rules =
                hasErrors(random->problems()) || !buildFloor(*random, {seed}, 2) ? sample : random;
            Session run(rules, seed, {.depth = 2});
            run.log = EventLog::silent();
            for (Bot bot(static_cast<BotKind>(seed % 4), {seed});
                 !run.state().isOver() && run.state().commands < 700;) {
                GameState changed = run.state();
                changeHiddenState(changed, *rules, stream);
                const auto changedItems = changeUnknownItems(changed, *rules);
                Command blind = Bot(bot).nextCommand(PlayerView(Game(rules, changed)));

                const Command command = bot.nextCommand(PlayerView(run.game));
                if (const auto* use = std::get_if<UseItem>(&command)) {
                    unknownItemsUsed += changedItems.at(use->item) != use->item ? 1 : 0;
                    QVERIFY(blind == Command(UseItem{changedItems.at(use->item), use->target}));
                    blind = command;
                }
                QVERIFY(blind == command);
                QVERIFY(!run.apply(command));
            }
        }
        QVERIFY(unknownItemsUsed > 0);
    }

    void lookingFurtherAheadLosesLessHp() {
        QVERIFY(2 * hpLostBy(BotKind::Greedy) < hpLostBy(BotKind::Random));
        QVERIFY(3 * hpLostBy(BotKind::Planner) < 2 * hpLostBy(BotKind::Greedy));
    }

    void errorsAndBlindSpotsCostHp() {
        const auto hpLost = [](const BotSettings& bot) {
            const Start start = *Start::prepare(compile(firstSample({"ice.spawn_chance=1"})),
                                                {.wave = 5, .enemies = {"wolf"}});
            return reportOn(start, {{1}, {100}}, bot).tally({Measure::EnemyCost, 0, "wolf"}).amount;
        };
        BotSettings bot;
        std::int64_t last = hpLost(bot);
        for (const int percent : {60, 0}) {
            bot.skill = Chance::percent(percent);
            const std::int64_t lost = hpLost(bot);
            QVERIFY(std::exchange(last, lost) < lost);
        }
        const auto blindTo = [](GameSystem system) {
            BotSettings blind;
            blind.ignore(system);
            return blind;
        };
        for (const GameSystem system :
             {GameSystem::Crossings, GameSystem::Gems, GameSystem::Items}) {
            QVERIFY2(hpLost(blindTo(system)) > hpLost({}), keyOf(system).data());
        }
        const Start icy =
            *Start::prepare(minimalRules({"ice.spawn_chance=1"}), {.wave = 5, .enemies = {"wisp"}});
        const auto melted = [&](const BotSettings& player) {
            return reportOn(icy, {{1}, {100}}, player).tally({Measure::IceMelted}).amount;
        };
        QVERIFY(3 * melted(blindTo(GameSystem::Ice)) < 2 * melted({}));
    }

    void botsExploreLessWhenFoodIsShort() {
        const auto battlesPerFloor = [](const char* food) {
            const Start start =
                *Start::prepare(compile(firstSample({food, "player.hp=300", "hunger.starve_every=1",
                                                     "hunger.starve_damage=5"})),
                                {.depth = 5});
            const Report report = reportOn(start, {{1}, {10}}, BotKind::Greedy);
            return report.estimate({Measure::MeanBattles})->value /
                   (report.estimate({Measure::MeanDepth})->value - 4);
        };
        QVERIFY(battlesPerFloor("hunger.food=400") < 0.9 * battlesPerFloor("hunger.food=9000"));
    }

    void aLongDungeonDoesNotStall() {
        const auto rules =
            minimalRules({"zones.cellars.last_depth=100", "zones.cellars.monsters.count=0",
                          "zones.cellars.rooms.count=25", R"(items.pebble={"kind": "food"})",
                          R"(zones.cellars.loot={"count": 1, "table": {"pebble": 1}})"});
        Session run(rules, 1);
        run.log = EventLog::silent();
        QCOMPARE(*playOut(run.game, BotKind::Greedy, run.log), Outcome::Victory);
        QVERIFY(run.state().commands > commandsPerFloor);
    }

    void everyBotFetchesKeysEatsEquipsAndUsesItems() {
        const auto rules = compile(sampleProject());
        for (const BotKind bot : {BotKind::Random, BotKind::Greedy, BotKind::Planner}) {
            std::vector<LoggedEvent> events;
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                Session run(rules, seed, {.hp = 200});
                QVERIFY(*playOut(run.game, bot, run.log) != Outcome::Stalled);
                std::ranges::move(run.log.take(), std::back_inserter(events));
            }
            QVERIFY(!Session::eventsOf<event::LockOpened>(events).empty());
            QVERIFY(!Session::eventsOf<event::Fed>(events).empty());
            QVERIFY(!Session::eventsOf<event::EquipmentChanged>(events).empty());
            QVERIFY(!Session::eventsOf<event::ItemIdentified>(events).empty());
            QVERIFY(!Session::eventsOf<event::PageLearned>(events).empty());
        }
    }
};

FROSTLINE_TEST(BotTest)
#include "bot_test.moc"
