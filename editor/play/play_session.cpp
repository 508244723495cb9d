#include "editor/play/play_session.h"

#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

namespace frostline {
namespace {

constexpr std::chrono::milliseconds landingDelay(120);

/// Milliseconds between the steps of an auto-travel or a bot.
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
    deciding_.start();
    stride_.setSingleShot(true);
    landing_.setSingleShot(true);
    connect(&stride_, &QTimer::timeout, this, [this] { travel_ ? stepTravel() : stepBot(); });
    connect(&landing_, &QTimer::timeout, this, &PlaySession::land);
    connect(&dungeon, &Stage::commandChosen, this, &PlaySession::submit);
    connect(&battle, &Stage::commandChosen, this, &PlaySession::submit);
    connect(&player_, &EventPlayer::eventShown, this, &PlaySession::watch);
    connect(&player_, &EventPlayer::stageChanged, this, [this] {
        dropInput();
        interrupt();
    });
    connect(&player_, &EventPlayer::finished, this, [this] {
        deciding_.restart();
        emit settled();
        advance();
    });
}

void PlaySession::play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening) {
    suspend();
    run_ = std::move(run);
    bot_.reset();
    deciding_.restart();
    emit started();
    if (opening.empty()) {
        emit landed(true);
    }
    if (const std::optional<Divergence>& divergence = run_->live().divergence()) {
        emit noticed(tr("The run goes on, but its replay has a fault at %1")
                         .arg(problemLine(divergence->problem)));
    }
    player_.play(std::move(opening), *game());
}

void PlaySession::suspend() {
    player_.abandon();
    stopAll();
    landing_.stop();
    if (run_) {
        run_->close();
    }
}

void PlaySession::submit(const Command& command) {
    if (travel_ || isBotPlaying_) {
        stopAll();
    } else {
        enqueue(command);
    }
}

void PlaySession::startTravelling(const AutoTravel& travel) {
    if (travel_ || isBotPlaying_) {
        stopAll();
    }
    if (run_ && !game()->state().battle) {
        enqueue(travel);
    }
}

void PlaySession::dropInput() {
    queue_.clear();
    travel_.reset();
    milliseconds_ = 0;
    if (!isBotPlaying_) {
        stride_.stop();
    }
}

void PlaySession::stopAll() {
    setBotPlaying(false);
    dropInput();
}

void PlaySession::takeBack() {
    if (!run_ || !run_->isOpen()) {
        return;
    }
    if (run_->live().mayTakeBack()) {
        setBotPlaying(false);
        run_->takeBack();
        jump(true);
        land();
    } else {
        emit noticed(game()->rules().project.battle.allowsTakeBack
                         ? tr("Only a move of this round that revealed nothing can be taken back.")
                         : tr("This game does not let moves be taken back."));
    }
}

Result<Problems> PlaySession::change(const std::function<Result<Problems>(LiveRun&)>& how) {
    const int position = run_->live().position();
    const bool wasInBattle = game()->state().battle.has_value();
    Result<Problems> losses = run_->change(how);
    if (losses) {
        jump(wasInBattle || game()->state().battle || run_->live().position() != position);
    }
    return losses;
}

void PlaySession::jump(bool hasOtherPast) {
    player_.abandon();
    dropInput();
    bot_.reset();
    hasOtherPast_ = hasOtherPast || (hasOtherPast_ && landing_.isActive());
    landing_.start(landingDelay);
    emit jumped();
    player_.play({}, *game());
}

void PlaySession::land() {
    landing_.stop();
    run_->saveChanges();
    emit landed(hasOtherPast_);
}

void PlaySession::setBot(BotKind kind) {
    botKind_ = kind;
    bot_.reset();
}

void PlaySession::askBot() {
    if (isBotPlaying_) {
        setBotPlaying(false);
    } else if (!isBusy()) {
        stepBot();
    }
}

void PlaySession::setBotPlaying(bool isPlaying) {
    if (std::exchange(isBotPlaying_, isPlaying) != isPlaying) {
        dropInput();
        emit botPlayingChanged();
        if (isPlaying) {
            advance();
        }
    }
}

void PlaySession::stepBot() {
    if (!run_->isTest() || !run_->isOpen()) {
        setBotPlaying(false);
        return;
    }
    if (!bot_) {
        bot_.emplace(botKind_, game()->state().seed);
    }
    if (bot_->hasStalled()) {
        bot_.reset();
        setBotPlaying(false);
        emit noticed(tr("The bot finds no way on."));
    } else if (!player_.isPlaying()) {
        apply(bot_->nextCommand(PlayerView(*game())));
    }
}

void PlaySession::enqueue(std::variant<Command, AutoTravel> input) {
    if (run_ && run_->isOpen()) {
        queue_.emplace_back(std::move(input),
                            static_cast<int>(std::clamp<qint64>(deciding_.restart(), 1, INT_MAX)));
        advance();
    }
}

void PlaySession::advance() {
    if (game()->state().isOver() || (travel_ && game()->state().offer)) {
        dropInput();
    }
    while (!player_.isPlaying() && !travel_ && !queue_.empty()) {
        const auto [input, milliseconds] = std::move(queue_.front());
        queue_.pop_front();
        milliseconds_ = milliseconds;
        if (const auto* command = std::get_if<Command>(&input)) {
            apply(*command);
        } else {
            travel_ = std::get<AutoTravel>(input);
            stepTravel();
        }
    }
    if (!player_.isPlaying() && (travel_ || isBotPlaying_)) {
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
    if (landing_.isActive()) {
        land();
    }
    EventLog log = EventLog::withDetails();
    if (const std::optional<Refusal> refusal =
            run_->apply(command, log, std::exchange(milliseconds_, 0))) {
        refuse(command, *refusal);
        return;
    }
    emit recorded();
    player_.play(log.take(), *game());
}

void PlaySession::refuse(const Command& command, Refusal refusal) {
    travel_.reset();
    setBotPlaying(false);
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
