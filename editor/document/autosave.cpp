#include "editor/document/autosave.h"

#include <QtConcurrentRun>

namespace frostline {
namespace {

constexpr int delayMilliseconds = 1000;
constexpr int retryMilliseconds = 3000;

} // namespace

Autosave::Autosave(const Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::start);
    connect(&writing_, &QFutureWatcherBase::finished, this, &Autosave::finish);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::follow);
}

void Autosave::discard() {
    timer_.stop();
    worker_.waitForDone();
    isWriting_ = false;
    file_.remove();
    if (std::exchange(failure_, std::nullopt)) {
        emit failureChanged();
    }
}

void Autosave::adopt(RecoveryFile file) {
    discard();
    file_ = std::move(file);
    follow();
}

// A running timer is left to run, so that unbroken editing cannot put the autosave off.
void Autosave::follow() {
    if (!document_.isModified()) {
        discard();
    } else if (!timer_.isActive()) {
        timer_.start(delayMilliseconds);
    }
}

void Autosave::start() {
    if (std::exchange(isWriting_, true)) {
        timer_.start(delayMilliseconds);
        return;
    }
    writing_.setFuture(
        QtConcurrent::run(&worker_, [this, rules = document_.rules(), name = document_.fileName()] {
            return file_.write(rules->project, name);
        }));
}

void Autosave::finish() {
    if (!std::exchange(isWriting_, false)) {
        return;
    }
    failure_ = writing_.result();
    if (failure_ && !timer_.isActive()) {
        timer_.start(retryMilliseconds);
    }
    emit failureChanged();
}

} // namespace frostline
