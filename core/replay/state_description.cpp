#include "core/replay/state_description.h"

#include "core/base/hash.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;

bool isDefault(const json& value) {
    if (value.is_string()) {
        return value.get_ref<const std::string&>().empty();
    }
    return value.empty() || value == 0 || value == false;
}

struct Member {
    const char* key;
    /// Mutable so that it can be moved out of an initializer list, rather than copied at each
    /// level.
    mutable json value;
};

/// An object of the members that are not at their default.
json record(std::initializer_list<Member> members) {
    json object = json::object();
    for (const Member& member : members) {
        if (!isDefault(member.value)) {
            object[member.key] = std::move(member.value);
        }
    }
    return object;
}

class Describer {
public:
    explicit Describer(const Ruleset& rules) : rules_(rules) {}

    json of(const GameState& state) const {
        return record({{"seed", state.seed.toString()},
                       {"outcome", state.isOver() ? keyOf(state.outcome) : ""},
                       {"depth", state.depth},
                       {"wave", state.wave},
                       {"battles_won", state.battlesWon},
                       {"player", of(state.hero.actor)},
                       {"killer", of(state.hero.killer)},
                       {"deck", listOf(state.deck)},
                       {"pack", listOf(state.pack.stacks())},
                       {"identified", listOf(state.pack.identified())},
                       {"weapon", of(state.hero.equipment.weapon)},
                       {"armour", of(state.hero.equipment.armour)},
                       {"food", state.food},
                       {"starving", state.starving},
                       {"cheated", state.cheated},
                       {"board", of(state.hero.board)},
                       {"streams", streamsOf(state.hero)},
                       {"floor", of(state.floor)},
                       {"battle", of(state.battle)},
                       {"engaged", listOf(state.engaged)}});
    }

private:
    template <class Value>
    json of(const std::optional<Value>& value) const {
        return value ? of(*value) : json();
    }

    template <class List>
    json listOf(const List& list) const {
        json array = json::array();
        for (const auto& item : list) {
            array.push_back(of(item));
        }
        return array;
    }

    static json of(int number) { return number; }
    static json of(Point cell) { return {cell.x, cell.y}; }
    static json of(Direction direction) { return keyOf(direction); }
    static json of(const RandomStream& stream) { return stream.wordsDrawn(); }
    json of(EnemyId enemy) const { return rules_.enemies[enemy].id; }
    json of(PageId page) const { return rules_.pages[page].id; }
    json of(Card card) const {
        return record({{"page", of(card.page)}, {"blanked", card.blanked}});
    }

    json of(ItemId item) const { return rules_.items[item].id; }
    json of(StatusId status) const { return rules_.statuses[status].id; }
    json of(Pack::Stack stack) const {
        return record({{"item", of(stack.item)}, {"count", stack.count}});
    }
    json of(ActiveStatus active) const {
        return record({{"status", of(active.status)}, {"turns", active.turns}});
    }

    json of(const Killer& killer) const {
        if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
            return of(*enemy);
        }
        const auto* status = std::get_if<StatusId>(&killer);
        return record({{"status", status != nullptr ? of(*status) : json()},
                       {"hunger", std::holds_alternative<Starvation>(killer)}});
    }

    json of(const FloorItem& lying) const {
        return record({{"item", of(lying.item)},
                       {"count", lying.count},
                       {"cell", of(lying.cell)},
                       {"seen", lying.seen}});
    }

    json of(const Actor& actor) const {
        return record({{"hp", actor.hp},
                       {"max_hp", actor.maxHp},
                       {"attack", actor.attack},
                       {"defence", actor.defence},
                       {"speed", actor.speed},
                       {"block", actor.block},
                       {"energy", actor.energy},
                       {"statuses", listOf(actor.statuses)}});
    }

    static json streamsOf(const Hero& hero) {
        return record({{"deck", of(hero.deckStream)},
                       {"effects", of(hero.effectStream)},
                       {"gems", of(hero.board.gemStream())},
                       {"ice", of(hero.board.iceStream())}});
    }

    static json of(IceSheet::Patch patch) {
        return record({{"cell", of(patch.cell())}, {"layers", patch.layers}});
    }

    json of(const Board& board) const {
        std::vector<std::string> rows(board.size());
        for (int y = 0; y < board.size(); ++y) {
            for (int x = 0; x < board.size(); ++x) {
                rows[y] += (x > 0 ? " " : "") + rules_.gems[board.gems().at({x, y})].id;
            }
        }
        return record({{"rows", rows}, {"ice", listOf(board.ice().patches())}});
    }

    json of(const Monster& monster) const {
        return record({{"number", monster.number},
                       {"enemy", of(monster.enemy)},
                       {"actor", of(monster.actor)},
                       {"cell", of(monster.cell)},
                       {"post", of(monster.post)},
                       {"trail", of(monster.trail)},
                       {"heading", of(monster.heading)},
                       {"patrol", listOf(monster.patrol)},
                       {"waypoint", monster.waypoint},
                       {"guards", monster.guards},
                       {"boss", monster.isBoss}});
    }

    /// A row a string, with `x` for a cell of the set.
    static json of(const BitGrid& cells) {
        std::vector<std::string> rows(cells.height());
        cells.forEachSpan([&](int y, int left, int right) {
            rows[y].resize(left, ' ');
            rows[y].resize(right + 1, 'x');
        });
        return rows;
    }

    static json of(KeyRing keys) {
        std::string letters;
        for (int index = 0; index < keyLetterCount; ++index) {
            letters.append(keys.has(index) ? 1 : 0, letterOf(keyTile(index)));
        }
        return letters;
    }

    json of(const Floor& floor) const {
        return record({{"zone", rules_.zones[floor.zone].id},
                       {"rows", floor.terrain.rows()},
                       {"seen", of(floor.seen)},
                       {"player", of(floor.player)},
                       {"keys", of(floor.keys)},
                       {"monsters", listOf(floor.monsters)},
                       {"items", listOf(floor.items)},
                       {"roaming_stream", of(floor.roamingStream)},
                       {"drop_stream", of(floor.dropStream)}});
    }

    static json of(const EnemyView& view) {
        return record({{"attack", view.attack},
                       {"hp", view.hp},
                       {"max_hp", view.maxHp},
                       {"marker", view.marker},
                       {"seat", view.seat}});
    }

    json of(const Foe& foe) const {
        json row = json::array();
        for (const IntentId intent : foe.row) {
            row.push_back(rules_.enemies[foe.enemy].intents[intent].id);
        }
        return record({{"enemy", of(foe.enemy)},
                       {"actor", of(foe.actor)},
                       {"seat", foe.seat.position},
                       {"heading_left", foe.seat.headingLeft},
                       {"row", row},
                       {"omen", of(foe.omen)},
                       {"intent_stream", of(foe.intentStream)},
                       {"seat_stream", of(foe.seatStream)}});
    }

    json of(const Battle& battle) const {
        json justCrossed = json::array();
        for (unsigned slots = battle.justCrossed; slots != 0; slots &= slots - 1) {
            justCrossed.push_back(std::countr_zero(slots));
        }
        return record({{"round", battle.round},
                       {"marker", battle.marker},
                       {"ink", battle.ink},
                       {"swaps", battle.swapsLeft},
                       {"crossings", battle.crossings},
                       {"commands", battle.commands},
                       {"just_crossed", justCrossed},
                       {"foes", listOf(battle.foes)},
                       {"draw", listOf(battle.piles.draw)},
                       {"hand", listOf(battle.piles.hand)},
                       {"played", listOf(battle.piles.played)},
                       {"discard", listOf(battle.piles.discard)}});
    }

    const Ruleset& rules_;
};

} // namespace

json describeState(const Game& game) {
    return Describer(game.rules()).of(game.state());
}

std::string stateText(const Game& game) {
    return describeState(game).dump();
}

std::uint64_t stateHash(const Game& game) {
    return hashOf(stateText(game));
}

} // namespace frostline
