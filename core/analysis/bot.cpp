#include "core/analysis/bot.h"

#include "core/analysis/tactics.h"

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

} // namespace

std::span<const EnumName> namesOf(BotKind) {
    static constexpr EnumName names[] = {{"random", FROSTLINE_TR("Core", "Random")},
                                         {"greedy", FROSTLINE_TR("Core", "Greedy")}};
    return names;
}

Command Bot::nextCommand(const PlayerView& view) {
    if (!view.isInBattle()) {
        return inDungeon(view);
    }
    const ImaginedBattle now = view.imagineBattle();
    return kind_ == BotKind::Random ? randomTactic(view.rules(), now, stream_)
                                    : greedyTactic(view.rules(), now);
}

Command Bot::inDungeon(const PlayerView& view) {
    if (view.allows(Descend{})) {
        return Descend{};
    }
    std::optional<Direction> step = bumpAtWeakest(view);
    step = step ? step : explorer_.headForStairs(view);
    step = step ? step : explorer_.explore(view);
    return step ? Command(Move{*step}) : Wait{};
}

Result<Outcome> playOut(Game& game, BotKind kind, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand) {
    Bot bot(kind, game.state().seed);
    while (!game.state().isOver() && game.state().commands < maxBotCommands) {
        const Command command = bot.nextCommand(PlayerView(game));
        if (const auto refusal = game.apply(command, log)) {
            return refusal == Refusal::FloorFailed ? Result<Outcome>(game.nextFloorProblem())
                                                   : Outcome::Stalled;
        }
        if (afterCommand) {
            afterCommand(command);
        }
    }
    return game.state().isOver() ? game.state().outcome : Outcome::Stalled;
}

} // namespace frostline
