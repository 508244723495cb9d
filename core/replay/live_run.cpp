#include "core/replay/live_run.h"

#include "core/run/previews.h"

namespace frostline {
namespace {

constexpr int commandsPerKeyframe = 32;

void passOn(std::vector<LoggedEvent> events, EventLog& log) {
    for (LoggedEvent& logged : events) {
        log.now() = logged.moment;
        std::visit([&](auto& event) { log.add(std::move(event)); }, logged.event);
    }
}

} // namespace

LiveRun::LiveRun(Game game, RunLabel label, StartOptions options)
    : game_(std::move(game)), label_(std::move(label)), options_(std::move(options)),
      rules_(game_.sharedRules()) {}

Result<LiveRun> LiveRun::begin(const Start& start, Seed seed, RunLabel label, EventLog& log) {
    EventLog own = EventLog::withDetails();
    const Result<Game> game = Game::begin(start, seed, own);
    if (!game) {
        return game.problem();
    }
    LiveRun run(*game, label, start.options());
    run.shown_ = {
        placeAfter({.recording = std::make_shared<Recording>(start, *game, std::move(label)),
                    .floorRules = start.sharedRules()},
                   *game, own.events())};
    passOn(own.take(), log);
    return run;
}

LiveRun::LiveRun(Replay replay, Game game)
    : LiveRun(std::move(game), replay.label, replay.start.options()) {
    const Place first{.recording = std::make_shared<Recording>(std::move(replay)),
                      .floorRules = rules_};
    const Replay& recorded = first.recording->replay();
    EventLog log = EventLog::withDetails();
    const Result<Verification> verified = verify(recorded, log, [&](const Game& then) {
        shown_.push_back(placeAfter(shown_.empty() ? first : shown_.back(), then, log.take()));
        if (then.state().commands > 0) {
            shown_.back().command = recorded.commands[then.state().commands - 1].command;
        }
        return true;
    });
    divergence_ = verified ? verified->divergence : Divergence{0, verified.problem()};
    if (divergence_) {
        shown_ = {placeAfter(first, game_, {})};
        shown_.back().keyframe = std::make_shared<Game>(game_);
    }
}

LiveRun::Place LiveRun::placeAfter(Place before, const Game& game,
                                   std::span<const LoggedEvent> events) {
    const GameState& state = game.state();
    Place place = std::move(before);
    for (const LoggedEvent& logged : events) {
        const auto* detail = std::get_if<event::Detail>(&logged.event);
        if (const auto* opening = std::get_if<event::BattleOpening>(detail)) {
            place.opening = std::make_shared<Game>(game.sharedRules(), *opening->state);
        } else if (std::holds_alternative<event::FloorEntered>(logged.event)) {
            place.floorRules = game.sharedRules();
            place.isOnFirstFloor = place.isOnFirstFloor && state.commands == 0;
        }
    }
    if (!state.battle) {
        place.opening.reset();
    } else if (!place.opening) {
        // It started in mid-battle, and can go back no further.
        place.opening = std::make_shared<Game>(game);
    }
    place.keyframe =
        state.commands % commandsPerKeyframe == 0 ? std::make_shared<Game>(game) : nullptr;
    place.depth = state.depth;
    place.round = state.battle ? state.battle->round : 0;
    place.isReversible = false;
    return place;
}

std::optional<Refusal> LiveRun::extend(Line& line, Game& game, const Command& command,
                                       EventLog& log) {
    const Game before = game;
    EventLog own = EventLog::withDetails();
    if (const std::optional<Refusal> refusal = game.apply(command, own)) {
        return refusal;
    }
    line.push_back(placeAfter(line.back(), game, own.events()));
    line.back().command = command;
    line.back().isReversible = revealsNothing(before, game, own.events());
    passOn(own.take(), log);
    return std::nullopt;
}

Game LiveRun::gameAt(const Line& line, int position) {
    int reached = position;
    while (!line[reached].keyframe) {
        --reached;
    }
    Game game = *line[reached].keyframe;
    EventLog log = EventLog::silent();
    while (reached < position) {
        game.apply(*line[++reached].command, log);
    }
    return game;
}

// What it has is always a beginning of the line that it is on: `apply` cuts it before it adds.
Recording& LiveRun::recording() const {
    Recording& recording = *shown_.back().recording;
    const int lacking = game_.state().commands - recording.replay().length();
    if (lacking < 0) {
        recording.cutTo(game_);
    } else if (lacking > 0) {
        Game game = gameAt(shown_, position() - lacking);
        EventLog log = EventLog::silent();
        for (const Place& place : std::span(shown_).last(lacking)) {
            game.apply(*place.command, log);
            recording.addCommand(*place.command, game);
        }
    }
    return recording;
}

void LiveRun::forRecentEvents(
    const std::function<void(const LoggedEvent&, const Ruleset&)>& tell) const {
    constexpr int recent = 100;
    const int first = std::max(position() - recent, 0);
    Game game = gameAt(shown_, std::max(first - 1, 0));
    EventLog log;
    for (int index = first; index <= position(); ++index) {
        const Place& place = shown_[index];
        const bool startsRecording = index == 0 || place.recording != shown_[index - 1].recording;
        if (index > 0 && place.command) {
            game.apply(*place.command, log);
        }
        for (const LoggedEvent& logged : log.take()) {
            // The battle has been opened again since, on the recording's own rules.
            if (startsRecording && place.opening &&
                std::holds_alternative<event::BattleStarted>(logged.event)) {
                break;
            }
            tell(logged, game.rules());
        }
        if (startsRecording) {
            const Replay& replay = place.recording->replay();
            game = *place.keyframe;
            if (game.state().commands == 0 && Game::begin(replay.start, replay.seed, log)) {
                std::ranges::for_each(
                    log.take(), [&](const LoggedEvent& logged) { tell(logged, game.rules()); });
            }
        }
    }
}

std::variant<std::string, Refusal> LiveRun::apply(const Command& command, EventLog& log,
                                                  int milliseconds) {
    Recording& upToNow = recording();
    if (const std::optional<Refusal> refusal = extend(shown_, game_, command, log)) {
        return *refusal;
    }
    played_.clear();
    return upToNow.addCommand(command, game_, milliseconds);
}

bool LiveRun::mayTakeBack() const {
    return shown_.back().isReversible && game_.rules().project.battle.allowsTakeBack;
}

void LiveRun::takeBack() {
    played_.clear();
    shown_.pop_back();
    game_ = gameAt(shown_, position());
}

bool LiveRun::isStop(int position, Stride stride) const {
    const Place& here = played()[position];
    const Place& before = played()[position - 1];
    const bool isNewBattle = here.opening != before.opening;
    return stride == Stride::Command || here.depth != before.depth ||
           (stride == Stride::Round ? isNewBattle || here.round != before.round
                                    : isNewBattle && here.opening);
}

int LiveRun::positionBefore(Stride stride) const {
    int found = position() - 1;
    while (found > 0 && !isStop(found, stride)) {
        --found;
    }
    return std::max(found, 0);
}

int LiveRun::positionAfter(Stride stride) const {
    int found = position() + 1;
    while (found < length() && !isStop(found, stride)) {
        ++found;
    }
    return std::min(found, length());
}

int LiveRun::openingOf(const Line& line, int position) {
    while (position > 0 && line[position].opening &&
           line[position - 1].opening == line[position].opening) {
        --position;
    }
    return position;
}

std::optional<int> LiveRun::lastOpening() const {
    for (int found = position(); found >= 0; --found) {
        if (shown_[found].opening) {
            return openingOf(shown_, found);
        }
    }
    return std::nullopt;
}

} // namespace frostline
