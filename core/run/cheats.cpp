#include "core/run/cheats.h"

#include "core/run/items.h"
#include "core/run/run_actions.h"
#include "core/run/spawning.h"
#include "core/run/start.h"

namespace frostline {
namespace {

template <class Key, class Entry>
bool isValid(const Ruleset& rules, const char* table, const Catalogue<Key, Entry>& entries,
             Key key) {
    return key.index() < entries.size() &&
           rules.errorsAffecting({{table, entries[key].id}}).empty();
}

std::optional<Refusal> refusalOfSpawn(const Ruleset& rules, Floor floor, Spawn spawn) {
    const auto* enemy = std::get_if<EnemyId>(&spawn);
    if (enemy != nullptr
            ? !isValid(rules, "enemies", rules.enemies, *enemy)
            : !isValid(rules, "encounters", rules.encounters, std::get<EncounterId>(spawn))) {
        return Refusal::FaultyDesign;
    }
    return spawnAround(rules, floor, spawn, floor.player).empty() ? std::optional(Refusal::NoRoom)
                                                                  : std::nullopt;
}

void healAndFeed(const Ruleset& rules, GameState& state, EventLog& log) {
    if (Actor& player = state.hero.actor; player.hp < player.maxHp) {
        const Who who{.cell = state.floor ? state.floor->player : Point()};
        log.add(event::Healed{who, player.maxHp - player.hp, player.maxHp});
        player.hp = player.maxHp;
    }
    performOnRun(rules, state, {Action::Feed}, maxAmount, log);
}

void spawn(const Ruleset& rules, GameState& state, const Cheat& cheat, EventLog& log) {
    if (const auto* item = std::get_if<ItemId>(&cheat.what)) {
        const int count = rules.items[*item].design->quantity;
        state.pack.add(*item, count);
        log.add(event::ItemTaken{seenAs(rules, state, *item), count});
    } else {
        for (const Monster& monster :
             spawnAround(rules, *state.floor, std::get<Spawn>(cheat.what), state.floor->player)) {
            log.addDetail(event::MonsterSpawned{{monster.enemy, monster.number, monster.cell}});
        }
    }
}

} // namespace

std::optional<Refusal> refusalOfCheat(const Ruleset& rules, const GameState& state,
                                      const Cheat& cheat) {
    if (state.battle && cheat.kind != CheatKind::Heal) {
        return Refusal::InBattle;
    }
    bool isAllowed = true;
    if (cheat.kind == CheatKind::GoToDepth) {
        isAllowed = rules.atDepth(cheat.depth) != nullptr &&
                    designErrors(rules, StartOptions{.depth = cheat.depth}).empty();
    } else if (cheat.kind == CheatKind::Spawn) {
        if (const auto* monsters = std::get_if<Spawn>(&cheat.what)) {
            return refusalOfSpawn(rules, *state.floor, *monsters);
        }
        isAllowed = isValid(rules, "items", rules.items, std::get<ItemId>(cheat.what));
    }
    return isAllowed ? std::nullopt : std::optional(Refusal::FaultyDesign);
}

void applyCheat(const Ruleset& rules, GameState& state, const Cheat& cheat, EventLog& log) {
    state.cheated = true;
    log.add(event::Cheated{cheat.kind});
    if (cheat.kind == CheatKind::Reveal) {
        performOnRun(rules, state, {Action::Reveal}, 1, log);
    } else if (cheat.kind == CheatKind::Heal) {
        healAndFeed(rules, state, log);
    } else if (cheat.kind == CheatKind::Spawn) {
        spawn(rules, state, cheat, log);
    }
}

} // namespace frostline
