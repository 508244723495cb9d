#include "editor/play/play_session.h"

#include "core/run/retry.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

namespace frostline {
namespace {

/// Milliseconds between the steps of a journey.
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
    connect(&stride_, &QTimer::timeout, this, &PlaySession::stepJourney);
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

std::optional<Problem> PlaySession::start(const Start& start, Seed seed) {
    EventLog log;
    Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        return game.problem();
    }
    player_.abandon();
    dropInput();
    game_ = *std::move(game);

    lastFight_ = start.enemies().empty() ? std::nullopt : std::optional(start.options());
    emit started();
    show(log.take(), game_->state().hero);
    return std::nullopt;
}

void PlaySession::submit(const Command& command) {
    if (journey_) {
        dropInput();
    } else {
        enqueue(command);
    }
}

void PlaySession::setOut(const Journey& journey) {
    if (journey_) {
        dropInput();
    }
    if (game_ && !game_->state().battle) {
        enqueue(journey);
    }
}

void PlaySession::dropInput() {
    queue_.clear();
    journey_.reset();
    stride_.stop();
}

void PlaySession::enqueue(std::variant<Command, Journey> input) {
    if (game_ && !game_->state().isOver()) {
        queue_.push_back(std::move(input));
        advance();
    }
}

void PlaySession::advance() {
    if (game_->state().isOver()) {
        dropInput();
    }
    while (!player_.isPlaying() && !journey_ && !queue_.empty()) {
        const std::variant<Command, Journey> input = std::move(queue_.front());
        queue_.pop_front();
        if (const auto* command = std::get_if<Command>(&input)) {
            apply(*command);
        } else {
            journey_ = std::get<Journey>(input);
            stepJourney();
        }
    }
    if (!player_.isPlaying() && journey_) {
        stride_.start(strideAt(player_.speed()));
    }
}

void PlaySession::stepJourney() {
    const std::variant<Command, Halt> step = journey_->next(PlayerView(*game_));
    if (const auto* halt = std::get_if<Halt>(&step)) {
        dropInput();
        if (!halt->reason.isEmpty()) {
            emit noticed(halt->reason);
        }
        return;
    }
    if (journey_->isOver()) {
        journey_.reset();
    }
    apply(std::get<Command>(step));
}

void PlaySession::apply(const Command& command) {
    const Hero before = game_->state().hero;
    EventLog log;
    if (const std::optional<Refusal> refusal = game_->apply(command, log)) {
        refuse(command, *refusal);
    } else {
        show(log.take(), before);
    }
}

void PlaySession::show(std::vector<LoggedEvent> events, const Hero& before) {
    const bool opensBattle = std::ranges::any_of(events, [](const LoggedEvent& logged) {
        return std::holds_alternative<event::BattleStarted>(logged.event);
    });
    if (opensBattle && game_->state().battle && game_->state().floor) {
        lastFight_ = retryOptions(before, events, *game_);
    }
    player_.play(std::move(events), *game_);
}

void PlaySession::refuse(const Command& command, Refusal refusal) {
    journey_.reset();
    player_.stage()->showRefusal(command, refusal);
    emit noticed(labelText(refusal));
    if (refusal == Refusal::FloorFailed) {
        emit noticed(problemMessage(game_->floorProblem(command)));
    }
}

void PlaySession::watch(const LoggedEvent& event) {
    if (std::holds_alternative<event::MonsterSighted>(event.event) ||
        std::holds_alternative<event::BattleStarted>(event.event) ||
        std::holds_alternative<event::FloorEntered>(event.event)) {
        interrupt();
    }
}

/// A journey finds the danger for itself, and says so.
void PlaySession::interrupt() {
    queue_.clear();
    emit interrupted();
}

} // namespace frostline
