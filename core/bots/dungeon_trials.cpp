#include "core/bots/dungeon_trials.h"

#include "core/bots/belongings.h"
#include "core/run/dungeon_scene.h"
#include "core/run/items.h"
#include "core/run/run_actions.h"

namespace frostline {
namespace {

constexpr int hallWidth = 24;
constexpr int hallHeight = 2 * skirmishRange + 1;
constexpr Point hallStart{skirmishRange, skirmishRange};
/// It has no way in, so it is seen only if the floor is revealed.
constexpr Point farCorner{hallWidth + 3 * skirmishRange, 0};

constexpr int icedAtWorst = 3;
constexpr int longestSkirmish = 12;

GameState inNeed(const Appraiser& appraiser) {
    const Ruleset& rules = appraiser.rules();
    GameState state = inHall(appraiser);
    Actor& player = state.hero.actor;
    player.hp = std::max(player.maxHp / 4, 1);
    player.removeStatuses(rules);
    if (const std::optional<Hunger>& hunger = rules.project.hunger) {
        state.food = std::min(lingeringTurns * hunger->perAction, hunger->food / 4) + 1;
    }
    EventLog log = EventLog::silent();
    if (const int missing = icedAtWorst - state.hero.board.ice().cellCount(); missing > 0) {
        state.hero.board.freeze(missing, IceCause::Effect, log);
    }
    return state;
}

void act(const Ruleset& rules, GameState& state, const Command& command) {
    if (state.hero.actor.isAlive()) {
        EventLog log = EventLog::silent();
        DungeonScene scene(rules, state, log);
        scene.act(command);
        scene.passTime();
    }
}

/// Of the command, against a wait.
Benefit benefitIn(Appraiser& appraiser, GameState without, const Command& command,
                  int unseenPercent) {
    const Ruleset& rules = appraiser.rules();
    GameState with = without;
    act(rules, with, command);
    act(rules, without, Wait{});
    for (int left = lingeringTurns;
         left > 0 && !(with.hero.actor.statuses.empty() && without.hero.actor.statuses.empty());
         --left) {
        act(rules, with, Wait{});
        act(rules, without, Wait{});
    }
    Benefit gain = gainBetween(without, with, unseenPercent);
    gain.food -= rules.project.hunger ? rules.project.hunger->perAction : 0;
    if (const auto* use = std::get_if<UseItem>(&command);
        use != nullptr && with.pack.countOf(use->item) < without.pack.countOf(use->item)) {
        without.pack.removeOne(use->item);
    }
    gain.belongings = worthOfBelongings(appraiser, without, with);
    for (const Monster& summoned : with.floor->monsters) {
        gain.belongings -= hpWorth * summoned.actor.hp / 4;
    }
    return gain;
}

Command bumpOrWait(const Floor& floor) {
    const std::optional<int> nearest = floor.monsterInSight();
    const std::optional<Direction> step =
        nearest ? directionBetween(floor.player, floor.monsters[*nearest].cell) : std::nullopt;
    return step && !refusalOfMove(floor, *step) ? Command(Move{*step}) : Wait{};
}

Worth costIn(const Ruleset& rules, GameState state, std::span<const Attacker> attackers,
             std::optional<ItemId> item) {
    Floor& floor = *state.floor;
    for (const auto& [enemy, actor, offset] : attackers) {
        const int number = static_cast<int>(floor.monsters.size());
        floor.monsters.push_back({number, enemy, actor, hallStart + offset, hallStart + offset});
        floor.monsters.back().actor.energy = 0;
    }
    floor.look();
    const Actor& player = state.hero.actor;
    const int hpBefore = player.hp;
    if (item && !refusalOfUse(rules, state, {*item})) {
        act(rules, state, UseItem{*item});
    }
    for (int left = longestSkirmish; left > 0 && floor.monsterInSight(); --left) {
        act(rules, state, bumpOrWait(floor));
    }
    Worth cost = hpWorth * (hpBefore - (player.isAlive() ? player.hp : -player.maxHp));
    // Whoever is still about will go on hitting, the longer the less it is hurt.
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            cost += hpWorth * std::max(monster.actor.attack, 1) * monster.actor.hp * 4 /
                    monster.actor.maxHp;
        }
    }
    return cost;
}

Worth savingAgainst(const Ruleset& rules, EnemyId vermin, const GameState& without,
                    const GameState& with) {
    const std::array attacker = {
        Attacker{vermin, Actor::from(*rules.enemies[vermin].design), {skirmishRange, 0}}};
    return costIn(rules, without, attacker, {}) - costIn(rules, with, attacker, {});
}

} // namespace

GameState inHall(const Appraiser& appraiser) {
    GameState state = appraiser.view().imagineRun(appraiser.chance());
    const BitGrid nothing(farCorner.x + 1, hallHeight);
    BitGrid open = nothing;
    open.fill(Rect::at({}, hallWidth, hallHeight));
    state.floor = {.sight = 2 * skirmishRange,
                   .terrain = Terrain(open),
                   .player = hallStart,
                   .visible = nothing,
                   .seen = nothing,
                   .roamingStream = appraiser.chance().fork()};
    return state;
}

Benefit gainBetween(const GameState& without, const GameState& with, int unseenPercent) {
    // To die loses more than the HP that was left.
    const auto hpIn = [](const GameState& state) {
        return state.hero.actor.isAlive() ? state.hero.actor.hp : -state.hero.actor.maxHp;
    };
    return {hpIn(with) - hpIn(without), with.food - without.food,
            without.hero.board.ice().cellCount() - with.hero.board.ice().cellCount(),
            static_cast<int>(with.pack.identified().size() - without.pack.identified().size()),
            with.floor->seen.test(farCorner) ? unseenPercent : 0};
}

Benefit benefitOf(Appraiser& appraiser, ItemId item) {
    return benefitIn(appraiser, inHall(appraiser), UseItem{item}, appraiser.view().unseenPercent());
}

Benefit benefitAtBest(Appraiser& appraiser, ItemId item) {
    return benefitIn(appraiser, inNeed(appraiser), UseItem{item}, 100);
}

Benefit benefitIfOwned(Appraiser& appraiser, ItemId item) {
    GameState state = inNeed(appraiser);
    state.pack.add(item, 1);
    state.pack.identify(item);
    return benefitIn(appraiser, std::move(state), UseItem{item}, 100);
}

Benefit benefitOf(Appraiser& appraiser, ObjectId object) {
    const bool isStep = appraiser.rules().objects[object].design->trigger == ObjectTrigger::Step;
    GameState state = inHall(appraiser);
    state.floor->objects.push_back({object, isStep ? hallStart + Direction::East : hallStart});
    Benefit gain = benefitIn(appraiser, std::move(state),
                             isStep ? Command(Move{Direction::East}) : UseObject{},
                             appraiser.view().unseenPercent());
    if (const std::optional<Hunger>& hunger = appraiser.rules().project.hunger; hunger && isStep) {
        // The step would be taken in any case.
        gain.food += hunger->perAction;
    }
    return gain;
}

Benefit benefitOf(Appraiser& appraiser, StatusId status) {
    GameState without = inNeed(appraiser);
    GameState with = without;
    with.hero.actor.setStatus(status, 1, appraiser.rules());
    act(appraiser.rules(), with, Wait{});
    act(appraiser.rules(), without, Wait{});
    return gainBetween(without, with, 0);
}

Benefit benefitOf(Appraiser& appraiser, std::span<const BattleScene::DeferredEffect> effects) {
    const GameState without = inHall(appraiser);
    GameState with = without;
    EventLog log = EventLog::silent();
    std::map<std::tuple<Action, std::size_t, int>, Worth>& known = appraiser.experience().deferred;
    Worth belongings = 0;
    for (const auto& [effect, amount] : effects) {
        const std::tuple key(effect->action, effect->entry.value_or(0), amount);
        if (!known.contains(key) && !appraiser.experience().isTryingBelongings) {
            GameState alone = without;
            performOnRun(appraiser.rules(), alone, *effect, amount, log);
            const Worth worth = worthOfBelongings(appraiser, without, alone);
            known[key] = worth;
        }
        belongings += known.contains(key) ? known[key] : 0;
        performOnRun(appraiser.rules(), with, *effect, amount, log);
    }
    Benefit gain = gainBetween(without, with, appraiser.view().unseenPercent());
    gain.belongings = belongings;
    return gain;
}

Worth costOfSkirmish(const Appraiser& appraiser, std::span<const Attacker> attackers,
                     std::optional<ItemId> item) {
    return costIn(appraiser.rules(), inHall(appraiser), attackers, item);
}

Worth worthOfToggling(const Appraiser& appraiser, ItemId equipment, EnemyId vermin) {
    const GameState asItIs = inHall(appraiser);
    GameState toggled = asItIs;
    EventLog log = EventLog::silent();
    toggleEquipment(appraiser.rules(), toggled.hero, equipment, log);
    return savingAgainst(appraiser.rules(), vermin, asItIs, toggled);
}

Worth worthInLaterBumps(const Appraiser& appraiser, ItemId item, EnemyId vermin) {
    // About a floor's worth of actions goes by between skirmishes, and the run will end some time.
    constexpr int mostSkirmishes = 10;
    GameState used = inHall(appraiser);
    const Actor before = used.hero.actor;
    act(appraiser.rules(), used, UseItem{item});
    int turns = 0;
    for (const ActiveStatus& active : used.hero.actor.statuses) {
        turns = std::max(turns, active.turns - before.turnsOf(active.status));
    }
    if (turns <= lingeringTurns) {
        return 0;
    }
    GameState without = used;
    without.hero.actor = before;
    const int perFloor = appraiser.experience().actionsPerFloor;
    return savingAgainst(appraiser.rules(), vermin, without, used) *
           std::min(turns, mostSkirmishes * perFloor) / perFloor;
}

} // namespace frostline
