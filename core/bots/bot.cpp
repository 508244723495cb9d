#include "core/bots/bot.h"

#include "core/bots/item_sense.h"
#include "core/bots/tactics.h"

namespace frostline {
namespace {

/// A bump at the weakest monster within reach.
std::optional<Direction> bumpAtWeakest(const PlayerView& view) {
    std::optional<Direction> bump;
    int leastHp = 0;
    view.forEachMonster([&](EnemyId, const Actor& actor, Point cell) {
        const std::optional<Direction> step = directionBetween(view.position(), cell);
        if (step && view.allows(Move{*step}) && (!bump || actor.hp < leastHp)) {
            bump = step;
            leastHp = actor.hp;
        }
    });
    return bump;
}

std::optional<Direction> stepTowardAMonster(const PlayerView& view) {
    std::optional<Direction> step;
    view.forEachMonster(
        [&](EnemyId, const Actor&, Point cell) { step = step ? step : stepToward(view, cell); });
    return step;
}

bool hasLootInMind(const PlayerView& view) {
    bool remembersAnItem = false;
    view.forEachItem([&](Point) { remembersAnItem = true; });
    return remembersAnItem;
}

} // namespace

std::span<const EnumName> namesOf(BotKind) {
    static constexpr EnumName names[] = {{"random", FROSTLINE_TR("Random")},
                                         {"greedy", FROSTLINE_TR("Greedy")},
                                         {"planner", FROSTLINE_TR("Planner")}};
    return names;
}

Command Bot::nextCommand(const PlayerView& view) {
    return view.isInBattle() ? inBattle(view) : inDungeon(view);
}

Command Bot::inBattle(const PlayerView& view) {
    const Ruleset& rules = view.rules();
    const ImaginedBattle now = view.imagineBattle();
    const Command command = kind_ == BotKind::Random   ? randomTactic(rules, now, stream_)
                            : kind_ == BotKind::Greedy ? greedyTactic(rules, now)
                                                       : plannerTactic(rules, now);
    const auto item =
        std::holds_alternative<EndRound>(command) ? itemForBattle(view, now) : std::nullopt;
    return item ? *item : command;
}

Command Bot::inDungeon(const PlayerView& view) {
    if (const std::optional<UseItem> item = itemForDungeon(view)) {
        return *item;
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
    }
    return step ? Command(Move{*step}) : Wait{};
}

std::optional<Direction> Bot::searchForLoot(const PlayerView& view) {
    const Ruleset& rules = view.rules();
    const bool mayHoldLoot =
        !rules.atDepth(view.depth())->loot.empty() && exhaustedDepth_ != view.depth();
    if (view.hunger() != HungerLevel::Fed || !(mayHoldLoot || hasLootInMind(view))) {
        return std::nullopt;
    }
    const std::optional<Direction> step = explorer_.explore(view);
    exhaustedDepth_ = step ? exhaustedDepth_ : view.depth();
    return step;
}

Result<Outcome> playOut(Game& game, BotKind kind, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand) {
    Bot bot(kind, game.state().seed);
    while (!game.state().isOver() && game.state().commands < maxBotCommands) {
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
