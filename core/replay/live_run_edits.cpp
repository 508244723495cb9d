// The part of LiveRun that carries it into other rules.

#include "core/replay/live_run.h"
#include "core/run/carrying.h"
#include "core/run/floor.h"
#include "core/run/state_description.h"

namespace frostline {
namespace {

constexpr ProblemKind commandRefused{
    "commands_cut",
    FROSTLINE_TR(
        "Of the battle's %2 commands, %1 were given again. The next is no longer accepted.")};
constexpr ProblemKind battleOverSooner{
    "commands_cut", FROSTLINE_TR("The battle now ends after %1 of its %2 commands.")};
constexpr ProblemKind endedOnEarlierRules{
    "earlier_rules",
    FROSTLINE_TR(
        "That battle was fought on earlier rules. The run goes on from how it ended then.")};
constexpr ProblemKind kitNotCarried{
    "kit_not_carried",
    FROSTLINE_TR(
        "The run keeps its own deck and items. The starting ones count from the next run.")};

std::optional<Problem> firstNewError(const Ruleset& before, const Ruleset& after) {
    for (const Problem& problem : after.problems()) {
        const auto isSame = [&](const Problem& old) {
            return old.isError() && old.path == problem.path;
        };
        if (problem.isError() && std::ranges::none_of(before.problems(), isSame)) {
            return problem;
        }
    }
    return std::nullopt;
}

/// As against a rename or a deletion, which a run does follow.
bool isEditOfKit(const Project& before, const Project& after) {
    return kitOf(before) != kitOf(after) && before.pages == after.pages &&
           before.items == after.items;
}

/// What a player would find there, in a form that two rulesets share.
auto contentsOf(const Floor& floor, const Ruleset& rules) {
    std::vector<std::pair<Point, std::string>> things = {{floor.player, {}}};
    for (const Monster& monster : floor.monsters) {
        things.emplace_back(monster.cell, rules.enemies[monster.enemy].id);
    }
    for (const FloorItem& lying : floor.items) {
        things.emplace_back(lying.cell, rules.items[lying.item].id);
    }
    for (const FloorObject& placed : floor.objects) {
        things.emplace_back(placed.cell, rules.objects[placed.object].id);
    }
    return std::pair(floor.terrain.rows(), things);
}

} // namespace

// A single fight starts from its options if it can, so that it takes in an edit to the deck too.
Result<Start> LiveRun::startAt(const Line& line, int position,
                               const std::shared_ptr<const Ruleset>& rules, Problems& losses) {
    const Place& place = line[position];
    if (const Start& own = place.recording->replay().start; !own.enemies().empty()) {
        if (Result<Start> start = Start::prepare(rules, own.options())) {
            return start;
        }
    }
    Result<CarriedGame> carried =
        carryInto(place.opening ? *place.opening : gameAt(line, position), rules);
    if (!carried) {
        return carried.problem();
    }
    losses = std::move(carried->losses);
    return Start::prepare(rules, {.state = stateText(carried->game)});
}

Result<Start> LiveRun::retryStart(const std::shared_ptr<const Ruleset>& rules) const {
    Problems losses;
    Result<Start> start = startAt(shown_, *lastOpening(), rules, losses);
    const auto lostBattle = std::ranges::find_if(
        losses, [](const Problem& loss) { return loss.path.startsWith({"battle"}); });
    return start && lostBattle != losses.end() &&
                   !readState(start->options().state, rules)->state().battle
               ? *lostBattle
               : start;
}

Result<LiveRun::Showing> LiveRun::startedAfter(Line earlier, const Place& like,
                                               const Result<Start>& start) const {
    EventLog log = EventLog::withDetails();
    const Result<Game> game =
        start ? Game::begin(*start, game_.state().seed, log) : start.problem();
    if (!game) {
        return game.problem();
    }
    earlier.push_back(placeAfter({.recording = std::make_shared<Recording>(*start, *game, label_),
                                  .command = like.command,
                                  .floorRules = like.floorRules,
                                  .isOnFirstFloor = like.isOnFirstFloor},
                                 *game, log.events()));
    return Showing{std::move(earlier), *game};
}

void LiveRun::giveAgain(Showing& showing, std::span<const Place> places) const {
    std::vector<Command> commands;
    std::ranges::transform(places, std::back_inserter(commands),
                           [](const Place& place) { return *place.command; });
    const std::shared_ptr<const Game> opening = showing.line.back().opening;
    const auto goesOn = [&] {
        return opening && showing.line.back().opening == opening && !showing.game.state().isOver();
    };
    EventLog log = EventLog::silent();
    std::size_t given = 0;
    for (const Command& command :
         carryInto(commands, places.front().opening->rules(), showing.game.rules())) {
        if (!goesOn() || extend(showing.line, showing.game, command, log)) {
            break;
        }
        ++given;
    }
    if (given < commands.size()) {
        showing.cut =
            Problem{.kind = goesOn() ? commandRefused : battleOverSooner,
                    .arguments = {std::to_string(given), std::to_string(commands.size())}};
    }
}

Result<LiveRun::Showing> LiveRun::showing(int position,
                                          const std::shared_ptr<const Ruleset>& rules) const {
    const Line& line = played();
    Game then = gameAt(line, position);
    if (then.sharedRules() == rules || (then.state().isOver() && !line[position].opening)) {
        return Showing{{line.begin(), line.begin() + position + 1}, std::move(then)};
    }
    const int first = openingOf(line, position);
    Problems losses;
    const Result<Start> start = startAt(line, first, rules, losses);
    Result<Showing> carried =
        startedAfter({line.begin(), line.begin() + first}, line[first], start);
    if (carried) {
        carried->losses = std::move(losses);
        if (position > first) {
            giveAgain(*carried, std::span(line).subspan(first + 1, position - first));
        }
    }
    return carried;
}

Problems LiveRun::show(Showing showing, int wanted) {
    if (played_.empty()) {
        played_ = std::move(shown_);
    }
    wanted_ = wanted;
    shown_ = std::move(showing.line);
    game_ = std::move(showing.game);
    if (showing.cut) {
        showing.losses.push_back(*showing.cut);
    }
    return std::move(showing.losses);
}

Result<Problems> LiveRun::seek(int position) {
    Result<Showing> next = showing(position, rules_);
    if (!next) {
        return next.problem();
    }
    const int from = this->position();
    const bool isForward = position > from;
    if (const auto& opening = played()[from].opening; isForward && opening &&
                                                      opening != played()[position].opening &&
                                                      opening->sharedRules() != rules_) {
        next->losses.push_back({.kind = endedOnEarlierRules});
    }
    // A step that is refused gives up none of the commands that wait for a mending edit.
    const int wanted =
        isForward && next->cut && !played_.empty() ? std::max(position, wanted_) : position;
    return show(*std::move(next), wanted);
}

Result<Problems> LiveRun::changeRules(const std::shared_ptr<const Ruleset>& rules) {
    if (const Problems errors = designErrors(*rules, game_.state()); !errors.empty()) {
        return errors.front();
    }
    const int wanted = played_.empty() ? position() : wanted_;
    Result<Showing> next = showing(wanted, rules);
    if (const std::optional<Problem> error =
            next && next->losses.empty() ? std::nullopt : firstNewError(*rules_, *rules)) {
        return *error;
    }
    if (!next) {
        return next.problem();
    }
    const StartOptions& options = next->line.back().recording->replay().start.options();
    if (isEditOfKit(rules_->project, rules->project) && (options.kit || !options.state.empty())) {
        next->losses.push_back({.kind = kitNotCarried});
    }
    rules_ = rules;
    return show(*std::move(next), wanted);
}

std::string LiveRun::trialLevel() const {
    return shown_.back().isOnFirstFloor ? options_.level : std::string();
}

Result<Floor> LiveRun::floorOn(const std::shared_ptr<const Ruleset>& rules) const {
    const GameState& state = game_.state();
    if (trialLevel().empty()) {
        return buildFloor(*rules, state.seed, state.depth);
    }
    const Result<Start> start = Start::prepare(
        rules, {.depth = state.depth, .level = options_.level, .cell = options_.cell});
    return start ? start->firstFloor(state.seed) : start.problem();
}

bool LiveRun::isFloorOutdated() const {
    const std::shared_ptr<const Ruleset>& own = shown_.back().floorRules;
    const GameState& state = game_.state();
    if (own == rules_ || !state.floor || state.battle || state.offer || state.isOver()) {
        return false;
    }
    if (const auto asked = std::tuple(own, rules_, state.depth);
        std::exchange(compared_, asked) != asked) {
        const Result<Floor> then = floorOn(own);
        const Result<Floor> now = floorOn(rules_);
        isFloorOutdated_ = !then || !now || contentsOf(*then, *own) != contentsOf(*now, *rules_);
    }
    return isFloorOutdated_;
}

Result<Problems> LiveRun::enterFloorAnew() {
    Result<Floor> floor = floorOn(rules_);
    if (!floor) {
        return floor.problem();
    }
    GameState above = game_.state();
    --above.depth;
    Game game(rules_, std::move(above));
    EventLog log = EventLog::withDetails();
    game.descendTo(*std::move(floor), log);
    const Place entered = placeAfter({}, game, log.events());
    Result<Showing> next = startedAfter(
        shown_, {.floorRules = rules_, .isOnFirstFloor = shown_.back().isOnFirstFloor},
        Start::prepare(rules_, {.state = stateText(entered.opening ? *entered.opening : game)}));
    if (!next) {
        return next.problem();
    }
    played_.clear();
    shown_ = std::move(next->line);
    game_ = std::move(next->game);
    return Problems();
}

} // namespace frostline
