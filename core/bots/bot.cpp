#include "core/bots/bot.h"

#include "core/bots/belongings.h"
#include "core/bots/expert.h"
#include "core/bots/moves.h"
#include "core/bots/provisions.h"
#include "core/bots/spending_items.h"
#include "core/bots/tactics.h"

namespace frostline {
namespace {

/// How often it waits for a way to clear before it suspects a hidden lever.
constexpr int patience = 40;

bool hasLootInMind(const PlayerView& view) {
    bool remembersAnItem = false;
    view.forEachItem([&](Point) { remembersAnItem = true; });
    return remembersAnItem;
}

} // namespace

Command Bot::nextCommand(const PlayerView& view) {
    if (view.depth() != depth_) {
        enterFloor(view);
    }
    --commandsLeft_;
    return view.isInBattle() ? inBattle(view) : view.offer() ? choose(view) : inDungeon(view);
}

Command Bot::choose(const PlayerView& view) {
    RandomStream chance(seed_, Purpose::Bot, 0, ++choicesMade_);
    Appraiser appraiser(view, settings_, experience_, chance);
    return settings_.kind == BotKind::Random || !chance.happens(settings_.skill)
               ? randomChoice(appraiser)
               : bestChoice(appraiser);
}

void Bot::enterFloor(const PlayerView& view) {
    // Before it has walked a floor, it guesses from the size.
    const int actions =
        depth_ > 0 ? (experience_.actionsPerFloor + actionsOnFloor_) / 2 : view.floorArea() / 8;
    experience_.actionsPerFloor = std::max(actions, 1);
    depth_ = view.depth();
    actionsOnFloor_ = 0;
    timesStuck_ = 0;
    commandsLeft_ = commandsPerFloor + view.floorArea();
    isFloorExhausted_ = false;
    objects_ = {};
}

Command Bot::inBattle(const PlayerView& view) {
    // Each decision has its own stream, so that two versions of a design sample alike.
    RandomStream chance(seed_, Purpose::Bot, view.wave(),
                        view.round() * (maxCommandsPerRound + 1) + view.commandsThisRound());
    const Position now = view.imagineBattle(chance);
    Appraiser appraiser(view, settings_, experience_, chance);
    appraiser.observe(now);

    const bool usesItems = !settings_.ignores(GameSystem::Items);
    if (usesItems && openedWave_ != view.wave() && !maySwap(now)) {
        if (const std::optional<UseItem> use = items_.asBattleOpens(appraiser, now)) {
            return *use;
        }
        openedWave_ = view.wave();
    }
    const Command command = tactic(appraiser, now);
    const std::optional<UseItem> use = usesItems && std::holds_alternative<EndRound>(command)
                                           ? itemToEndRoundWith(appraiser, view.pack(), now)
                                           : std::nullopt;
    return use ? *use : command;
}

Command Bot::tactic(Appraiser& appraiser, const Position& now) const {
    const bool errs = !appraiser.chance().happens(settings_.skill) ||
                      (settings_.ignores(GameSystem::Gems) && maySwap(now));
    switch (errs ? BotKind::Random : settings_.kind) {
    case BotKind::Greedy:
        return greedyTactic(appraiser, now);
    case BotKind::Planner:
        return plannerTactic(appraiser, now);
    case BotKind::Expert:
        return expertTactic(appraiser, now);
    case BotKind::Random:
        break;
    }
    return randomTactic(appraiser.rules(), now, appraiser.chance());
}

Command Bot::inDungeon(const PlayerView& view) {
    ++actionsOnFloor_;
    if (!settings_.ignores(GameSystem::Items) && items_.needsToLook(view)) {
        RandomStream chance(seed_, Purpose::Bot, -view.depth(), view.wave());
        Appraiser appraiser(view, settings_, experience_, chance);
        if (const std::optional<UseItem> use = items_.inDungeon(appraiser)) {
            return *use;
        }
    }
    const bool hasObjects = view.rules().objects.size() > 0;
    if (const std::optional<Command> command = hasObjects ? attendToObjects(view) : std::nullopt) {
        return *command;
    }
    const std::optional<Direction> toLoot = searchForLoot(view);
    if (!toLoot && view.allows(Descend{})) {
        return Descend{};
    }
    std::optional<Direction> step = bumpAtWeakest(view);
    step = step ? step : toLoot;
    // On barred stairs, what is left of the boss must be hunted down or waited for.
    if (!step && view.tileAt(view.position()) == Tile::Stairs) {
        step = stepTowardAMonster(view);
    } else {
        step = step ? step : explorer_.headForStairs(view);
        step = step ? step : explorer_.explore(view);
        if (!step && (objects_.knowsAny() || ++timesStuck_ > patience)) {
            return whenStuck(view);
        }
    }
    return step ? Command(Move{*step}) : Wait{};
}

std::optional<Command> Bot::attendToObjects(const PlayerView& view) {
    if (objects_.look(view)) {
        RandomStream chance(seed_, Purpose::Bot, -view.depth(), -view.wave());
        Appraiser appraiser(view, settings_, experience_, chance);
        objects_.judge(appraiser);
    }
    explorer_.setTraps(objects_.traps());
    const std::optional<Command> command =
        bumpAtWeakest(view) ? std::nullopt
                            : objects_.next(view, canAffordToExplore(view, experience_));
    // A lever opens more to explore.
    isFloorExhausted_ = isFloorExhausted_ && !command;
    return command;
}

/// It takes on traps, then levers that hurt, and last looks for a lever that is hidden.
Command Bot::whenStuck(const PlayerView& view) {
    if (const std::optional<Direction> step = explorer_.pressOn(view)) {
        return Move{*step};
    }
    if (const std::optional<Command> command = objects_.pullAnyLever(view, explorer_)) {
        return *command;
    }
    const std::optional<Direction> step = explorer_.search(view);
    return step ? Command(Move{*step}) : Wait{};
}

std::optional<Direction> Bot::searchForLoot(const PlayerView& view) {
    const DepthRules& here = *view.rules().atDepth(depth_);
    const bool mayHoldLoot =
        !isFloorExhausted_ && !(here.loot.empty() && here.objects.empty() && here.plans.empty());
    if (settings_.ignores(GameSystem::Items) || !(mayHoldLoot || hasLootInMind(view)) ||
        !canAffordToExplore(view, experience_)) {
        return std::nullopt;
    }
    const std::optional<Direction> step = explorer_.explore(view);
    isFloorExhausted_ = isFloorExhausted_ || !step;
    return step;
}

Result<Outcome> playOut(Game& game, const BotSettings& settings, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand) {
    Bot bot(settings, game.state().seed);
    while (!game.state().isOver() && !bot.hasStalled()) {
        const Command command = bot.nextCommand(PlayerView(game));
        if (const auto refusal = game.apply(command, log)) {
            return refusal == Refusal::FloorFailed ? Result<Outcome>(game.floorProblem(command))
                                                   : Outcome::Stalled;
        }
        if (afterCommand) {
            afterCommand(command);
        }
    }
    return game.state().isOver() ? game.state().outcome : Outcome::Stalled;
}

} // namespace frostline
