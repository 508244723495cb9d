#include "core/replay/state_reader.h"

#include "core/content/strict_json.h"
#include "core/replay/json_field.h"
#include "core/rules/design_checks.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr ProblemKind impossible{"bad_state",
                                 FROSTLINE_TR("Core", "No run of this project can come to this.")};

/// Taking up a stream means drawing its words again, so their count needs a limit.
constexpr int mostWordsDrawn = 100'000'000;

void require(bool holds, const JsonField& field) {
    if (!holds) {
        field.fail(impossible);
    }
}

std::uint32_t wordsOf(const JsonField& field) {
    return field.integer(0, mostWordsDrawn);
}

Point cellIn(const JsonField& field, int width, int height) {
    const Point cell = field.cell();
    require(Rect::at({}, width, height).contains(cell), field);
    return cell;
}

Point cellIn(const JsonField& field, const Terrain& terrain) {
    return cellIn(field, terrain.width(), terrain.height());
}

Terrain readTerrain(const JsonField& field) {
    const std::vector<std::string> rows = field.texts();
    require(!rows.empty() && std::ssize(rows) <= largestLevelSide &&
                std::ssize(rows[0]) <= largestLevelSide,
            field);
    Terrain terrain(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < terrain.height(); ++y) {
        require(rows[y].size() == rows[0].size(), field);
        for (int x = 0; x < terrain.width(); ++x) {
            const char letter = rows[y][x];
            require(tileFromLetter(letter) || letter == letterOf(Tile::OpenDoor), field);
            terrain.set({x, y}, static_cast<Tile>(letter));
        }
    }
    return terrain;
}

BitGrid readCells(const JsonField& field, const Terrain& terrain) {
    const std::vector<std::string> rows = field.texts();
    BitGrid cells(terrain.width(), terrain.height());
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            require(cells.contains({x, y}), field);
            cells.set({x, y}, rows[y][x] != ' ');
        }
    }
    return cells;
}

KeyRing readKeys(const JsonField& field) {
    KeyRing keys;
    for (const char letter : field.text()) {
        require(isKey(static_cast<Tile>(letter)), field);
        keys.add(letterIndex(static_cast<Tile>(letter)));
    }
    return keys;
}

class StateReader {
public:
    StateReader(const Ruleset& rules, const JsonField& whole)
        : rules_(rules), whole_(whole), seed_(parseSeed(whole["seed"].text()).value_or(Seed())),
          depth_(whole["depth"].integer(1, maxDepth)), wave_(whole["wave"].integer(1)) {}

    GameState read() const {
        GameState state{.seed = seed_,
                        .outcome = whole_["outcome"] ? whole_["outcome"].named<Outcome>()
                                                     : Outcome::Unfinished,
                        .depth = depth_,
                        .wave = wave_,
                        .battlesWon = whole_["battles_won"].integer(0, wave_),
                        .hero = hero(),
                        .pack = pack(),
                        .food = whole_["food"].integer(0),
                        .starving = whole_["starving"].integer(0),
                        .cheated = whole_["cheated"].flag()};
        for (const JsonField& page : whole_["deck"].list(maxDeckSize)) {
            state.deck.push_back(sound(page, "pages", rules_.pages));
        }
        for (const JsonField& number : whole_["engaged"].list(maxFoes)) {
            state.engaged.push_back(number.integer(0));
        }
        if (whole_["floor"]) {
            state.floor = floor(whole_["floor"]);
        }
        if (whole_["battle"] || !state.floor) {
            state.battle = battle(whole_["battle"].required(), state.outcome);
        }
        return state;
    }

private:
    /// Nothing with a design error can be in play.
    template <class Key, class Entry>
    Key sound(const JsonField& field, const char* table,
              const Catalogue<Key, Entry>& entries) const {
        const Key key = field.idIn(entries);
        require(rules_.errorsAffecting({{table, entries[key].id}}).empty(), field);
        return key;
    }

    ItemId item(const JsonField& field) const { return sound(field, "items", rules_.items); }
    EnemyId enemy(const JsonField& field) const { return sound(field, "enemies", rules_.enemies); }
    StatusId status(const JsonField& field) const {
        return sound(field, "statuses", rules_.statuses);
    }

    RandomStream stream(const JsonField& field, Purpose purpose, int first = 0,
                        int second = 0) const {
        RandomStream stream(seed_, purpose, first, second);
        stream.skipTo(wordsOf(field));
        return stream;
    }

    /// `actor` is as its design and equipment make it, which with its statuses gives its stats.
    Actor actor(const JsonField& field, Actor actor) const {
        actor.maxHp = field["max_hp"].integer(1, maxAmount);
        actor.hp = field["hp"].integer(0, actor.maxHp);
        actor.block = field["block"].integer(0);
        actor.energy = field["energy"].integer(0, maxAmount);
        for (const JsonField& active : field["statuses"].list()) {
            actor.setStatus(status(active["status"]), active["turns"].integer(1), rules_);
        }
        return actor;
    }

    Killer killer(const JsonField& field) const {
        if (field.isText()) {
            return field.idIn(rules_.enemies);
        }
        if (field["status"]) {
            return status(field["status"]);
        }
        return field["hunger"].flag() ? Killer(Starvation()) : Killer();
    }

    Hero hero() const {
        const JsonField streams = whole_["streams"];
        Hero hero{.actor = Actor::from(rules_.project.player),
                  .board = board(whole_["board"]),
                  .deckStream = stream(streams["deck"], Purpose::Deck),
                  .effectStream = stream(streams["effects"], Purpose::Effects),
                  .killer = killer(whole_["killer"])};
        hero.board.skipStreamsTo(wordsOf(streams["gems"]), wordsOf(streams["ice"]));
        for (const ItemKind kind : {ItemKind::Weapon, ItemKind::Armour}) {
            if (const JsonField field = whole_[std::string(keyOf(kind))]) {
                hero.equipment.slotFor(kind) = item(field);
                hero.actor.addToBase(rules_.items[item(field)].design->modifiers, 1, rules_);
            }
        }
        hero.actor = actor(whole_["player"], hero.actor);
        return hero;
    }

    Pack pack() const {
        Pack pack;
        for (const JsonField& stack : whole_["pack"].list()) {
            pack.add(item(stack["item"]), stack["count"].integer(1));
        }
        for (const JsonField& known : whole_["identified"].list()) {
            pack.identify(item(known));
        }
        return pack;
    }

    Board board(const JsonField& field) const {
        const int size = rules_.project.board.size;
        const std::vector<JsonField> rows = field["rows"].list();
        require(std::ssize(rows) == size, field);
        GemGrid gems;
        for (int y = 0; y < size; ++y) {
            const std::vector<std::string> ids = split(rows[y].text(), ' ');
            require(std::ssize(ids) == size, rows[y]);
            for (int x = 0; x < size; ++x) {
                const std::optional<GemId> gem = rules_.gems.find(ids[x]);
                require(gem.has_value(), rows[y]);
                gems.put({x, y}, *gem);
            }
        }
        IceSheet ice;
        for (const JsonField& patch : field["ice"].list()) {
            for (int layers = patch["layers"].integer(1, maxIceLayers); layers > 0; --layers) {
                ice.addLayer(cellIn(patch["cell"], size, size));
            }
        }
        return {rules_.project, seed_, gems, ice};
    }

    Monster monster(const JsonField& field, const Terrain& terrain) const {
        const EnemyId kind = enemy(field["enemy"]);
        Monster monster{.number = field["number"].integer(0),
                        .enemy = kind,
                        .actor = actor(field["actor"], Actor::from(*rules_.enemies[kind].design)),
                        .cell = cellIn(field["cell"], terrain),
                        .post = cellIn(field["post"], terrain),
                        .guards = field["guards"].flag(),
                        .isBoss = field["boss"].flag()};
        if (field["trail"]) {
            monster.trail = cellIn(field["trail"], terrain);
        }
        if (field["heading"]) {
            monster.heading = field["heading"].named<Direction>();
        }
        for (const JsonField& waypoint : field["patrol"].list()) {
            monster.patrol.push_back(cellIn(waypoint, terrain));
        }
        monster.waypoint =
            field["waypoint"].integer(0, std::max(static_cast<int>(monster.patrol.size()) - 1, 0));
        return monster;
    }

    Floor floor(const JsonField& field) const {
        const DepthRules* here = rules_.atDepth(depth_);
        require(here != nullptr, whole_["depth"]);
        const Terrain terrain = readTerrain(field["rows"]);
        Floor floor{.zone = here->zone,
                    .sight = rules_.zones[here->zone].design->sight.at(depth_),
                    .terrain = terrain,
                    .player = cellIn(field["player"], terrain),
                    .stairs = firstCellOf(terrain, Tile::Stairs),
                    .keys = readKeys(field["keys"]),
                    .visible = BitGrid(terrain.width(), terrain.height()),
                    .seen = readCells(field["seen"], terrain),
                    .roamingStream = stream(field["roaming_stream"], Purpose::Roaming, depth_),
                    .dropStream = stream(field["drop_stream"], Purpose::Drops, depth_)};
        floor.look();
        for (const JsonField& each : field["monsters"].list()) {
            floor.monsters.push_back(monster(each, terrain));
        }
        for (const JsonField& lying : field["items"].list()) {
            floor.items.push_back({item(lying["item"]), lying["count"].integer(1),
                                   cellIn(lying["cell"], terrain), lying["seen"].flag()});
        }
        return floor;
    }

    EnemyView omen(const JsonField& field) const {
        return {.attack = field["attack"].integer(),
                .hp = field["hp"].integer(),
                .maxHp = field["max_hp"].integer(),
                .depth = depth_,
                .wave = wave_,
                .marker = field["marker"].integer(),
                .seat = field["seat"].integer()};
    }

    Foe foe(const JsonField& field, int slot) const {
        const EnemyId kind = enemy(field["enemy"]);
        const EnemyRules& rules = rules_.enemies[kind];
        require(!rules.isVermin(), field["enemy"]);
        Foe foe{.enemy = kind,
                .actor = actor(field["actor"], Actor::from(*rules.design)),
                .seat = {field["seat"].integer(1, rules_.project.battle.lineLength),
                         field["heading_left"].flag()},
                .omen = omen(field["omen"]),
                .intentStream = stream(field["intent_stream"], Purpose::Intents, wave_, slot),
                .seatStream = stream(field["seat_stream"], Purpose::Seat, wave_, slot)};
        for (const JsonField& intent : field["row"].list(maxRowLength)) {
            foe.row.push_back(intent.idIn(rules.intents));
        }
        return foe;
    }

    Pile pile(const JsonField& field) const {
        Pile pile;
        for (const JsonField& card : field.list(maxDeckSize)) {
            pile.push_back({sound(card["page"], "pages", rules_.pages), card["blanked"].flag()});
        }
        return pile;
    }

    /// A battle that has been decided is kept only if it ended the run, whose outcome it then has.
    Battle battle(const JsonField& field, Outcome outcome) const {
        Battle battle{.depth = depth_,
                      .wave = wave_,
                      .round = field["round"].integer(0, maxRounds),
                      .marker = field["marker"].integer(0, rules_.project.battle.lineLength + 1),
                      .ink = field["ink"].integer(0),
                      .swapsLeft = field["swaps"].integer(0),
                      .crossings = field["crossings"].integer(0),
                      .commands = field["commands"].integer(0),
                      .outcome = outcome,
                      .piles = {pile(field["draw"]), pile(field["hand"]), pile(field["played"]),
                                pile(field["discard"])}};
        for (const JsonField& each : field["foes"].list(maxFoes)) {
            battle.foes.push_back(foe(each, static_cast<int>(battle.foes.size())));
        }
        require(!battle.foes.empty() &&
                    (outcome != Outcome::Unfinished || battle.firstLivingSlot()),
                field["foes"]);
        for (const JsonField& slot : field["just_crossed"].list()) {
            battle.justCrossed |= 1U << slot.integer(0, static_cast<int>(battle.foes.size()) - 1);
        }
        return battle;
    }

    const Ruleset& rules_;
    JsonField whole_;
    Seed seed_;
    int depth_;
    int wave_;
};

} // namespace

Result<Game> readState(std::string_view text, const std::shared_ptr<const Ruleset>& rules,
                       int commands) {
    const Result<nlohmann::json> description = parseStrictJson(text);
    if (!description) {
        return description.problem();
    }
    return caught([&] {
        GameState state = StateReader(*rules, JsonField(*description)).read();
        state.commands = commands;
        return Game(rules, std::move(state));
    });
}

} // namespace frostline
