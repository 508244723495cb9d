#include "core/lab/run_trace.h"
#include "core/lab/search/search_names.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

using Counts = std::map<std::string, int>;

/// Follows a run by its events alone.
struct Onlooker {
    const Ruleset& rules;
    Counts counts;
    std::set<Point> ice;
    Moment now;
    std::map<std::pair<int, int>, int> movesOfRounds;
    std::map<std::tuple<std::string, int, int>, int> damageOfRounds;

    void operator()(const event::FloorEntered&) { ++counts["depth"]; }
    void operator()(const event::Damaged& hit) {
        counts["hp"] -= hit.who.isPlayer() * hit.hpLost;
        if (now.wave > 0 && now.wave > counts["battles_won"]) {
            const std::string peak = hit.who.isPlayer() ? "peak_damage_taken" : "peak_damage_dealt";
            counts[peak] =
                std::max(counts[peak], damageOfRounds[{peak, now.wave, now.round}] += hit.amount);
        }
    }
    void operator()(const event::Healed& heal) {
        counts["hp"] += heal.who.isPlayer() * heal.amount;
    }
    void operator()(const event::IceSpawned& spawned) { ice.insert(spawned.cell); }
    void operator()(const event::IceMelted& melted) { ice.erase(melted.cell); }
    void operator()(const event::GemsSwapped&) { countMove(); }
    void countMove() {
        counts["hit_command_limit"] |=
            ++movesOfRounds[{now.wave, now.round}] == maxCommandsPerRound;
    }
    void operator()(const event::BattleWon&) { ++counts["battles_won"]; }
    void operator()(const event::PagePlayed& play) {
        countMove();
        ++counts["played." + rules.pages[play.page].id];
    }
    void operator()(const event::ItemUsed& use) { ++counts["used." + rules.items[use.item.id].id]; }
    void operator()(const event::BattleStarted& battle) {
        for (const EnemyId enemy : battle.enemies) {
            ++counts["fought." + rules.enemies[enemy].id];
        }
    }
    void operator()(const event::Died& death) {
        if (death.who.enemy) {
            ++counts["slain." + rules.enemies[*death.who.enemy].id];
        }
    }
    void operator()(const event::RunEnded& end) {
        counts["won"] = end.outcome == Outcome::Victory;
        counts["died"] = end.outcome == Outcome::Death;
        counts["stalemate"] = end.outcome == Outcome::Stalemate;
        counts["stalled"] = 0;
        counts["starved"] = std::holds_alternative<Starvation>(end.killer);
        if (const auto* enemy = std::get_if<EnemyId>(&end.killer)) {
            counts["killed_by." + rules.enemies[*enemy].id] = 1;
        } else if (const auto* status = std::get_if<StatusId>(&end.killer)) {
            counts["died_of." + rules.statuses[*status].id] = 1;
        }
    }
    void operator()(const auto&) {}

    void afterCommand(EventLog& log) {
        for (const LoggedEvent& logged : log.take()) {
            now = logged.moment;
            std::visit(*this, logged.event);
            counts["longest_battle"] = std::max(counts["longest_battle"], logged.moment.round);
        }
        ++counts["commands"];
        counts["ice"] = static_cast<int>(ice.size());
        counts["peak_ice"] = std::max(counts["peak_ice"], counts["ice"]);
        counts["lowest_hp"] = std::min(counts["lowest_hp"], counts["hp"]);
    }
};

Counts countedByHand(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed) {
    const int hp = rules->project.player.hp;
    Onlooker onlooker{*rules, {{"hp", hp}, {"max_hp", hp}, {"lowest_hp", hp}, {"stalled", 1}}};
    Session run(rules, seed);
    (void)playOut(run.game, BotKind::Greedy, run.log,
                  [&](const Command&) { onlooker.afterCommand(run.log); });
    Counts counts = onlooker.counts;
    counts["wave"] = counts["battles_won"] + 1;
    counts["score"] = 100 * counts["depth"] + 10 * counts["battles_won"] + 1000 * counts["won"];
    counts["food"] = run.state().food;
    for (const auto& [item, count] : run.state().pack.stacks()) {
        counts["carried." + rules->items[item].id] = count;
    }
    return counts;
}

/// Between them, their runs end in every way.
std::vector<std::shared_ptr<const Ruleset>> designs() {
    const Assignments harmless = {R"(enemies.wisp.intents.pool={"jab": {"effects": "block 1"}})",
                                  "enemies.wisp.defence=99", "zones.cellars.monsters.table.rat=0"};
    return {
        compile(firstSample()),
        minimalRules({"player.hp=999"}),
        minimalRules({"player.hp=5", "ice.min_wave=1", "ice.spawn_chance=1"}),
        minimalRules({R"(hunger={"food": 10, "starve_every": 1, "starve_damage": 30})"}),
        minimalRules(harmless),
        minimalRules({"enemies.wisp.hp=2000", "gems.ember.effects=swaps 9; damage 1",
                      "battle.swaps=9", "zones.cellars.last_depth=1"}),
        minimalRules(harmless +
                     Assignments{R"(statuses.wisp={"effects": "lose_hp 99"})",
                                 "enemies.wisp.intents.pool.jab.effects=status wisp 3 to foe"}),
        minimalRules({"enemies.rat.hp=9999", "enemies.rat.defence=99", "enemies.rat.speed=10",
                      "enemies.rat.attack=0", "player.hp=9999", "zones.cellars.last_depth=1",
                      "zones.cellars.boss=rat", "zones.cellars.monsters.count=0",
                      R"(enemies.rat.traits.mend={"trigger": "damaged", "effects": "heal 9"})"})};
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void aBattleThatIsStoredBeforeItOpensCountsOnce() {
        const auto rules = minimalRules(
            {R"(enemies.wisp.traits.ambush={"trigger": "battle_start", "effects": "damage 3"})"});
        const Start fight = *Start::prepare(rules, {.enemies = {"wisp"}});
        EventLog log;
        log.listenFor<event::Detail>();
        QVERIFY(Game::begin(fight, {1}, log));
        std::string stored;
        for (const event::Detail& detail : Session::eventsOf<event::Detail>(log.take())) {
            if (const auto* opening = std::get_if<event::BattleOpening>(&detail)) {
                stored = stateText(Game(rules, *opening->state));
            }
        }
        const RunLedger again =
            observeRun(*Start::prepare(rules, {.state = stored}), {1}, {}).ledger;
        const RunLedger first = observeRun(fight, {1}, {}).ledger;
        QCOMPARE(again.battles.size(), 1);
        QCOMPARE(again.battles[0].rounds, first.battles[0].rounds);
        QCOMPARE(again.battles[0].hpLost, first.battles[0].hpLost);
    }

    void everyNameAgreesWithACountByHand() {
        std::set<std::string> seenAboveZero;
        for (const auto& rules : designs()) {
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                const ObservedRun metrics =
                    observeRun(*Start::prepare(rules, {}), {seed}, BotKind::Greedy);
                Counts expected = countedByHand(rules, seed);
                for (const SearchName& name : searchNames(*rules, SearchKind::Runs)) {
                    QVERIFY2(name.valueIn(metrics) == expected[name.key], name.key.c_str());
                    if (expected[name.key] > 0) {
                        seenAboveZero.insert(name.key.substr(0, name.key.find('.')));
                    }
                }
            }
        }
        for (const SearchName& name : searchNames(*compile(firstSample()), SearchKind::Runs)) {
            QVERIFY2(seenAboveZero.contains(name.key.substr(0, name.key.find('.'))),
                     name.key.c_str());
        }
    }
};

FROSTLINE_TEST(MetricsTest)
#include "metrics_test.moc"
