#include "core/run/start.h"

#include "core/base/words.h"
#include "core/battle/battle.h"
#include "core/reachability/reachability.h"
#include "core/rules/design_checks.h"
#include "core/run/state_description.h"

namespace frostline {
namespace {

constexpr ProblemKind badDepth{"bad_start",
                               FROSTLINE_TR("The depth must be from %2 to %3, not %1.")};
constexpr ProblemKind badWave{"bad_start", FROSTLINE_TR("The wave must be from %2 to %3, not %1.")};
constexpr ProblemKind badHp{"bad_start", FROSTLINE_TR("HP must be from %2 to %3, not %1.")};
constexpr ProblemKind badCopies{
    "bad_start", FROSTLINE_TR("The copies of a page must be from %2 to %3, not %1.")};
constexpr ProblemKind badDeckSize{"bad_start",
                                  FROSTLINE_TR("A deck holds %2 to %3 pages, not %1.")};
constexpr ProblemKind badFoeCount{"bad_start",
                                  FROSTLINE_TR("A battle has at most %3 enemies, not %1.")};
constexpr ProblemKind offTheBoard{"bad_start",
                                  FROSTLINE_TR("An iced cell is off the board, whose size is %1.")};
constexpr ProblemKind unknownEnemy{"unknown_id",
                                   FROSTLINE_TR("There is no enemy or encounter “%1”.")};
constexpr ProblemKind unknownItem{"unknown_id", FROSTLINE_TR("There is no item “%1”.")};
constexpr ProblemKind badCount{"bad_start",
                               FROSTLINE_TR("The count of an item must be from %2 to %3, not %1.")};
constexpr ProblemKind wrongKind{"bad_start", FROSTLINE_TR("“%1” is not an item of kind %2.")};
constexpr ProblemKind unknownPage{"unknown_id", FROSTLINE_TR("There is no page “%1”.")};
constexpr ProblemKind vermin{
    "bad_start", FROSTLINE_TR("“%1” has no Intents: it is vermin, and fights only by bumps.")};

constexpr ProblemKind unknownUnlock{"unknown_id", FROSTLINE_TR("There is no unlock “%1”.")};
constexpr ProblemKind unknownLevel{"unknown_id", FROSTLINE_TR("There is no level “%1”.")};
constexpr ProblemKind cellWithoutLevel{"bad_start", FROSTLINE_TR("A starting cell needs a level.")};
constexpr ProblemKind fightInLevel{"bad_start", FROSTLINE_TR("A single fight has no level.")};
constexpr ProblemKind noStartingCell{
    "bad_start",
    FROSTLINE_TR("“%1” has no start. Point at the cell to start in, or give it with --cell.")};
constexpr ProblemKind badCell{
    "bad_start", FROSTLINE_TR("The player cannot start in a wall, a chasm or a lock.")};

constexpr ProblemKind unknownCounter{"unknown_id", FROSTLINE_TR("There is no counter “%1”.")};
constexpr ProblemKind badCounter{"bad_start",
                                 FROSTLINE_TR("A counter must be from %2 to %3, not %1.")};
constexpr ProblemKind unknownChoice{"unknown_id", FROSTLINE_TR("There is no choice “%1”.")};
constexpr ProblemKind offerInFight{"bad_start", FROSTLINE_TR("A single fight offers no choices.")};
constexpr ProblemKind enemyHpWithoutFight{
    "bad_start", FROSTLINE_TR("Only a single fight can start with an enemy's HP.")};
constexpr ProblemKind stateWithOptions{
    "bad_start", FROSTLINE_TR("A run that starts from a state takes no other option.")};

void checkRange(std::int64_t value, int low, int high, const ProblemKind& kind, Problems& found) {
    if (value < low || value > high) {
        found.push_back(
            {.kind = kind,
             .arguments = {std::to_string(value), std::to_string(low), std::to_string(high)}});
    }
}

template <class Catalogue>
Problem unknownId(const ProblemKind& kind, const std::string& id, const Catalogue& known) {
    std::vector<std::string> ids;
    for (const auto& entry : known) {
        if constexpr (requires { entry.id; }) {
            ids.push_back(entry.id);
        } else {
            ids.push_back(entry.first);
        }
    }
    return {.kind = kind, .arguments = {id}, .suggestion = nearestWord(id, ids)};
}

void checkEnemies(const Ruleset& rules, const std::vector<std::string>& enemies, Problems& found) {
    std::int64_t count = 0;
    for (const std::string& id : enemies) {
        const std::optional<Spawn> spawn = rules.findSpawn(id);
        if (!spawn) {
            found.push_back(unknownId(unknownEnemy, id, rules.enemies));
            continue;
        }
        for (const EnemyId enemy : rules.membersOf(*spawn)) {
            ++count;
            if (rules.enemies[enemy].isVermin()) {
                found.push_back({.kind = vermin, .arguments = {rules.enemies[enemy].id}});
            }
        }
    }
    checkRange(count, 0, maxFoes, badFoeCount, found);
}

void checkEquipment(const Ruleset& rules, const std::string& id, ItemKind kind, Problems& found) {
    const std::optional<ItemId> item = rules.items.find(id);
    if (!id.empty() && (!item || rules.items[*item].kind() != kind)) {
        found.push_back({.kind = wrongKind, .arguments = {id, std::string(keyOf(kind))}});
    }
}

void checkKit(const Ruleset& rules, const Kit& kit, Problems& found) {
    std::int64_t size = 0;
    for (const auto& [id, copies] : kit.deck) {
        if (!rules.pages.find(id)) {
            found.push_back(unknownId(unknownPage, id, rules.pages));
        }
        checkRange(copies, 0, maxDeckSize, badCopies, found);
        size += copies;
    }
    checkRange(size, 0, maxDeckSize, badDeckSize, found);
    for (const auto& [id, count] : kit.items) {
        if (!rules.items.find(id)) {
            found.push_back(unknownId(unknownItem, id, rules.items));
        }
        checkRange(count, 0, maxAmount, badCount, found);
    }
    for (const auto& [id, value] : kit.counters) {
        if (!rules.counters.find(id)) {
            found.push_back(unknownId(unknownCounter, id, rules.counters));
        }
        checkRange(value, 0, maxAmount, badCounter, found);
    }
    checkEquipment(rules, kit.weapon, ItemKind::Weapon, found);
    checkEquipment(rules, kit.armour, ItemKind::Armour, found);
}

std::map<std::string, int> countsIn(const Table<int>& table) {
    std::map<std::string, int> counts;
    for (const auto& [id, count] : table) {
        counts[id] = *count;
    }
    return counts;
}

Kit withUnlocks(Kit kit, const Project& project, const std::vector<std::string>& ids) {
    for (const auto& [id, unlock] : project.unlocks) {
        if (std::ranges::count(ids, id) == 0) {
            continue;
        }
        for (const auto& [page, copies] : unlock->deck) {
            kit.deck[page] += *copies;
        }
        for (const auto& [item, count] : unlock->items) {
            kit.items[item] += *count;
        }
    }
    return kit;
}

Kit startingKit(const Project& project, const StartOptions& options) {
    return withUnlocks(options.kit.value_or(kitOf(project)), project, options.unlocks);
}

void checkUnlocks(const Ruleset& rules, const StartOptions& options, Problems& found) {
    for (const std::string& id : options.unlocks) {
        if (!rules.project.unlocks.find(id)) {
            found.push_back(unknownId(unknownUnlock, id, rules.project.unlocks));
        }
    }
    // Only the sum is the options' fault: a fault in any one part is the design's.
    if (!options.unlocks.empty() && found.empty() && designErrors(rules, options).empty()) {
        checkKit(rules, startingKit(rules.project, options), found);
    }
}

Point startingCell(const Blueprint& level, const StartOptions& options) {
    return options.cell.value_or(firstCellOf(level.terrain, Tile::Start));
}

void checkLevel(const Ruleset& rules, const StartOptions& options, Problems& found) {
    const std::optional<LevelId> id = rules.levels.find(options.level);
    if (options.level.empty()) {
        if (options.cell) {
            found.push_back({.kind = cellWithoutLevel});
        }
    } else if (!id) {
        found.push_back(unknownId(unknownLevel, options.level, rules.levels));
    } else if (!options.enemies.empty()) {
        found.push_back({.kind = fightInLevel});
    } else if (const Blueprint& level = *rules.levels[*id].blueprint;
               !isPassable(level.terrain.at(startingCell(level, options)))) {
        found.push_back({.kind = options.cell ? badCell : noStartingCell,
                         .arguments = {options.level},
                         .cell = options.cell});
    }
}

std::vector<Path> partsOf(const Kit& kit) {
    std::vector<Path> parts = {{"items", kit.weapon}, {"items", kit.armour}};
    for (const auto& [id, copies] : kit.deck) {
        parts.push_back({"pages", id});
    }
    for (const auto& [id, count] : kit.items) {
        parts.push_back({"items", id});
    }
    return parts;
}

/// What every run uses, and in a dungeon the zones from its depth down.
std::vector<Path> partsOfRun(const Ruleset& rules, int depth, bool isInDungeon) {
    std::vector<Path> parts = rules.boardParts();
    parts.insert(parts.end(),
                 {Path{"player"}, Path{"battle"}, Path{"hunger"}, Path{"rarity"}, Path{"score"}});
    for (const auto& [hazard, chance] : rules.spawnChancesAt(depth).hazards) {
        parts.push_back({"hazards", rules.hazards[hazard].id});
    }
    if (isInDungeon) {
        parts.push_back({"zones"});
        for (const ZoneRules& zone : rules.zones) {
            if (std::max({zone.design->firstDepth, zone.design->lastDepth, 1}) >= depth) {
                parts.push_back({"zones", zone.id});
            }
        }
    }
    return parts;
}

} // namespace

Kit kitOf(const Project& project) {
    const Player& player = project.player;
    return {countsIn(player.deck), countsIn(player.items), player.weapon, player.armour};
}

Kit kitOf(const Ruleset& rules, const GameState& state) {
    Kit kit;
    for (const PageId page : state.deck) {
        ++kit.deck[rules.pages[page].id];
    }
    for (const auto [item, count] : state.pack.stacks()) {
        const bool isEquipped = state.hero.equipment.holds(item);
        if (isEquipped) {
            (rules.items[item].kind() == ItemKind::Weapon ? kit.weapon : kit.armour) =
                rules.items[item].id;
        }
        if (const int spare = count - (isEquipped ? 1 : 0); spare > 0) {
            kit.items[rules.items[item].id] = spare;
        }
    }
    for (std::size_t index = 0; index < state.hero.counters.size(); ++index) {
        if (const CounterRules& counter = rules.counters[CounterId(index)];
            state.hero.counters[index] != counter.design->start) {
            kit.counters[counter.id] = state.hero.counters[index];
        }
    }
    return kit;
}

Problems optionProblems(const Ruleset& rules, const StartOptions& options) {
    Problems found;
    // A dungeon with no depths at all is the design's fault, not the options'.
    const int deepest = options.enemies.empty() ? std::max(rules.lastDepth(), 1) : maxDepth;
    checkRange(options.depth, 1, deepest, badDepth, found);
    checkRange(options.wave.value_or(1), 1, maxAmount, badWave, found);
    checkRange(options.hp.value_or(1), 1, maxAmount, badHp, found);
    checkRange(options.enemyHp.value_or(1), 1, maxAmount, badHp, found);
    if (options.enemies.empty() ? options.enemyHp.has_value() : !options.offer.empty()) {
        found.push_back({.kind = options.enemies.empty() ? enemyHpWithoutFight : offerInFight});
    } else if (!options.offer.empty() && !rules.choices.find(options.offer)) {
        found.push_back(unknownId(unknownChoice, options.offer, rules.choices));
    }
    checkEnemies(rules, options.enemies, found);
    checkKit(rules, options.kit.value_or(Kit()), found);
    checkUnlocks(rules, options, found);
    checkLevel(rules, options, found);
    const int size = rules.project.board.size;
    for (const Point cell : options.icedCells) {
        if (cell.x < 0 || cell.y < 0 || cell.x >= size || cell.y >= size) {
            found.push_back(
                {.kind = offTheBoard, .arguments = {std::to_string(size)}, .cell = cell});
        }
    }
    return found;
}

Problems designErrors(const Ruleset& rules, const StartOptions& options) {
    std::vector<Path> parts = partsOfRun(rules, options.depth, options.enemies.empty());
    std::ranges::move(partsOf(options.kit.value_or(Kit())), std::back_inserter(parts));
    for (const std::string& id : options.enemies) {
        parts.insert(parts.end(), {Path{"enemies", id}, Path{"encounters", id}});
    }
    for (const std::string& id : options.unlocks) {
        parts.push_back({"unlocks", id});
    }
    parts.insert(parts.end(), {Path{"levels", options.level}, Path{"choices", options.offer}});
    if (options.arrivals && options.depth > 1) {
        // An arrival may have found anything.
        for (const PageRules& page : rules.pages) {
            parts.push_back({"pages", page.id});
        }
        for (const ItemRules& item : rules.items) {
            parts.push_back({"items", item.id});
        }
    }
    Problems errors = rules.errorsAffecting(parts);
    std::erase_if(errors, [&](const Problem& problem) {
        return problem.path.startsWith({"levels", options.level}) && isAboutReach(problem);
    });
    return errors;
}

Problems designErrors(const Ruleset& rules, const GameState& state) {
    return rules.errorsAffecting(partsOfRun(rules, state.depth, state.floor.has_value()));
}

Result<Start> Start::fromState(std::shared_ptr<const Ruleset> rules, StartOptions options) {
    if (options != StartOptions{.state = options.state}) {
        return Problem{.kind = stateWithOptions};
    }
    // A state can be read only on a board and a player that have no errors.
    if (const Problems errors = designErrors(*rules, GameState()); !errors.empty()) {
        return errors.front();
    }
    const Result<Game> game = readState(options.state, rules);
    if (std::optional<Problem> problem =
            game ? unreadPartOf(options.state, *game) : game.problem()) {
        problem->path =
            Path::parse(problem->path.empty() ? "state" : "state." + problem->path.toString());
        return *problem;
    }
    if (const Problems errors = designErrors(*rules, game->state()); !errors.empty()) {
        return errors.front();
    }
    Start start(std::move(rules), std::move(options));
    start.depth_ = game->state().depth;
    start.isSingleFight_ = !game->state().floor;
    return start;
}

Result<Start> Start::prepare(std::shared_ptr<const Ruleset> rules, StartOptions options) {
    if (!options.state.empty()) {
        return fromState(std::move(rules), std::move(options));
    }
    for (const Problems& found : {optionProblems(*rules, options), designErrors(*rules, options)}) {
        if (!found.empty()) {
            return found.front();
        }
    }
    return Start(std::move(rules), std::move(options));
}

Start::Start(std::shared_ptr<const Ruleset> rules, StartOptions options)
    : rules_(std::move(rules)), options_(std::move(options)), depth_(options_.depth),
      isSingleFight_(!options_.enemies.empty()), kit_(startingKit(rules_->project, options_)) {
    for (const auto& [id, copies] : kit_.deck) {
        deck_.insert(deck_.end(), copies, *rules_->pages.find(id));
    }
    for (const std::string& id : options_.enemies) {
        std::ranges::copy(rules_->membersOf(*rules_->findSpawn(id)), std::back_inserter(enemies_));
    }
}

Result<Floor> Start::firstFloor(Seed seed) const {
    const std::optional<LevelId> level = rules_->levels.find(options_.level);
    if (options_.level.empty()) {
        return buildFloor(*rules_, seed, options_.depth);
    }
    return buildFloor(*rules_, seed, options_.depth, *level,
                      startingCell(*rules_->levels[*level].blueprint, options_));
}

} // namespace frostline
