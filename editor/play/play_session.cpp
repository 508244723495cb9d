#include "editor/play/play_session.h"

#include "core/replay/verification.h"
#include "core/run/retry.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

namespace frostline {
namespace {

/// Milliseconds between the steps of an auto-travel.
int strideAt(AnimationSpeed speed) {
    switch (speed) {
    case AnimationSpeed::Normal:
        return 40;
    case AnimationSpeed::Fast:
        return 14;
    case AnimationSpeed::Off:
        break;
    }
    return 0;
}

} // namespace

PlaySession::PlaySession(Stage& dungeon, Stage& battle) : player_(dungeon, battle) {
    stride_.setSingleShot(true);
    connect(&stride_, &QTimer::timeout, this, &PlaySession::stepTravel);
    connect(&dungeon, &Stage::commandChosen, this, &PlaySession::submit);
    connect(&battle, &Stage::commandChosen, this, &PlaySession::submit);
    connect(&player_, &EventPlayer::eventShown, this, &PlaySession::watch);
    connect(&player_, &EventPlayer::stageChanged, this, [this] {
        dropInput();
        interrupt();
    });
    connect(&player_, &EventPlayer::finished, this, [this] {
        emit settled();
        advance();
    });
}

void PlaySession::play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening) {
    suspend();
    run_ = std::move(run);
    const Start& start = run_->replay().start;
    lastFight_ = start.enemies().empty() ? std::nullopt : std::optional(start.options());
    emit started();
    if (opening.empty()) {
        recallEarlierEvents();
    } else {
        noteFight(game()->state().hero, opening, *game());
    }
    player_.play(std::move(opening), *game());
}

void PlaySession::suspend() {
    player_.abandon();
    dropInput();
    if (run_) {
        run_->close();
    }
}

void PlaySession::submit(const Command& command) {
    if (travel_) {
        dropInput();
    } else {
        enqueue(command);
    }
}

void PlaySession::startTravelling(const AutoTravel& travel) {
    if (travel_) {
        dropInput();
    }
    if (run_ && !game()->state().battle) {
        enqueue(travel);
    }
}

void PlaySession::dropInput() {
    queue_.clear();
    travel_.reset();
    stride_.stop();
}

void PlaySession::enqueue(std::variant<Command, AutoTravel> input) {
    if (run_ && run_->isOpen()) {
        queue_.push_back(std::move(input));
        advance();
    }
}

void PlaySession::advance() {
    if (game()->state().isOver() || (travel_ && game()->state().offer)) {
        dropInput();
    }
    while (!player_.isPlaying() && !travel_ && !queue_.empty()) {
        const std::variant<Command, AutoTravel> input = std::move(queue_.front());
        queue_.pop_front();
        if (const auto* command = std::get_if<Command>(&input)) {
            apply(*command);
        } else {
            travel_ = std::get<AutoTravel>(input);
            stepTravel();
        }
    }
    if (!player_.isPlaying() && travel_) {
        stride_.start(strideAt(player_.speed()));
    }
}

void PlaySession::stepTravel() {
    const std::variant<Command, Halt> step = travel_->next(PlayerView(*game()));
    if (const auto* halt = std::get_if<Halt>(&step)) {
        dropInput();
        if (!halt->reason.isEmpty()) {
            emit noticed(halt->reason);
        }
        return;
    }
    if (travel_->isOver()) {
        travel_.reset();
    }
    apply(std::get<Command>(step));
}

void PlaySession::apply(const Command& command) {
    const Hero before = game()->state().hero;
    EventLog log = EventLog::withDetails();
    if (const std::optional<Refusal> refusal = run_->apply(command, log)) {
        refuse(command, *refusal);
        return;
    }
    emit recorded();
    std::vector<LoggedEvent> events = log.take();
    noteFight(before, events, *game());
    player_.play(std::move(events), *game());
}

void PlaySession::noteFight(const Hero& before, std::span<const LoggedEvent> events,
                            const Game& after) {
    const bool opensBattle = std::ranges::any_of(events, [](const LoggedEvent& logged) {
        return std::holds_alternative<event::BattleStarted>(logged.event);
    });
    // A run that starts from a state may be in a battle that no event has opened.
    if (after.state().battle && (!lastFight_ || (opensBattle && after.state().floor))) {
        lastFight_ = retryOptions(before, events, after);
    }
}

void PlaySession::recallEarlierEvents() {
    constexpr int recalledCommands = 100;
    const Replay& replay = run_->replay();
    EventLog log;
    std::optional<Hero> before;
    const Result<Verification> verified = verify(replay, log, [&](const Game& game) {
        const std::vector<LoggedEvent> events = log.take();
        noteFight(before.value_or(game.state().hero), events, game);
        before = game.state().hero;
        if (game.state().commands > replay.length() - recalledCommands) {
            std::ranges::for_each(events,
                                  [this](const LoggedEvent& event) { emit recalled(event); });
        }
        return true;
    });
    if (verified && verified->divergence) {
        emit noticed(tr("The run goes on, but its replay has a fault at %1")
                         .arg(problemLine(verified->divergence->problem)));
    }
}

void PlaySession::refuse(const Command& command, Refusal refusal) {
    travel_.reset();
    player_.stage()->showRefusal(command, refusal);
    emit noticed(labelText(refusal));
    if (refusal == Refusal::FloorFailed) {
        emit noticed(problemMessage(game()->floorProblem(command)));
    }
}

void PlaySession::watch(const LoggedEvent& event) {
    if (std::holds_alternative<event::MonsterSighted>(event.event) ||
        std::holds_alternative<event::BattleStarted>(event.event) ||
        std::holds_alternative<event::ChoiceOffered>(event.event) ||
        std::holds_alternative<event::FloorEntered>(event.event)) {
        interrupt();
    }
}

/// An auto-travel finds the danger for itself, and says so.
void PlaySession::interrupt() {
    queue_.clear();
    emit interrupted();
}

} // namespace frostline
