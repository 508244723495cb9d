#include "core/replay/playback.h"

namespace frostline {
namespace {

/// A seek replays fewer commands than this. Long runs get fewer keyframes, to bound their memory.
int keyframeSpacing(const Replay& replay) {
    constexpr int closest = 64;
    constexpr int mostKeyframes = 256;
    return std::max(closest, replay.length() / mostKeyframes + 1);
}

} // namespace

Result<Playback> Playback::load(Replay replay, const PositionWatcher& watch) {
    Playback playback(std::move(replay));
    EventLog log;
    const Result<Verification> verified = verify(playback.replay_, log, [&](const Game& game) {
        playback.addPosition(game, log.take());
        return !watch || watch(game);
    });
    if (!verified) {
        return verified.problem();
    }
    playback.divergence_ = verified->divergence;
    return playback;
}

void Playback::addPosition(const Game& game, std::vector<LoggedEvent> events) {
    const int position = game.state().commands;
    if (position % keyframeSpacing(replay_) == 0) {
        keyframes_.push_back(game);
    }
    if (isInBattle_) {
        battles_.back().last = position;
    }
    for (const auto& [moment, event] : events) {
        if (std::holds_alternative<event::FloorEntered>(event)) {
            floors_.push_back({position, position, moment.depth});
        } else if (const auto* started = std::get_if<event::BattleStarted>(&event)) {
            battles_.push_back({position, position, moment.depth, moment.wave, started->enemies});
        }
    }
    // A run that starts from a state has no events for the floor and the battle that it is in.
    const GameState& state = game.state();
    if (state.floor && floors_.empty()) {
        floors_.push_back({position, position, state.depth});
    }
    if (state.battle && battles_.empty()) {
        battles_.push_back({position, position, state.depth, state.wave, state.battle->enemies()});
    }
    if (!floors_.empty()) {
        floors_.back().last = position;
    }
    isInBattle_ = game.state().battle.has_value();
    firstEvents_.push_back(events_.size());
    std::ranges::move(events, std::back_inserter(events_));
}

Game Playback::gameAt(int position) const {
    Game game = keyframes_[position / keyframeSpacing(replay_)];
    EventLog log = EventLog::silent();
    while (game.state().commands < position) {
        game.apply(replay_.commands[game.state().commands].command, log);
    }
    return game;
}

std::vector<LoggedEvent> Playback::detailedEventsAt(int position) const {
    EventLog log = EventLog::withDetails();
    if (position == 0) {
        static_cast<void>(Game::begin(replay_.start, replay_.seed, log));
    } else {
        gameAt(position - 1).apply(replay_.commands[position - 1].command, log);
    }
    return log.take();
}

std::span<const LoggedEvent> Playback::eventsAt(int position) const {
    const std::size_t end = position < length() ? firstEvents_[position + 1] : events_.size();
    return std::span(events_).first(end).subspan(firstEvents_[position]);
}

} // namespace frostline
