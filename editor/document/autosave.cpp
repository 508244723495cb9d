#include "editor/document/autosave.h"

namespace frostline {
namespace {

constexpr int delayMilliseconds = 1000;
constexpr int retryMilliseconds = 3000;

} // namespace

Autosave::Autosave(const Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::start);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::follow);
    connect(&document, &Document::savedRulesChanged, this, &Autosave::follow);
    connect(&document, &Document::typingChanged, this, &Autosave::follow);
}

Autosave::~Autosave() {
    exchangeFile({});
}

void Autosave::discard() {
    timer_.stop();
    exchangeFile({}).remove();
    if (std::exchange(failure_, std::nullopt)) {
        emit failureChanged();
    }
}

void Autosave::adopt(RecoveryFile file) {
    discard();
    exchangeFile(std::move(file));
    follow();
}

RecoveryFile Autosave::exchangeFile(RecoveryFile next) {
    task_.cancel();
    const std::lock_guard lock(shared_->mutex);
    return std::exchange(shared_->file, std::move(next));
}

// A running timer is left to run, so that unbroken editing cannot put the autosave off.
void Autosave::follow() {
    if (!document_.isModified() && !document_.typing()) {
        discard();
    } else if (!timer_.isActive()) {
        timer_.start(delayMilliseconds);
    }
}

void Autosave::start() {
    if (task_.isBusy()) {
        timer_.start(delayMilliseconds);
        return;
    }
    const std::optional<Typing>& typing = document_.typing();
    task_.start([this, shared = shared_, saved = document_.savedRules(),
                 name = document_.fileName(),
                 work = typing ? withTyping(document_.project(), *typing)
                               : document_.project()](const BackgroundTask::Progress& progress) {
        const std::lock_guard lock(shared->mutex);
        const std::optional<Problem> failure =
            progress.goesOn() ? shared->file.write(work, name, saved->project) : std::nullopt;
        return [this, failure] { finish(failure); };
    });
}

void Autosave::finish(const std::optional<Problem>& failure) {
    failure_ = failure;
    if (failure_ && !timer_.isActive()) {
        timer_.start(retryMilliseconds);
    }
    emit failureChanged();
}

} // namespace frostline
