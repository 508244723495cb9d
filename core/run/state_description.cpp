#include "core/run/state_description.h"

#include "core/base/hash.h"
#include "core/content/strict_json.h"
#include "core/rules/design_checks.h"
#include "core/run/offers.h"
#include "core/run/state_field.h"

#include <nlohmann/json.hpp>

#include <set>

// Each `describe` of a struct or class begins by naming all its members, so it stops compiling when
// that gains one. They are static, not in an unnamed namespace, so that StateField finds them.

namespace frostline {

constexpr ProblemKind unreadPart{
    "bad_state", FROSTLINE_TR("A state has no such key, or the project and the rest of the state "
                              "give it another value. Leave it out.")};

constexpr std::size_t anyLength = SIZE_MAX;
/// Far beyond any number of the game. It also limits the words that a stream draws again.
constexpr int anyNumber = 100'000'000;

static void describe(StateField& field, int& number, int low = -anyNumber, int high = anyNumber) {
    if (field.isRead()) {
        number = field.readNumber(low, high);
    } else {
        field.write(number);
    }
}

static void describe(StateField& field, bool& flag) {
    if (field.isRead()) {
        flag = field.source().flag();
    } else {
        field.write(flag);
    }
}

static void describe(StateField& field, std::string& text) {
    if (field.isRead()) {
        text = field.source().text();
    } else {
        field.write(text);
    }
}

template <class Enum>
    requires std::is_enum_v<Enum>
static void describe(StateField& field, Enum& value) {
    if (field.isRead()) {
        value = field.source().named<Enum>();
    } else {
        field.write(keyOf(value));
    }
}

static void describe(StateField& field, Point& cell, Rect bounds) {
    if (field.isRead()) {
        cell = field.source().cell();
        field.require(bounds.contains(cell));
    } else {
        field.write(cell);
    }
}

template <class Value>
static void describe(StateField& field, std::optional<Value>& value, const auto&... details) {
    if (field.isRead() ? static_cast<bool>(field.source()) : value.has_value()) {
        field.losable([&] { describe(field, value ? *value : value.emplace(), details...); },
                      [&] { value.reset(); });
    }
}

/// Which of a seed's streams it is.
struct StreamKey {
    Seed seed;
    Purpose purpose;
    int first = 0;
    int second = 0;
};

static void describe(StateField& field, RandomStream& stream, const StreamKey& key) {
    int words = static_cast<int>(stream.wordsDrawn());
    describe(field, words, 0);
    if (field.isRead()) {
        stream = RandomStream(key.seed, key.purpose, key.first, key.second);
        stream.skipTo(words);
    }
}

/// Nothing with a design error can be in play.
template <class Key, class Entry>
static void describeId(StateField& field, Key& key, const Catalogue<Key, Entry>& entries,
                       std::initializer_list<std::string_view> table) {
    if (!field.isRead()) {
        field.write(entries[key].id);
        return;
    }
    Path path;
    for (const std::string_view part : table) {
        path = path / std::string(part);
    }
    const std::optional<Key> found = entries.find(field.currentId(path, field.source().text()));
    key = found ? *found : field.source().idIn(entries);
    field.require(field.rules().errorsAffecting({path / entries[key].id}).empty());
}

static void describe(StateField& field, PageId& page) {
    describeId(field, page, field.rules().pages, {"pages"});
}

static void describe(StateField& field, ItemId& item, std::optional<ItemKind> kind = {}) {
    describeId(field, item, field.rules().items, {"items"});
    field.require(!kind || field.rules().items[item].kind() == *kind);
}

static void describe(StateField& field, StatusId& status) {
    describeId(field, status, field.rules().statuses, {"statuses"});
}

static void describe(StateField& field, EnemyId& enemy) {
    describeId(field, enemy, field.rules().enemies, {"enemies"});
}

static void describe(StateField& field, HazardId& hazard) {
    describeId(field, hazard, field.rules().hazards, {"hazards"});
}

static void describe(StateField& field, ObjectId& object) {
    describeId(field, object, field.rules().objects, {"objects"});
}

static void describe(StateField& field, ChoiceId& choice) {
    describeId(field, choice, field.rules().choices, {"choices"});
}

/// By its path.
static void describe(StateField& field, OnceTraitId& trait) {
    if (!field.isRead()) {
        field.write(field.rules().onceTraits[trait].id);
        return;
    }
    Path path;
    for (const std::string& key : Path::parse(field.source().text())) {
        path = path / field.currentId(path, key);
    }
    const std::optional<OnceTraitId> found = field.rules().onceTraits.find(path.toString());
    field.require(found.has_value());
    trait = *found;
}

static void describe(StateField& field, IntentId& intent, const EnemyRules& enemy) {
    describeId(field, intent, enemy.intents, {"enemies", enemy.id, "intents", "pool"});
}

static void describe(StateField& field, ActiveStatus& active) {
    auto& [status, turns] = active;
    field.member("status", status);
    field.member("turns", turns, 1);
}

/// To be read, the actor must be as its design and equipment make it, which gives `base`.
static void describe(StateField& field, Actor& actor) {
    auto& [hp, maxHp, attack, defence, speed, block, energy, base, statuses, spentTraits] = actor;
    field.member("max_hp", maxHp, 1, maxAmount);
    field.member("hp", hp, 0, maxHp);
    field.derived("attack", attack);
    field.derived("defence", defence);
    field.derived("speed", speed);
    field.member("block", block, 0);
    field.member("energy", energy, 0, maxAmount);
    field.list("statuses", statuses, anyLength);
    field.list("spent_traits", spentTraits, anyLength);
    if (field.isRead()) {
        for (const ActiveStatus active : std::exchange(statuses, {})) {
            actor.setStatus(active.status, active.turns, field.rules());
        }
    }
}

static void describe(StateField& field, Actor& actor, EnemyId enemy) {
    if (field.isRead()) {
        actor = Actor::from(*field.rules().enemies[enemy].design);
    }
    describe(field, actor);
}

/// Of the kind that the text names, with its id still to be read.
static Killer kindOfKiller(StateField& field) {
    return field.source().isText()           ? Killer(EnemyId())
           : field.source()["status"]        ? Killer(StatusId())
           : field.source()["hazard"]        ? Killer(HazardId())
           : field.source()["object"]        ? Killer(ObjectId())
           : field.source()["hunger"].flag() ? Killer(Starvation())
                                             : Killer();
}

static void describe(StateField& field, Killer& killer) {
    if (field.isRead()) {
        killer = kindOfKiller(field);
    }
    const auto describeCause = [&] {
        if (auto* enemy = std::get_if<EnemyId>(&killer)) {
            describe(field, *enemy);
        } else if (auto* status = std::get_if<StatusId>(&killer)) {
            field.member("status", *status);
        } else if (auto* hazard = std::get_if<HazardId>(&killer)) {
            field.member("hazard", *hazard);
        } else if (auto* object = std::get_if<ObjectId>(&killer)) {
            field.member("object", *object);
        } else {
            field.derived("hunger", std::holds_alternative<Starvation>(killer));
        }
    };
    field.losable(describeCause, [&] { killer = {}; });
}

static void describe(StateField& field, Pack::Stack& stack) {
    auto& [item, count] = stack;
    field.member("item", item);
    field.member("count", count, 1);
}

/// Its members stand in the state's own object.
void describe(StateField& field, Pack& pack) {
    auto& [stacks, identified] = pack;
    std::vector<ItemId> known(identified.begin(), identified.end());
    field.list("pack", stacks, anyLength);
    field.list("identified", known, anyLength);
    identified.insert(known.begin(), known.end());
}

/// The ids, with spaces between.
static void describe(StateField& field, std::vector<GemId>& row) {
    const Ruleset& rules = field.rules();
    std::string ids;
    ids.reserve(row.size() * 8);
    for (const GemId gem : row) {
        if (!ids.empty()) {
            ids += ' ';
        }
        ids += rules.gems[gem].id;
    }
    describe(field, ids);
    if (field.isRead()) {
        for (const std::string& id : split(ids, ' ')) {
            const std::optional<GemId> gem = rules.gems.find(field.currentId({"gems"}, id));
            field.require(gem.has_value());
            row.push_back(*gem);
        }
        field.require(std::ssize(row) == rules.project.board.size);
    }
}

static void describe(StateField& field, CoverSheet::Patch& patch, bool isHazard, int boardSize) {
    auto& [index, layers, countdown, grip, hazard] = patch;
    Point cell = patch.cell();
    int count = layers;
    int rounds = countdown;
    field.member("cell", cell, Rect::at({}, boardSize, boardSize));
    field.member("layers", count, 1, maxLayers);
    if (isHazard) {
        field.member("hazard", hazard ? *hazard : hazard.emplace());
        field.member("countdown", rounds, 0, maxCountdown);
        grip = static_cast<const Grip&>(*field.rules().hazards[*hazard].design);
    }
    index = static_cast<std::uint8_t>(indexOfCell(cell));
    layers = static_cast<std::uint8_t>(count);
    countdown = static_cast<std::uint8_t>(rounds);
}

/// Its patches stand in the board's own object, and its masks follow from them.
void describe(StateField& field, CoverSheet& sheet, const char* key, int boardSize) {
    auto& [patches, cells, unswappable, unmatchable, held, ridden] = sheet;
    field.list(key, patches, mostPatches, std::string_view(key) != "ice", boardSize);
    sheet.refreshMasks();
    std::set<std::pair<int, bool>> places;
    for (const CoverSheet::Patch& patch : patches) {
        field.require(places.emplace(patch.index, patch.grip.movesWithGem).second);
    }
}

/// Without its streams, which stand with the hero's. The members after them follow from the rules.
void describe(StateField& field, Board& board, Seed seed) {
    auto& [gems, ice, hazards, gemStream, iceStream, hazardStream, allCells, size, kinds,
           onIcedCell, swapping] = board;
    std::vector<std::vector<GemId>> rows(size, std::vector<GemId>(size));
    for (int index = 0; index < size * size; ++index) {
        rows[index / size][index % size] = gems.at({index % size, index / size});
    }
    field.list("rows", rows, anyLength);
    if (field.isRead()) {
        board = Board(field.rules().project, seed, {}, {});
        field.require(std::ssize(rows) == size);
        for (int index = 0; index < size * size; ++index) {
            gems.put({index % size, index / size}, rows[index / size][index % size]);
        }
    }
    describe(field, ice, "ice", size);
    describe(field, hazards, "hazards", size);
    field.require(!field.isRead() || hazards.empty() || board.isSettled());
}

/// A board that was dealt again has drawn already, and goes on from there if that is further.
void describeStreams(StateField& field, Board& board) {
    for (const auto& [key, stream] : {std::pair{"gems", &board.gemStream_},
                                      {"ice", &board.iceStream_},
                                      {"hazards", &board.hazardStream_}}) {
        int words = static_cast<int>(stream->wordsDrawn());
        field.member(key, words, 0);
        stream->skipTo(words);
    }
}

/// By id.
static void describe(StateField& field, Counters& counters) {
    const Ruleset& rules = field.rules();
    counters.resize(rules.counters.size());
    if (!field.isRead()) {
        for (std::size_t index = 0; index < counters.size(); ++index) {
            field.derived(rules.counters[CounterId(index)].id.c_str(), counters[index]);
        }
        return;
    }
    for (const std::string& key : field.source().keys()) {
        field.within(key.c_str(), [&](StateField& value) {
            const std::optional<CounterId> id =
                rules.counters.find(field.currentId({"counters"}, key));
            value.losable(
                [&] {
                    value.require(id.has_value());
                    describe(value, counters[id->index()], 0, maxAmount);
                },
                [] {});
        });
    }
}

/// Its members stand in the state's own object.
static void describe(StateField& field, Hero& hero, Seed seed) {
    auto& [actor, board, deckStream, effectStream, equipment, killer, counters] = hero;
    auto& [weapon, armour] = equipment;
    const Ruleset& rules = field.rules();
    field.member("weapon", weapon, ItemKind::Weapon);
    field.member("armour", armour, ItemKind::Armour);
    if (field.isRead()) {
        actor = Actor::from(rules.project.player);
        for (const std::optional<ItemId> item : {weapon, armour}) {
            actor.addToBase(item ? rules.items[*item].design->modifiers : Modifiers(), 1, rules);
        }
    }
    field.member("player", actor);
    field.member("killer", killer);
    field.member("counters", counters);
    field.losable([&] { field.member("board", hero.board, seed); },
                  [&] { hero.board = Board(rules.project, seed); });
    field.within("streams", [&](StateField& streams) {
        streams.member("deck", hero.deckStream, StreamKey{seed, Purpose::Deck});
        streams.member("effects", hero.effectStream, StreamKey{seed, Purpose::Effects});
        describeStreams(streams, hero.board);
    });
}

/// Where someone stands.
static void describe(StateField& field, Point& cell, const Terrain& terrain) {
    describe(field, cell, Rect::at({}, terrain.width(), terrain.height()));
    field.require(isPassable(terrain.at(cell)));
}

static void describe(StateField& field, Monster& monster, const Terrain& terrain, Rect bounds) {
    auto& [number, enemy, actor, cell, post, trail, heading, patrol, waypoint, guards, isBoss, met,
           isSummoned] = monster;
    field.member("number", number, 0);
    field.member("enemy", enemy);
    field.member("actor", actor, enemy);
    field.member("cell", cell, terrain);
    field.member("post", post, bounds);
    field.member("trail", trail, bounds);
    field.member("heading", heading);
    field.list("patrol", patrol, anyLength, bounds);
    field.member("waypoint", waypoint, 0, std::max(static_cast<int>(patrol.size()) - 1, 0));
    field.member("guards", guards);
    field.member("boss", isBoss);
    field.member("met", met);
    field.member("summoned", isSummoned);
}

static void describe(StateField& field, FloorItem& lying, Rect bounds) {
    auto& [item, count, cell, seen] = lying;
    field.member("item", item);
    field.member("count", count, 1);
    field.member("cell", cell, bounds);
    field.member("seen", seen);
}

static void describe(StateField& field, FloorObject& placed, Rect bounds) {
    auto& [object, cell, isHidden, seen, isSpent] = placed;
    field.member("object", object);
    field.member("cell", cell, bounds);
    field.member("seen", seen);
    field.member("spent", isSpent);
    if (field.isRead()) {
        isHidden = field.rules().objects[object].design->hidden;
    }
}

/// A row a string, with a letter for each tile.
static void describe(StateField& field, Terrain& terrain) {
    if (!field.isRead()) {
        field.writeRows(terrain.height(), [&](int y) { return terrain.lettersOfRow(y); });
        return;
    }
    const std::vector<std::string> rows = field.source().texts();
    field.require(!rows.empty() && std::ssize(rows) <= largestLevelSide &&
                  std::ssize(rows[0]) <= largestLevelSide);
    terrain = Terrain(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < terrain.height(); ++y) {
        field.require(rows[y].size() == rows[0].size());
        for (int x = 0; x < terrain.width(); ++x) {
            field.require(tileFromLetter(rows[y][x]) || rows[y][x] == letterOf(Tile::OpenDoor));
            terrain.set({x, y}, static_cast<Tile>(rows[y][x]));
        }
    }
}

/// A row a string, with `x` for a cell of the set.
static void describe(StateField& field, BitGrid& cells, const Terrain& terrain) {
    if (!field.isRead()) {
        std::string marks(static_cast<std::size_t>(cells.width() * cells.height()), ' ');
        std::vector<std::size_t> lengths(cells.height());
        const auto rowAt = [&](int y) { return marks.data() + std::ptrdiff_t{y} * cells.width(); };
        cells.forEachSpan([&](int y, int left, int right) {
            std::fill(rowAt(y) + left, rowAt(y) + right + 1, 'x');
            lengths[y] = right + 1;
        });
        field.writeRows(cells.height(),
                        [&](int y) { return std::string_view(rowAt(y), lengths[y]); });
        return;
    }
    const std::vector<std::string> rows = field.source().texts();
    cells = BitGrid(terrain.width(), terrain.height());
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            field.require(cells.contains({x, y}));
            cells.set({x, y}, rows[y][x] != ' ');
        }
    }
}

static void describe(StateField& field, KeyRing& keys) {
    std::string letters = lettersOf(keys);
    describe(field, letters);
    for (const char letter : letters) {
        field.require(isKey(static_cast<Tile>(letter)));
        keys.add(letterIndex(static_cast<Tile>(letter)));
    }
}

static void describe(StateField& field, Floor& floor, const GameState& run) {
    auto& [zone, sight, terrain, player, stairs, keys, monsters, items, visible, seen,
           roamingStream, dropStream, objects] = floor;
    field.member("rows", terrain);
    const Rect bounds = Rect::at({}, terrain.width(), terrain.height());
    field.member("player", player, terrain);
    field.member("keys", keys);
    field.list("monsters", monsters, anyLength, terrain, bounds);
    field.member("seen", seen, terrain);
    if (field.isRead()) {
        const DepthRules* here = field.rules().atDepth(run.depth);
        field.require(here != nullptr);
        zone = here->zone;
        sight = field.rules().zones[zone].design->sight.at(run.depth);
        stairs = firstCellOf(terrain, Tile::Stairs);
        visible = BitGrid(terrain.width(), terrain.height());
        floor.look();
    }
    field.derived("zone", field.rules().zones[zone].id);
    field.list("items", items, anyLength, bounds);
    field.list("objects", objects, anyLength, bounds);
    field.member("roaming_stream", roamingStream, StreamKey{run.seed, Purpose::Roaming, run.depth});
    field.member("drop_stream", dropStream, StreamKey{run.seed, Purpose::Drops, run.depth});
}

static void describe(StateField& field, EnemyView& omen, const GameState& run) {
    auto& [attack, hp, maxHp, depth, wave, marker, seat] = omen;
    field.member("attack", attack);
    field.member("hp", hp);
    field.member("max_hp", maxHp);
    field.member("marker", marker);
    field.member("seat", seat);
    depth = run.depth;
    wave = run.wave;
}

/// Its rolls stand in a list of their own, unless all are 0.
static void describe(StateField& field, IntentRow& row, const EnemyRules& enemy) {
    std::vector<IntentId> intents;
    std::vector<int> rolls;
    for (const auto [intent, roll] : std::exchange(row, {})) {
        intents.push_back(intent);
        rolls.push_back(roll);
    }
    if (std::ranges::count(rolls, 0) == std::ssize(rolls)) {
        rolls.clear();
    }
    field.list("row", intents, maxRowLength, enemy);
    field.list("power_rolls", rolls, maxRowLength, 0, static_cast<int>(Decimal::one) - 1);
    rolls.resize(intents.size());
    for (std::size_t place = 0; place < intents.size(); ++place) {
        row.push_back({intents[place], rolls[place]});
    }
}

static void describe(StateField& field, Foe& foe, const Battle& battle, const GameState& run) {
    auto& [enemy, actor, seat, row, omen, intentStream, seatStream, drawnAs, met, summoned,
           lastFormOfFirst] = foe;
    auto& [position, headingLeft] = seat;
    const int slot = static_cast<int>(&foe - battle.foes.data());
    field.member("enemy", enemy);
    field.require(!field.rules().enemies[enemy].isVermin());
    field.member("actor", actor, enemy);
    field.member("seat", position, 1, field.rules().project.battle.lineLength);
    field.member("heading_left", headingLeft);
    std::optional<EnemyId> earlierForm =
        drawnAs != enemy && !field.isRead() ? std::optional(drawnAs) : std::nullopt;
    field.member("drawn_as", earlierForm);
    drawnAs = earlierForm.value_or(enemy);
    describe(field, row, field.rules().enemies[drawnAs]);
    field.member("met", met);
    field.member("summoned", summoned, 0);
    field.member("last_form_of_first", lastFormOfFirst);
    field.member("omen", omen, run);
    field.member("intent_stream", intentStream,
                 StreamKey{run.seed, Purpose::Intents, run.wave, foe.streamKey(slot)});
    field.member("seat_stream", seatStream,
                 StreamKey{run.seed, Purpose::Seat, run.wave, foe.streamKey(slot)});
}

static void describe(StateField& field, Card& card) {
    auto& [page, blanked] = card;
    field.member("page", page);
    field.member("blanked", blanked);
}

/// Its members stand in the battle's own object.
static void describe(StateField& field, Piles& piles) {
    auto& [draw, hand, played, discard] = piles;
    field.list("draw", draw, maxDeckSize);
    field.list("hand", hand, maxDeckSize);
    field.list("played", played, maxDeckSize);
    field.list("discard", discard, maxDeckSize);
}

static void describeSlots(StateField& field, const char* key, unsigned& bits, int slotCount) {
    std::vector<int> slots;
    for (unsigned left = bits; left != 0; left &= left - 1) {
        slots.push_back(std::countr_zero(left));
    }
    field.list(key, slots, anyLength, 0, slotCount - 1);
    std::ranges::for_each(slots, [&](int slot) { bits |= 1U << slot; });
}

/// A battle that has been decided is kept only if it ended the run, whose outcome it then has.
static void describe(StateField& field, Battle& battle, const GameState& run) {
    auto& [seed, depth, wave, round, marker, ink, swapsLeft, crossings, commands, justCrossed,
           outcome, foes, piles] = battle;
    depth = run.depth;
    wave = run.wave;
    outcome = run.outcome;
    seed = run.seed;
    field.member("round", round, 0, maxRounds);
    field.member("marker", marker, 0, field.rules().project.battle.lineLength + 1);
    field.member("ink", ink, 0);
    field.member("swaps", swapsLeft, 0);
    field.member("crossings", crossings, 0);
    field.member("commands", commands, 0);
    field.list("foes", foes, maxFoes, battle, run);
    if (field.isRead()) {
        // Slots must not shift, so a battle that loses an enemy is lost whole.
        field.require(!foes.empty() && foes.size() == field.source()["foes"].list().size() &&
                      (run.isOver() || battle.firstLivingSlot()));
    }
    describeSlots(field, "just_crossed", justCrossed, static_cast<int>(foes.size()));
    describe(field, piles);
}

static void describe(StateField& field, OptionId& option, const ChoiceRules& choice) {
    const Ruleset& rules = field.rules();
    if (!field.isRead()) {
        field.write(rules.option(option).id);
        return;
    }
    const std::vector<std::string> parts = split(field.source().text(), '.');
    field.require(parts.size() == 1 || parts.size() == 2);
    const std::string id = parts.size() == 1
                               ? field.currentId({"choices", choice.id, "options"}, parts[0])
                               : parts[0] + '.' + field.currentId({parts[0] + 's'}, parts[1]);
    const auto found =
        std::ranges::find(choice.options, id, [&](OptionId each) { return rules.option(each).id; });
    field.require(found != choice.options.end());
    option = *found;
}

static void describe(StateField& field, Offer& offer) {
    auto& [choice, options] = offer;
    bool forgets = !choice;
    field.member("forget", forgets);
    if (!forgets) {
        field.member("choice", choice ? *choice : choice.emplace());
        field.list("options", options, maxOptionsShown, field.rules().choices[*choice]);
    }
}

static void describe(StateField& field, GameState& state, std::optional<Seed> newSeed) {
    auto& [seed, outcome, commands, depth, wave, battlesWon, hero, deck, pack, food, starving,
           cheated, floor, battle, engaged, offer, waitingOffers, offersInARow, offersDrawn] =
        state;
    field.derived("seed", seed.toString());
    if (field.isRead()) {
        seed = newSeed.value_or(parseSeed(field.source()["seed"].text()).value_or(Seed()));
        floor = field.source()["floor"] ? std::optional(Floor()) : std::nullopt;
    }
    if (field.isRead() ? static_cast<bool>(field.source()["outcome"]) : state.isOver()) {
        field.member("outcome", outcome);
    }
    field.member("depth", depth, 1, floor ? std::max(field.rules().lastDepth(), 1) : maxDepth);
    field.member("wave", wave, 1);
    field.member("battles_won", battlesWon, 0, wave);
    describe(field, hero, seed);
    field.within("player", [&](const StateField& player) {
        player.require(state.hero.actor.isAlive() || state.isOver());
    });
    field.list("deck", deck, maxDeckSize);
    std::ranges::sort(deck);
    describe(field, pack);
    field.member("food", food, 0);
    field.member("starving", starving, 0);
    field.member("cheated", cheated);
    if (floor) {
        field.member("floor", *floor, state);
    }
    field.member("battle", battle, state);
    if (battle) {
        field.list("engaged", engaged, maxFoes, 0);
    } else if (!floor) {
        field.within("battle", [](const StateField& absent) { absent.require(false); });
    }
    field.member("offer", offer);
    field.list("waiting_offers", waitingOffers, maxOffersInARow);
    field.member("offers_in_a_row", offersInARow, offer || !waitingOffers.empty() ? 1 : 0,
                 maxOffersInARow);
    field.member("offers_drawn", offersDrawn, 0);
    field.within("offer",
                 [&](const StateField& open) { open.require(!state.offer || !state.battle); });
    field.within("engaged", [&](const StateField& slots) {
        slots.require(!state.battle || state.engaged.size() <= state.battle->foes.size());
    });
}

nlohmann::json describeState(const Game& game) {
    return nlohmann::json::parse(stateText(game));
}

std::string stateText(const Game& game) {
    StateWriter writer;
    StateField field(game.rules(), writer);
    GameState state = game.state();
    describe(field, state, std::nullopt);
    return std::move(writer).finish();
}

std::uint64_t stateHash(const Game& game) {
    return hashOf(stateText(game));
}

Result<Game> readState(std::string_view text, const std::shared_ptr<const Ruleset>& rules,
                       const StateReading& reading) {
    const Result<nlohmann::json> description = parseStrictJson(text);
    if (!description) {
        return description.problem();
    }
    return caught([&] {
        StateField field(*rules, JsonField(*description), reading.carrying);
        GameState state{.commands = reading.commands};
        describe(field, state, reading.seed);
        return Game(rules, std::move(state));
    });
}

static bool isLeftOut(const nlohmann::json& value) {
    return value.is_string() ? value.get_ref<const std::string&>().empty()
                             : value.empty() || value == 0 || value == false;
}

std::optional<Problem> unreadPartOf(std::string_view text, const Game& game) {
    for (const auto& change : nlohmann::json::diff(describeState(game), *parseStrictJson(text))) {
        if (change["op"] != "remove" && !isLeftOut(change["value"])) {
            std::string dotted = change["path"].get<std::string>().substr(1);
            std::ranges::replace(dotted, '/', '.');
            return Problem{unreadPart, Path::parse(dotted)};
        }
    }
    return std::nullopt;
}

} // namespace frostline
