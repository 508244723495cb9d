#include "runtime/view_json.h"

#include "core/base/words.h"
#include "core/replay/command_json.h"
#include "core/replay/killer_json.h"
#include "core/rules/option_weights.h"
#include "core/run/appearance.h"
#include "core/run/items.h"
#include "core/run/offers.h"
#include "core/run/run_actions.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = nlohmann::ordered_json;

template <class Value, class Write>
Json orNull(const std::optional<Value>& value, Write write) {
    return value ? Json(std::invoke(write, *value)) : Json();
}

template <class Range, class Write>
Json listOf(const Range& range, Write write) {
    Json list = Json::array();
    for (const auto& each : range) {
        if (Json entry = write(each); !entry.is_null()) {
            list.push_back(std::move(entry));
        }
    }
    return list;
}

Json joined(Json first, const Json& second) {
    first.update(second);
    return first;
}

template <class Letter>
Json rowsOf(const Terrain& terrain, Letter letterAt) {
    std::vector<std::string> rows(terrain.height());
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x) {
            rows[y] += letterAt(Point{x, y});
        }
    }
    return rows;
}

class Viewer {
public:
    explicit Viewer(const Game& game) : rules_(game.rules()), state_(game.state()) {}

    Json hero() const {
        const Hero& hero = state_.hero;
        const auto idOf = [&](ItemId item) { return rules_.items[item].id; };
        Json counters = Json::object();
        for (std::size_t index = 0; index < hero.counters.size(); ++index) {
            if (const CounterRules& counter = rules_.counters[CounterId(index)];
                counter.design->isShown) {
                counters[counter.id] = hero.counters[index];
            }
        }
        return {{"player", of(hero.actor)},
                {"weapon", orNull(hero.equipment.weapon, idOf)},
                {"armour", orNull(hero.equipment.armour, idOf)},
                {"food", state_.food},
                {"hunger", keyOf(hungerOf(rules_, state_))},
                {"counters", counters},
                {"deck", listOf(state_.deck, [&](PageId page) { return rules_.pages[page].id; })},
                {"pack", listOf(state_.pack.stacks(),
                                [&](Pack::Stack stack) { return of(stack.item, stack.count); })},
                {"board", of(hero.board)}};
    }

    Json of(const Floor& floor) const {
        const auto tile = [&](Point cell) {
            return floor.seen.test(cell) ? letterOf(floor.terrain.at(cell)) : ' ';
        };
        const auto mark = [&](Point cell) { return floor.visible.test(cell) ? 'x' : ' '; };
        const auto monster = [&](const Monster& each) {
            return floor.visible.test(each.cell) ? of(each) : Json();
        };
        const auto item = [&](const FloorItem& each) {
            return each.seen ? joined(of(each.item, each.count), {{"cell", cellJson(each.cell)}})
                             : Json();
        };
        const auto object = [&](const FloorObject& each) { return each.seen ? of(each) : Json(); };
        return {
            {"zone", rules_.zones[floor.zone].id},    {"rows", rowsOf(floor.terrain, tile)},
            {"visible", rowsOf(floor.terrain, mark)}, {"player", cellJson(floor.player)},
            {"keys", lettersOf(floor.keys)},          {"monsters", listOf(floor.monsters, monster)},
            {"items", listOf(floor.items, item)},     {"objects", listOf(floor.objects, object)}};
    }

    Json of(const Battle& battle) const {
        const ForecastParts parts = forecastParts(rules_, state_.hero, battle);
        Json foes = Json::array();
        for (std::size_t slot = 0; slot < battle.foes.size(); ++slot) {
            foes.push_back(of(battle.foes[slot], battle.marker, parts.rows[slot]));
        }
        Pile draw = battle.piles.draw;
        std::ranges::sort(draw);
        return {{"round", battle.round},
                {"marker", battle.marker},
                {"ink", battle.ink},
                {"swaps", battle.swapsLeft},
                {"crossings", battle.crossings},
                {"forecast", forecastHpLoss(rules_, state_.hero, battle)},
                {"foes", foes},
                {"hand", of(battle.piles.hand)},
                {"draw", of(draw)},
                {"played", of(battle.piles.played)},
                {"discard", of(battle.piles.discard)}};
    }

    Json of(const Offer& offer) const {
        const auto option = [&](OptionKey key) {
            const std::optional<OptionId> id = offeredOption(rules_, state_, key);
            return Json{{"option", rules_.idOf(key)},
                        {"price", id ? priceOf(rules_, rules_.option(*id), state_.depth) : 0}};
        };
        return {
            {"choice", orNull(offer.choice, [&](ChoiceId id) { return rules_.choices[id].id; })},
            {"options", listOf(offeredKeys(rules_, state_), option)}};
    }

private:
    Json of(const Actor& actor) const {
        const auto status = [&](ActiveStatus active) {
            return Json{{"status", rules_.statuses[active.status].id}, {"turns", active.turns}};
        };
        return {{"hp", actor.hp},
                {"max_hp", actor.maxHp},
                {"attack", actor.attack},
                {"defence", actor.defence},
                {"speed", actor.speed},
                {"block", actor.block},
                {"statuses", listOf(actor.statuses, status)}};
    }

    Json of(ItemId item, int count) const {
        const ItemKind kind = rules_.items[item].kind();
        const std::optional<int> disguise = seenAs(rules_, state_, item).appearance;
        const auto appearance = [&](int index) {
            const Appearance look = appearanceOf(kind, index);
            return look.name + (look.number > 0 ? ' ' + std::to_string(look.number) : "");
        };
        return {{"item", disguise ? Json() : Json(rules_.items[item].id)},
                {"appearance", orNull(disguise, appearance)},
                {"kind", keyOf(kind)},
                {"count", count}};
    }

    Json of(const Board& board) const {
        std::vector<std::vector<std::string>> rows(board.size());
        for (int y = 0; y < board.size(); ++y) {
            for (int x = 0; x < board.size(); ++x) {
                rows[y].push_back(rules_.gems[board.gems().at({x, y})].id);
            }
        }
        const auto patch = [&](const CoverSheet::Patch& each) {
            Json entry = {{"cell", cellJson(each.cell())}, {"layers", each.layers}};
            return each.hazard ? joined(entry, {{"hazard", rules_.hazards[*each.hazard].id},
                                                {"countdown", each.countdown}})
                               : entry;
        };
        return {{"rows", rows},
                {"ice", listOf(board.ice().patches(), patch)},
                {"hazards", listOf(board.hazards().patches(), patch)}};
    }

    Json of(const Monster& monster) const {
        return {{"number", monster.number},
                {"enemy", rules_.enemies[monster.enemy].id},
                {"cell", cellJson(monster.cell)},
                {"boss", monster.isBoss},
                {"actor", of(monster.actor)}};
    }

    Json of(const FloorObject& placed) const {
        return {{"object", rules_.objects[placed.object].id},
                {"cell", cellJson(placed.cell)},
                {"spent", placed.isSpent}};
    }

    Json of(const Pile& pile) const {
        return listOf(pile, [&](Card card) {
            return Json{{"page", rules_.pages[card.page].id}, {"blanked", card.blanked}};
        });
    }

    static Json of(const SettledEffect& settled) {
        const Effect& effect = *settled.effect;
        return {{"action", infoOf(effect.action).name.key},
                {"id", effect.entry ? Json(lowerCase(effect.name.text)) : Json()},
                {"amount", settled.amount}};
    }

    Json of(const Foe& foe, int marker,
            const std::vector<std::vector<SettledEffect>>& settled) const {
        Json row = Json::array();
        for (std::size_t place = 0; place < settled.size(); ++place) {
            row.push_back({{"intent", rules_.enemies[foe.drawnAs].intents[foe.row[place].id].id},
                           {"effects", listOf(settled[place], [](const SettledEffect& each) {
                                return of(each);
                            })}});
        }
        return {{"enemy", rules_.enemies[foe.enemy].id},
                {"actor", of(foe.actor)},
                {"seat", foe.seat.position},
                {"next_seat", orNull(nextSeat(rules_, foe, marker), std::identity())},
                {"row", row}};
    }

    const Ruleset& rules_;
    const GameState& state_;
};

} // namespace

Json viewJson(const Game& game) {
    const GameState& state = game.state();
    const Viewer viewer(game);
    const auto shown = [&](const auto& part) { return viewer.of(part); };
    Json view = {
        {"outcome", keyOf(state.outcome)}, {"depth", state.depth},  {"wave", state.wave},
        {"battles_won", state.battlesWon}, {"score", game.score()}, {"commands", state.commands}};
    view.update(killerJson(state.hero.killer, game.rules()));
    view.update(viewer.hero());
    view["floor"] = orNull(state.floor, shown);
    view["battle"] = state.isOver() ? Json() : orNull(state.battle, shown);
    view["offer"] = orNull(state.offer, shown);
    return view;
}

Json previewJson(const PagePreview& preview, const Battle& battle) {
    return {
        {"marker", preview.landing},
        {"crossed", listOf(std::span(preview.crossed).first(battle.foes.size()), std::identity())},
        {"struck", listOf(std::span(preview.struck).first(battle.foes.size()), std::identity())},
        {"forecast", preview.hpLoss}};
}

} // namespace frostline
