#include "core/lab/replays/second_opinions.h"

#include "core/bots/bot.h"
#include "core/run/legal_commands.h"

#include <cmath>

namespace frostline {
namespace {

/// No battle that a person would sit through comes near this.
constexpr int mostBattleCommands = 5000;

int hpLostIn(std::span<const LoggedEvent> events, int wave) {
    int lost = 0;
    for (const LoggedEvent& logged : events) {
        const auto* hit = std::get_if<event::Damaged>(&logged.event);
        lost +=
            hit != nullptr && hit->who.isPlayer() && logged.moment.wave == wave ? hit->hpLost : 0;
    }
    return lost;
}

/// By the commands between the two positions.
int hpLostBetween(const Playback& playback, int from, int to, int wave) {
    int lost = 0;
    for (int position = from + 1; position <= to; ++position) {
        lost += hpLostIn(playback.eventsAt(position), wave);
    }
    return lost;
}

/// 0 once that battle is over.
int roundOf(const GameState& state, int wave) {
    return state.battle && state.wave == wave && !state.isOver() ? state.battle->round : 0;
}

/// A bot that plays on from a moment in a battle.
class BattleTrial {
public:
    BattleTrial(const Game& game, const BotSettings& settings)
        : game_(game), bot_(settings, game.state().seed), wave_(game.state().wave) {}

    std::vector<Command> playRound() {
        std::vector<Command> line;
        EventLog log;
        for (const int first = round(); goesOn() && round() == first; --commandsLeft_) {
            game_.apply(line.emplace_back(bot_.nextCommand(PlayerView(game_))), log);
        }
        lost_ += hpLostIn(log.take(), wave_);
        return line;
    }
    int playToTheEnd() {
        while (goesOn()) {
            playRound();
        }
        return lost_;
    }
    int lost() const { return lost_; }
    bool isAlive() const { return game_.state().hero.actor.isAlive(); }

private:
    int round() const { return roundOf(game_.state(), wave_); }
    bool goesOn() const { return round() > 0 && commandsLeft_ > 0; }

    Game game_;
    Bot bot_;
    int wave_;
    int lost_ = 0;
    int commandsLeft_ = mostBattleCommands;
};

/// The round lies between the position of `start` and `end`.
std::optional<CostlyRound> reviewRound(const Playback& playback, const Playback::Chapter& battle,
                                       const Game& start, int end) {
    const GameState& state = start.state();
    const int lost = hpLostBetween(playback, state.commands, end, battle.wave);
    const int margin = std::max(state.hero.actor.maxHp / 20, 1);
    const bool isFatal = !playback.gameAt(end).state().hero.actor.isAlive();
    if (lost < margin && !isFatal) {
        return std::nullopt;
    }
    BattleTrial expert(start, BotKind::Expert);
    const std::vector<Command> line = expert.playRound();
    const CostlyRound costly{state.commands, battle.wave,   state.battle->round,
                             lost,           expert.lost(), line};
    if (!isFatal && (lost - expert.lost() < margin || expert.lost() * 2 > lost)) {
        return std::nullopt;
    }
    const int saved =
        hpLostBetween(playback, state.commands, battle.last, battle.wave) - expert.playToTheEnd();
    return expert.isAlive() && (isFatal || saved >= margin) ? std::optional(costly) : std::nullopt;
}

BotSettings atSkill(BotKind kind, int step) {
    BotSettings settings(kind);
    settings.skill = Chance::percent(step * 100 / BotLikeness::skillSteps);
    return settings;
}

/// People leave out the default target, and drag a swap either way.
bool isSameMove(const Game& game, Command one, const Command& other) {
    const Command listed = asListed(game, other);
    if (auto* swap = std::get_if<Swap>(&one); swap != nullptr && asListed(game, one) != listed) {
        std::swap(swap->first, swap->second);
    }
    return asListed(game, one) == listed;
}

void compareBattle(const Playback& playback, const Playback::Chapter& battle, BotKind kind,
                   BotLikeness& likeness) {
    Game game = playback.gameAt(battle.first);
    const int lost = hpLostBetween(playback, battle.first, battle.last, battle.wave);
    for (int step = 0; step <= BotLikeness::skillSteps; ++step) {
        likeness.hpLost[step].add({lost, 1},
                                  {BattleTrial(game, atSkill(kind, step)).playToTheEnd(), 1});
    }
    Bot bot(kind, game.state().seed);
    EventLog log = EventLog::silent();
    for (int position = battle.first; position < battle.last; ++position) {
        const Command& given = playback.replay().commands[position].command;
        likeness.sameMoves.amount +=
            isSameMove(game, bot.nextCommand(PlayerView(game)), given) ? 1 : 0;
        ++likeness.sameMoves.trials;
        game.apply(given, log);
    }
}

std::int64_t hpGap(const PairedTally& lost) {
    return std::abs(lost.after.amount - lost.before.amount);
}

} // namespace

std::vector<CostlyRound> reviewBattles(const Playback& playback, const PositionWatcher& watch) {
    std::vector<CostlyRound> found;
    EventLog log = EventLog::silent();
    for (const Playback::Chapter& battle : playback.battles()) {
        Game game = playback.gameAt(battle.first);
        Game roundStart = game;
        for (int position = battle.first; position < battle.last; ++position) {
            game.apply(playback.replay().commands[position].command, log);
            if (roundOf(game.state(), battle.wave) == roundOf(roundStart.state(), battle.wave)) {
                continue;
            }
            if (watch && !watch(game)) {
                return found;
            }
            if (const auto costly = reviewRound(playback, battle, roundStart, position + 1)) {
                found.push_back(*costly);
            }
            roundStart = game;
        }
    }
    return found;
}

Likeness likenessIn(const Playback& playback, int mostBattles, int offset) {
    std::vector<Playback::Chapter> battles = playback.battles();
    std::erase_if(battles, [&](const Playback::Chapter& battle) {
        return battle.first == battle.last ||
               roundOf(playback.gameAt(battle.last).state(), battle.wave) > 0;
    });
    Likeness likeness;
    const int count = static_cast<int>(battles.size());
    const int taken = std::min(count, mostBattles);
    for (int index = 0; index < taken; ++index) {
        for (const BotKind kind : {BotKind::Greedy, BotKind::Planner, BotKind::Expert}) {
            compareBattle(playback, battles[(offset + index * count / taken) % count], kind,
                          likeness[kind]);
        }
    }
    return likeness;
}

void addLikeness(Likeness& sum, const Likeness& more) {
    for (const auto& [kind, likeness] : more) {
        BotLikeness& all = sum[kind];
        for (std::size_t step = 0; step < all.hpLost.size(); ++step) {
            all.hpLost[step] += likeness.hpLost[step];
        }
        all.sameMoves.amount += likeness.sameMoves.amount;
        all.sameMoves.trials += likeness.sameMoves.trials;
    }
}

std::vector<StandIn> standInsOf(const Likeness& likeness) {
    std::vector<StandIn> standIns;
    for (const auto& [kind, bot] : likeness) {
        int nearest = BotLikeness::skillSteps;
        for (int step = nearest; step >= 0; --step) {
            nearest = hpGap(bot.hpLost[step]) < hpGap(bot.hpLost[nearest]) ? step : nearest;
        }
        const PairedTally& lost = bot.hpLost[nearest];
        standIns.push_back(
            {atSkill(kind, nearest), lost, bot.sameMoves, lost.difference(Scale::Mean)->covers(0)});
    }
    std::ranges::stable_sort(standIns, std::less<>(), [](const StandIn& one) {
        return std::pair(!one.losesAlike,
                         one.losesAlike ? -one.sameMoves.amount : hpGap(one.hpLost));
    });
    return standIns;
}

} // namespace frostline
