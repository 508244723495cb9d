#include "core/replay/command_json.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = nlohmann::ordered_json;

/// Every command but a cheat.
enum class Verb { Move, Wait, Descend, Swap, PlayPage, EndRound, UseItem, Choose, Use };

std::span<const EnumName> namesOf(Verb) {
    static constexpr EnumName names[] = {{"move"},     {"wait"},      {"descend"},
                                         {"swap"},     {"play_page"}, {"end_round"},
                                         {"use_item"}, {"choose"},    {"use"}};
    return names;
}

Json verbJson(Verb verb, const Json& fields = Json::object(), std::optional<int> target = {}) {
    Json line = {{"command", keyOf(verb)}};
    line.update(fields);
    if (target) {
        line["target"] = *target;
    }
    return line;
}

struct CommandWriter {
    const Ruleset& rules;

    Json operator()(Move move) const {
        return verbJson(Verb::Move, {{"direction", keyOf(move.direction)}});
    }
    Json operator()(Wait) const { return verbJson(Verb::Wait); }
    Json operator()(Descend) const { return verbJson(Verb::Descend); }
    Json operator()(UseObject) const { return verbJson(Verb::Use); }
    Json operator()(EndRound) const { return verbJson(Verb::EndRound); }
    Json operator()(const Swap& swap) const {
        return verbJson(Verb::Swap, {{"from", cellJson(swap.first)}, {"to", cellJson(swap.second)}},
                        swap.target);
    }
    Json operator()(const UseItem& use) const {
        return verbJson(Verb::UseItem, {{"item", rules.items[use.item].id}}, use.target);
    }

    Json operator()(const Choose& choose) const {
        return verbJson(Verb::Choose,
                        {{"option", choose.option ? Json(rules.idOf(*choose.option)) : Json()}});
    }

    Json operator()(const PlayPage& play) const {
        Json fields = {{"page", rules.pages[play.card.page].id}};
        if (play.card.blanked) {
            fields["blanked"] = true;
        }
        return verbJson(Verb::PlayPage, fields, play.target);
    }

    Json operator()(const Cheat& cheat) const {
        Json line = {{"cheat", keyOf(cheat.kind)}};
        if (cheat.kind == CheatKind::GoToDepth) {
            line["depth"] = cheat.depth;
        } else if (cheat.kind == CheatKind::Spawn) {
            line[std::holds_alternative<ItemId>(cheat.what) ? "item" : "enemy"] = idOf(cheat.what);
        }
        return line;
    }

    std::string idOf(const std::variant<Spawn, ItemId>& what) const {
        if (const auto* item = std::get_if<ItemId>(&what)) {
            return rules.items[*item].id;
        }
        const auto& spawn = std::get<Spawn>(what);
        const auto* enemy = std::get_if<EnemyId>(&spawn);
        return enemy != nullptr ? rules.enemies[*enemy].id
                                : rules.encounters[std::get<EncounterId>(spawn)].id;
    }
};

void allowBesidesRecord(const JsonField& line, std::vector<std::string> keys) {
    keys.insert(keys.end(), {line["cheat"] ? "cheat" : "command", "hash", "ms", "outcome"});
    line.allowOnly(keys);
}

Cheat readCheat(const JsonField& line, const Ruleset& rules) {
    Cheat cheat{.kind = line["cheat"].named<CheatKind>()};
    if (cheat.kind == CheatKind::GoToDepth) {
        allowBesidesRecord(line, {"depth"});
        cheat.depth = line["depth"].integer(1, maxDepth);
    } else if (cheat.kind != CheatKind::Spawn) {
        allowBesidesRecord(line, {});
    } else if (line["item"]) {
        allowBesidesRecord(line, {"item"});
        cheat.what = line["item"].idIn(rules.items);
    } else {
        allowBesidesRecord(line, {"enemy"});
        const std::optional<Spawn> spawn = rules.findSpawn(line["enemy"].text());
        cheat.what = spawn ? *spawn : Spawn(line["enemy"].idIn(rules.enemies));
    }
    return cheat;
}

OptionKey readOption(const JsonField& option, const Ruleset& rules) {
    const std::string text = option.text();
    const std::string id = text.substr(text.find('.') + 1);
    if (const auto page = rules.pages.find(id); page && text.starts_with("page.")) {
        return *page;
    }
    if (const auto item = rules.items.find(id); item && text.starts_with("item.")) {
        return *item;
    }
    return option.idIn(rules.optionNames);
}

Json kitJson(const Kit& kit) {
    Json whole = {
        {"deck", kit.deck}, {"items", kit.items}, {"weapon", kit.weapon}, {"armour", kit.armour}};
    if (!kit.counters.empty()) {
        whole["counters"] = kit.counters;
    }
    return whole;
}

std::map<std::string, int> readCounts(const JsonField& table) {
    std::map<std::string, int> counts;
    for (const std::string& id : table.keys()) {
        counts[id] = table[id].integer();
    }
    return counts;
}

Kit readKit(const JsonField& kit) {
    kit.allowOnly({"deck", "items", "weapon", "armour", "counters"});
    return {readCounts(kit["deck"]), readCounts(kit["items"]), kit["weapon"].text(),
            kit["armour"].text(), readCounts(kit["counters"])};
}

} // namespace

Json cellJson(Point cell) {
    return {cell.x, cell.y};
}

Json commandJson(const Command& command, const Ruleset& rules) {
    return std::visit(CommandWriter{rules}, command);
}

Command readCommand(const JsonField& line, const Ruleset& rules) {
    if (line["cheat"]) {
        return readCheat(line, rules);
    }
    const Verb verb = line["command"].named<Verb>();
    const std::optional<int> target = line["target"].optionalInteger();
    switch (verb) {
    case Verb::Move:
        allowBesidesRecord(line, {"direction"});
        return Move{line["direction"].named<Direction>()};
    case Verb::Swap:
        allowBesidesRecord(line, {"from", "to", "target"});
        return Swap{line["from"].cell(), line["to"].cell(), target};
    case Verb::PlayPage:
        allowBesidesRecord(line, {"page", "blanked", "target"});
        return PlayPage{{line["page"].idIn(rules.pages), line["blanked"].flag()}, target};
    case Verb::UseItem:
        allowBesidesRecord(line, {"item", "target"});
        return UseItem{line["item"].idIn(rules.items), target};
    case Verb::Use:
        allowBesidesRecord(line, {});
        return UseObject{};
    case Verb::Choose:
        allowBesidesRecord(line, {"option"});
        return Choose{line["option"] ? std::optional(readOption(line["option"], rules))
                                     : std::nullopt};
    case Verb::Wait:
        allowBesidesRecord(line, {});
        return Wait{};
    case Verb::Descend:
        allowBesidesRecord(line, {});
        return Descend{};
    case Verb::EndRound:
        break;
    }
    allowBesidesRecord(line, {});
    return EndRound{};
}

Result<Command> translatedCommand(const Command& command, const Ruleset& from, const Ruleset& to) {
    const nlohmann::json line = commandJson(command, from);
    return caught([&] { return readCommand(JsonField(line), to); });
}

Json optionsJson(const StartOptions& options) {
    Json icedCells = Json::array();
    for (const Point cell : options.icedCells) {
        icedCells.push_back(cellJson(cell));
    }
    const Json all = {{"depth", options.depth > 1 ? Json(options.depth) : Json()},
                      {"wave", options.wave ? Json(*options.wave) : Json()},
                      {"kit", options.kit ? kitJson(*options.kit) : Json()},
                      {"hp", options.hp ? Json(*options.hp) : Json()},
                      {"ice", icedCells},
                      {"enemies", options.enemies},
                      {"unlocks", options.unlocks},
                      {"level", options.level.empty() ? Json() : Json(options.level)},
                      {"cell", options.cell ? cellJson(*options.cell) : Json()},
                      {"enemy_hp", options.enemyHp ? Json(*options.enemyHp) : Json()},
                      {"offer", options.offer.empty() ? Json() : Json(options.offer)},
                      {"state", options.state.empty() ? Json() : Json::parse(options.state)}};
    Json given = Json::object();
    for (const auto& member : all.items()) {
        if (!member.value().empty()) {
            given[member.key()] = member.value();
        }
    }
    return given;
}

StartOptions readOptions(const JsonField& options) {
    options.allowOnly({"depth", "wave", "kit", "hp", "ice", "enemies", "unlocks", "level", "cell",
                       "enemy_hp", "offer", "state"});
    StartOptions read{.depth = options["depth"].optionalInteger().value_or(1),
                      .wave = options["wave"].optionalInteger(),
                      .kit = options["kit"] ? std::optional(readKit(options["kit"])) : std::nullopt,
                      .hp = options["hp"].optionalInteger(),
                      .enemies = options["enemies"].texts(),
                      .unlocks = options["unlocks"].texts(),
                      .level = options["level"].text(),
                      .cell =
                          options["cell"] ? std::optional(options["cell"].cell()) : std::nullopt,
                      .enemyHp = options["enemy_hp"].optionalInteger(),
                      .offer = options["offer"].text(),
                      .state = options["state"] ? options["state"].dump() : ""};
    for (const JsonField& cell : options["ice"].list()) {
        read.icedCells.push_back(cell.cell());
    }
    return read;
}

RunLabel readRunLabel(const JsonField& header) {
    return {.kind = header["kind"].named<RunKind>(),
            .id = header["id"].text(),
            .started = header["started"].text(),
            .program = header["program"].text(),
            .bot = header["bot"].text(),
            .tester = header["tester"].text()};
}

} // namespace frostline
