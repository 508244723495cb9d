#include "core/replay/event_json.h"

#include "core/content/tile.h"
#include "core/replay/command_json.h"
#include "core/replay/killer_json.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = nlohmann::ordered_json;
using namespace event;

/// Gives each event's name and its own fields.
class Fields {
public:
    Fields(const Ruleset& rules, bool inBattle) : rules_(rules), inBattle_(inBattle) {}

    Json operator()(const FloorEntered& e) const {
        return named("floor_entered", {{"zone", rules_.zones[e.zone].id}});
    }
    Json operator()(const Moved& e) const { return about("moved", e.who, {{"from", of(e.from)}}); }
    Json operator()(const DoorOpened& e) const { return about("door_opened", e.who); }
    Json operator()(const KeyTaken& e) const {
        return named("key_taken", {{"key", keyName(e.letter)}});
    }
    Json operator()(const LockOpened& e) const {
        return at("lock_opened", e.cell, {{"key", keyName(e.letter)}});
    }
    Json operator()(const MonsterSighted& e) const { return about("monster_sighted", e.who); }
    Json operator()(FloorRevealed) const { return named("floor_revealed"); }
    Json operator()(const Teleported& e) const {
        return at("teleported", e.to, {{"from", of(e.from)}});
    }
    Json operator()(const Cheated& e) const { return named("cheated", {{"cheat", keyOf(e.kind)}}); }
    Json operator()(const ItemDropped& e) const {
        return about("item_dropped", e.who, {{"item", of(e.item.id)}, {"count", e.count}});
    }
    Json operator()(const ItemTaken& e) const {
        return named("item_taken", {{"item", of(e.item.id)}, {"count", e.count}});
    }
    Json operator()(const ItemUsed& e) const {
        const Json item = {{"item", of(e.item.id)}};
        return e.thrownAt ? about("item_thrown", *e.thrownAt, item) : named("item_used", item);
    }
    Json operator()(const ItemIdentified& e) const {
        return named("item_identified", {{"item", of(e.item)}});
    }
    Json operator()(const EquipmentChanged& e) const {
        return named("equipment_changed", {{"item", of(e.item)}, {"equipped", e.equipped}});
    }
    Json operator()(const PageLearned& e) const {
        return named("page_learned", {{"page", of(e.page)}});
    }
    Json operator()(const Fed& e) const {
        return named("fed", {{"amount", e.amount}, {"food", e.food}});
    }
    Json operator()(const HungerChanged& e) const {
        return named("hunger_changed", {{"level", keyOf(e.level)}});
    }
    Json operator()(Starved) const { return named("starved"); }
    Json operator()(const StatusGained& e) const {
        return about("status_gained", e.who, {{"status", of(e.status)}, {"turns", e.turns}});
    }
    Json operator()(const StatusActed& e) const {
        return about("status_acted", e.who, {{"status", of(e.status)}});
    }
    Json operator()(const StatusEnded& e) const {
        return about("status_ended", e.who, {{"status", of(e.status)}});
    }
    Json operator()(const TraitFired& e) const {
        return about("trait_fired", e.who,
                     {{"trait", e.trait->id}, {"trigger", keyOf(e.trait->design->trigger)}});
    }
    Json operator()(const Bumped& e) const {
        return about("bumped", e.defender, {{"by", of(e.attacker.enemy)}});
    }
    Json operator()(const Damaged& e) const {
        return about("damaged", e.who,
                     {{"by", of(e.source.enemy)},
                      {"amount", e.amount},
                      {"defended", e.defended},
                      {"blocked", e.blocked},
                      {"hp_lost", e.hpLost},
                      {"hp", e.hp}});
    }
    Json operator()(const Healed& e) const {
        return about("healed", e.who, {{"amount", e.amount}, {"hp", e.hp}});
    }
    Json operator()(const BlockGained& e) const {
        return about("block_gained", e.who, {{"amount", e.amount}, {"block", e.block}});
    }
    Json operator()(const Died& e) const { return about("died", e.who); }
    Json operator()(const BattleStarted& e) const {
        return named("battle_started", {{"enemies", listOf(e.enemies)}});
    }
    Json operator()(RoundStarted) const { return named("round_started"); }
    Json operator()(const Omen& e) const {
        Json intents = Json::array();
        for (const IntentId intent : e.intents) {
            intents.push_back(of(*e.who.enemy, intent));
        }
        return about("omen", e.who, {{"seat", e.seat}, {"marker", e.marker}, {"intents", intents}});
    }
    Json operator()(const InkGained& e) const {
        return named("ink_gained", {{"amount", e.amount}, {"ink", e.ink}});
    }
    Json operator()(const SwapsGained& e) const {
        return named("swaps_gained", {{"amount", e.amount}});
    }
    Json operator()(const PagesDrawn& e) const {
        return named("pages_drawn", {{"pages", listOf(e.pages)}});
    }
    Json operator()(const PagePlayed& e) const {
        return named("page_played", {{"page", of(e.page)},
                                     {"from", e.from},
                                     {"to", e.to},
                                     {"blanked", e.blanked},
                                     {"ink", e.ink}});
    }
    Json operator()(const PageBlanked& e) const {
        return named("page_blanked", {{"page", of(e.page)}});
    }
    Json operator()(const SeatCrossed& e) const { return about("seat_crossed", e.who); }
    Json operator()(const IntentStruck& e) const {
        return about("intent_struck", e.who, {{"intent", of(e.drawnAs, e.intent)}});
    }
    Json operator()(const IntentFired& e) const {
        return about("intent_fired", e.who, {{"intent", of(e.drawnAs, e.intent)}});
    }
    Json operator()(BattleWon) const { return named("battle_won"); }
    Json operator()(const GemsSwapped& e) const {
        return named("gems_swapped", {{"from", of(e.first)}, {"to", of(e.second)}});
    }
    Json operator()(const GemsCleared& e) const {
        Json cells = Json::array();
        forEachCell(e.cells, [&](Point cell) { cells.push_back(of(cell)); });
        return named("gems_cleared", {{"cells", cells}, {"cascade", e.cascade}});
    }
    Json operator()(const GemsFell& e) const {
        Json entered = Json::array();
        for (const Fall& fall : e.falls) {
            if (fall.fromY < 0) {
                entered.push_back(
                    {{"gem", rules_.gems[fall.gem].id}, {"x", fall.to.x}, {"y", fall.to.y}});
            }
        }
        return named("gems_fell", {{"entered", entered}});
    }
    Json operator()(const BoardShuffled&) const { return named("board_shuffled"); }
    Json operator()(const IceRolled& e) const {
        return named("ice_rolled", {{"chance", e.chance.toDouble()}, {"spawned", e.spawned}});
    }
    Json operator()(const IceSpawned& e) const {
        return at("ice_spawned", e.cell, {{"layers", e.layers}, {"cause", keyOf(e.cause)}});
    }
    Json operator()(const IceMelted& e) const {
        return at("ice_melted", e.cell, {{"layers", e.layers}});
    }
    Json operator()(const ObjectFound& e) const {
        return at("object_found", e.cell, {{"object", rules_.objects[e.object].id}});
    }
    Json operator()(const ObjectFired& e) const {
        return about("object_fired", e.who, {{"object", rules_.objects[e.object].id}});
    }
    Json operator()(const HazardSpawned& e) const {
        return at("hazard_spawned", e.cell, {{"hazard", of(e.hazard)}});
    }
    Json operator()(const HazardCleared& e) const {
        return at("hazard_cleared", e.cell, {{"hazard", of(e.hazard)}, {"layers", e.layers}});
    }
    Json operator()(const HazardExpired& e) const {
        return at("hazard_expired", e.cell, {{"hazard", of(e.hazard)}});
    }
    Json operator()(const Became& e) const {
        return about("became", e.who, {{"from", of(e.from)}, {"hp", e.hp}, {"rose", e.rose}});
    }
    Json operator()(const Summoned& e) const {
        return about("summoned", e.who, {{"by", e.by ? of(*e.by) : Json()}});
    }
    Json operator()(const PageForgotten& e) const {
        return named("page_forgotten", {{"page", of(e.page)}});
    }
    Json operator()(const CounterChanged& e) const {
        return named(
            "counter_changed",
            {{"counter", rules_.counters[e.counter].id}, {"amount", e.amount}, {"value", e.value}});
    }
    Json operator()(const ChoiceOffered& e) const {
        Json options = Json::array();
        std::ranges::for_each(e.offer.options,
                              [&](OptionId id) { options.push_back(rules_.option(id).id); });
        std::ranges::for_each(e.pages, [&](PageId page) { options.push_back(rules_.idOf(page)); });
        return named("choice_offered", {{"choice", of(e.offer.choice)}, {"options", options}});
    }
    Json operator()(const OptionChosen& e) const {
        return named("option_chosen", {{"choice", of(e.choice)},
                                       {"option", e.key ? Json(rules_.idOf(*e.key)) : Json()}});
    }
    Json operator()(const Detail&) const { return named("detail"); }
    Json operator()(const ConditionRead&) const { return named("detail"); }
    Json operator()(const RunEnded& e) const {
        Json whole = named("run_ended", {{"outcome", keyOf(e.outcome)}});
        whole.update(killerJson(e.killer, rules_));
        return whole;
    }

private:
    static Json named(const char* name, const Json& fields = Json::object()) {
        Json whole = {{"event", name}};
        whole.update(fields);
        return whole;
    }

    static Json at(const char* name, Point cell, const Json& fields) {
        Json whole = named(name, {{"x", cell.x}, {"y", cell.y}});
        whole.update(fields);
        return whole;
    }

    /// An enemy has a slot only in battle; in the dungeon it is a monster with a number.
    Json about(const char* name, const Who& who, const Json& fields = Json::object()) const {
        Json subject = who.isPlayer() ? Json{{"player", true}}
                       : inBattle_    ? Json{{"enemy", of(who.enemy)}, {"slot", who.number}}
                                      : Json{{"monster", of(who.enemy)}, {"number", who.number}};
        subject.update(fields);
        return inBattle_ ? named(name, subject) : at(name, who.cell, subject);
    }

    static std::string keyName(int letter) { return {letterOf(keyTile(letter))}; }
    static Json of(Point cell) { return cellJson(cell); }
    Json of(std::optional<EnemyId> enemy) const {
        return enemy ? Json(rules_.enemies[*enemy].id) : Json();
    }
    Json of(ItemId item) const { return rules_.items[item].id; }
    Json of(StatusId status) const { return rules_.statuses[status].id; }
    Json of(PageId page) const { return rules_.pages[page].id; }
    Json of(EnemyId owner, IntentId intent) const {
        return rules_.enemies[owner].intents[intent].id;
    }
    Json of(HazardId hazard) const { return rules_.hazards[hazard].id; }
    Json of(std::optional<ChoiceId> choice) const {
        return choice ? Json(rules_.choices[*choice].id) : Json();
    }

    template <class Item>
    Json listOf(const std::vector<Item>& items) const {
        Json list = Json::array();
        for (const Item item : items) {
            list.push_back(of(item));
        }
        return list;
    }

    const Ruleset& rules_;
    bool inBattle_;
};

} // namespace

Json eventObject(const LoggedEvent& logged, const Ruleset& rules, Seed seed) {
    const Moment& moment = logged.moment;
    const bool inBattle = moment.wave > 0;
    // The name is filled in below; it is listed here so that it comes first.
    Json line = {{"event", ""},
                 {"seed", seed.toString()},
                 {"depth", moment.depth},
                 {"command", moment.command}};
    if (inBattle) {
        line.update({{"wave", moment.wave}, {"round", moment.round}});
    }
    line.update(std::visit(Fields(rules, inBattle), logged.event));
    return line;
}

std::string eventJson(const LoggedEvent& logged, const Ruleset& rules, Seed seed) {
    return eventObject(logged, rules, seed).dump();
}

} // namespace frostline
