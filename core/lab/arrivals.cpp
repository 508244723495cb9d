#include "core/lab/arrivals.h"

#include "core/bots/bot.h"
#include "core/lab/design_change.h"
#include "core/run/items.h"

namespace frostline {
namespace {

constexpr ProblemKind stoppedByError{
    "no_arrivals", FROSTLINE_TR("No run can be played down to depth %1 while this has an error, so "
                                "there are no arrivals to start from.")};
constexpr ProblemKind tooDeep{
    "no_arrivals",
    FROSTLINE_TR("The dungeon ends at depth %2, so there are no arrivals at depth %1.")};
constexpr ProblemKind tooFewArrive{"no_arrivals",
                                   FROSTLINE_TR("Too few runs reach depth %1 to start from: %2 of "
                                                "the bot’s first %3. Try a stronger bot.")};

/// So that memory does not grow with the seeds.
constexpr std::size_t mostArrivalsKept = 8192;

/// Spare equipment and loose pages stay behind, since the bot has tried and passed over them.
Arrival arrivalOf(const Game& game) {
    const Ruleset& rules = game.rules();
    const GameState& state = game.state();
    Kit kit = kitOf(rules, state);
    std::erase_if(kit.items, [&](const auto& entry) {
        return isLasting(rules.items[*rules.items.find(entry.first)].kind());
    });
    return {std::move(kit), state.hero.actor.hp, state.wave, state.hero.board.ice().layerCells()};
}

class ArrivalFinder {
public:
    ArrivalFinder(Start start, int depth, const BotSettings& bot)
        : start_(std::move(start)), depth_(depth), bot_(bot) {}

    /// Plays the first seeds until enough have arrived, and gives how many did.
    int tryFirstSeeds(const std::function<bool()>& goesOn) {
        for (std::uint64_t seed = 1; seed <= arrivalAttempts &&
                                     std::ssize(first_) < fewestArrivals && (!goesOn || goesOn());
             ++seed) {
            if (const std::optional<Arrival> arrival = playDown({seed})) {
                first_.push_back(*arrival);
                known_.emplace(Seed{seed}, *arrival);
            }
        }
        return static_cast<int>(first_.size());
    }

    Arrival onSeed(Seed seed) {
        if (const std::scoped_lock lock(mutex_); known_.contains(seed)) {
            return known_.at(seed);
        }
        RandomStream others(seed, Purpose::Arrivals);
        std::optional<Arrival> arrival = playDown(seed);
        for (int left = arrivalAttempts; !arrival && left > 0; --left) {
            const std::uint64_t high = others();
            arrival = playDown({high << 32 | others()});
        }
        arrival = arrival ? arrival : others.pick(first_);
        if (const std::scoped_lock lock(mutex_); known_.size() < mostArrivalsKept) {
            known_.emplace(seed, *arrival);
        }
        return *std::move(arrival);
    }

private:
    std::optional<Arrival> playDown(Seed seed) const {
        EventLog log = EventLog::silent();
        Result<Game> game = Game::begin(start_, seed, log);
        for (Bot bot(bot_, seed); game && !game->state().isOver() && !bot.hasStalled();) {
            if (game->state().depth == depth_) {
                return arrivalOf(*game);
            }
            if (game->apply(bot.nextCommand(PlayerView(*game)), log)) {
                break;
            }
        }
        return std::nullopt;
    }

    Start start_;
    int depth_;
    BotSettings bot_;
    /// They stand in for a seed none of whose runs arrives, which is all but impossible.
    std::vector<Arrival> first_;
    std::mutex mutex_;
    std::map<Seed, Arrival> known_;
};

FoundArrivals sharedArrivals(std::function<Arrival(Seed)> onSeed) {
    return std::make_shared<const Arrivals>(Arrivals{std::move(onSeed)});
}

} // namespace

FoundArrivals findArrivals(const std::shared_ptr<const Ruleset>& rules, int depth,
                           const BotSettings& bot, const std::function<bool()>& goesOn) {
    const std::string where = std::to_string(depth);
    if (depth == 1) {
        return sharedArrivals([arrival = Arrival{kitOf(rules->project), rules->project.player.hp}](
                                  Seed) { return arrival; });
    }
    const Result<Start> start = Start::prepare(rules, {});
    if (!start) {
        return Problem{stoppedByError, start.problem().path, {where}};
    }
    if (depth > rules->lastDepth()) {
        return Problem{.kind = tooDeep, .arguments = {where, std::to_string(rules->lastDepth())}};
    }
    const auto finder = std::make_shared<ArrivalFinder>(*start, depth, bot);
    if (const int arrived = finder->tryFirstSeeds(goesOn); arrived < fewestArrivals) {
        return Problem{
            .kind = tooFewArrive,
            .arguments = {where, std::to_string(arrived), std::to_string(arrivalAttempts)}};
    }
    return sharedArrivals([finder](Seed seed) { return finder->onSeed(seed); });
}

std::shared_ptr<const Ruleset> withSavedOpponent(const std::shared_ptr<const Ruleset>& edited,
                                                 const Ruleset& saved,
                                                 const std::string& opponent) {
    const std::optional<Spawn> spawn = edited->findSpawn(opponent);
    Project mixed = edited->project;
    for (const EnemyId member : spawn ? edited->membersOf(*spawn) : std::vector<EnemyId>()) {
        const EnemyRules& enemy = edited->enemies[member];
        if (const auto old = saved.project.enemies.find(enemy.id)) {
            Enemy& held = mixed.enemies.edit(enemy.id) = *old;
            held.drops = enemy.design->drops;
        }
    }
    if (const auto old = saved.project.encounters.find(opponent);
        old && mixed.encounters.find(opponent)) {
        mixed.encounters.edit(opponent) = *old;
    }
    // A saved enemy may have been faulty, or may name a status that has since been renamed.
    std::shared_ptr<const Ruleset> rules = compile(mixed, edited.get());
    return designErrors(*rules, StartOptions()).empty() ? rules : edited;
}

FoundArrivals ArrivalsCache::find(const std::shared_ptr<const Ruleset>& rules, int depth,
                                  const BotSettings& bot, const std::function<bool()>& goesOn) {
    std::unique_lock lock(mutex_);
    const Entry last = last_;
    lock.unlock();
    if (last.arrivals && last.depth == depth && last.bot == bot &&
        designErrors(*rules, StartOptions()).empty() &&
        !DesignChange(*last.rules, *rules).reachesDownTo(depth)) {
        return last.arrivals;
    }
    FoundArrivals found = findArrivals(rules, depth, bot, goesOn);
    if (found) {
        lock.lock();
        last_ = {rules, depth, bot, *found};
    }
    return found;
}

} // namespace frostline
