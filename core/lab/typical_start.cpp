#include "core/lab/typical_start.h"

namespace frostline {
namespace {

struct Arrival {
    Kit kit;
    int wave = 0;
    int hp = 0;
};

Arrival arrivalOf(const Game& game) {
    const GameState& state = game.state();
    Kit kit = kitOf(game.rules(), state);
    kit.items.clear();
    return {kit, state.wave, state.hero.actor.hp};
}

/// Adds the run's arrival at each depth down to `depth`.
void playDownTo(int depth, Game game, BotKind kind, std::map<int, std::vector<Arrival>>& arrivals) {
    EventLog log = EventLog::silent();
    Bot bot(kind, game.state().seed);
    const GameState& state = game.state();
    for (int reached = 0; !state.isOver() && state.commands < maxBotCommands;) {
        if (state.depth > reached) {
            reached = state.depth;
            arrivals[reached].push_back(arrivalOf(game));
        }
        if (reached >= depth || game.apply(bot.nextCommand(PlayerView(game)), log)) {
            return;
        }
    }
}

int pagesMissingFrom(const Kit& kit, const Kit& other) {
    int missing = 0;
    for (const auto& [id, copies] : other.deck) {
        const auto held = kit.deck.find(id);
        missing += std::max(copies - (held == kit.deck.end() ? 0 : held->second), 0);
    }
    return missing;
}

int distanceBetween(const Kit& a, const Kit& b) {
    // A piece of equipment counts for more than one page among many.
    constexpr int equipmentWeight = 3;
    const int equipment = (a.weapon != b.weapon ? 1 : 0) + (a.armour != b.armour ? 1 : 0);
    return pagesMissingFrom(a, b) + pagesMissingFrom(b, a) + equipmentWeight * equipment;
}

Kit mostCentralKit(const std::vector<Arrival>& arrivals) {
    const auto distanceToAll = [&](const Arrival& arrival) {
        int sum = 0;
        for (const Arrival& other : arrivals) {
            sum += distanceBetween(arrival.kit, other.kit);
        }
        return sum;
    };
    return std::ranges::min_element(arrivals, {}, distanceToAll)->kit;
}

int medianOf(std::vector<Arrival> arrivals, int Arrival::*number) {
    std::ranges::stable_sort(arrivals, {}, number);
    return arrivals[arrivals.size() / 2].*number;
}

} // namespace

TypicalStart typicalStart(const std::shared_ptr<const Ruleset>& rules, int depth, BotKind bot,
                          const std::function<bool()>& goOn) {
    const Result<Start> start = Start::prepare(rules, {});
    std::map<int, std::vector<Arrival>> arrivals;
    EventLog log = EventLog::silent();
    for (std::uint64_t seed = 1; start && seed <= TypicalStart::runs && (!goOn || goOn()); ++seed) {
        if (Result<Game> game = Game::begin(*start, {seed}, log)) {
            playDownTo(depth, *std::move(game), bot, arrivals);
        }
    }
    if (arrivals.empty()) {
        Kit kit = kitOf(rules->project);
        kit.items.clear();
        return {.options = {.depth = depth, .kit = kit}};
    }
    const auto& [reached, deepest] = *arrivals.rbegin();
    return {.options = {.depth = depth,
                        .wave = medianOf(deepest, &Arrival::wave),
                        .kit = mostCentralKit(deepest),
                        .hp = medianOf(deepest, &Arrival::hp)},
            .reachedDepth = reached,
            .arrivals = static_cast<int>(deepest.size())};
}

} // namespace frostline
