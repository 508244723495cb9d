#include "editor/pages/background_task.h"

#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace frostline {
namespace {

constexpr int mailMilliseconds = 200;

} // namespace

struct BackgroundTask::Mailbox {
    Finish exchange(Finish next) {
        const std::lock_guard lock(mutex);
        return std::exchange(latest, std::move(next));
    }

    std::mutex mutex;
    Finish latest;
    std::atomic<bool> isCutShort = false;
};

bool BackgroundTask::Progress::goesOn() const {
    return !promise_.isCanceled() && !mailbox_.isCutShort;
}

std::function<bool(std::uint64_t)> BackgroundTask::Progress::through(std::uint64_t count) const {
    return [*this, whole = std::max<std::uint64_t>(count, 1)](std::uint64_t done) {
        promise_.setProgressValue(static_cast<int>(std::min(done, whole) * wholeProgress / whole));
        return goesOn();
    };
}

PositionWatcher BackgroundTask::Progress::throughCommands(int count) const {
    return [report = through(count)](const Game& game) { return report(game.state().commands); };
}

void BackgroundTask::Progress::showMeanwhile(Finish show) const {
    mailbox_.exchange(std::move(show));
}

BackgroundTask::BackgroundTask() {
    mailTimer_.setInterval(mailMilliseconds);
    connect(&mailTimer_, &QTimer::timeout, this, &BackgroundTask::collectMail);
}

BackgroundTask::~BackgroundTask() {
    if (isBusy()) {
        watcher_->cancel();
    }
}

void BackgroundTask::start(Work work) {
    cancel();
    mailbox_ = std::make_shared<Mailbox>();
    watcher_ = new QFutureWatcher<Finish>(this);
    connect(watcher_, &QFutureWatcherBase::progressValueChanged, this, &BackgroundTask::progressed);
    connect(watcher_, &QFutureWatcherBase::finished, this, &BackgroundTask::finish);
    watcher_->setFuture(
        QtConcurrent::run([work = std::move(work), mailbox = mailbox_](QPromise<Finish>& promise) {
            promise.setProgressRange(0, wholeProgress);
            promise.addResult(work(Progress(promise, *mailbox)));
        }));
    mailTimer_.start();
    emit progressed(0);
    emit busyChanged(true);
}

void BackgroundTask::cancel() {
    if (isBusy()) {
        mailTimer_.stop();
        watcher_->disconnect();
        watcher_->cancel();
        std::exchange(watcher_, nullptr)->deleteLater();
        emit busyChanged(false);
    }
}

void BackgroundTask::cutShort() {
    if (isBusy()) {
        mailbox_->isCutShort = true;
    }
}

void BackgroundTask::collectMail() {
    if (const Finish show = mailbox_->exchange({})) {
        show();
    }
}

void BackgroundTask::finish() {
    const Finish show = watcher_->result();
    cancel();
    if (show) {
        show();
    }
}

} // namespace frostline
