#include "editor/jobs/background_task.h"

#include <QCoreApplication>

#include <atomic>

namespace frostline {

struct BackgroundTask::Mailbox {
    /// Leaves the mail, and wakes the task unless it has yet to collect the last.
    void post(Finish next, bool isEnd) {
        const std::lock_guard lock(mutex);
        if (next) {
            show = std::move(next);
        }
        hasEnded = isEnd;
        if (task != nullptr && !std::exchange(isPosted, true)) {
            QCoreApplication::postEvent(task, new QEvent(QEvent::User));
        }
    }

    std::pair<Finish, bool> collect() {
        const std::lock_guard lock(mutex);
        isPosted = false;
        return {std::exchange(show, {}), hasEnded};
    }

    std::atomic<bool> isCancelled = false;
    std::atomic<int> progress = 0;

    /// Guards the rest.
    std::mutex mutex;
    BackgroundTask* task = nullptr;
    Finish show;
    bool hasEnded = false;
    bool isPosted = false;
};

bool BackgroundTask::Progress::goesOn() const {
    return !mailbox_.isCancelled;
}

std::function<bool(std::uint64_t)> BackgroundTask::Progress::through(std::uint64_t count) const {
    return [*this, whole = std::max<std::uint64_t>(count, 1)](std::uint64_t done) {
        const int share = static_cast<int>(std::min(done, whole) * wholeProgress / whole);
        if (share > mailbox_.progress) {
            mailbox_.progress = share;
            mailbox_.post({}, false);
        }
        return goesOn();
    };
}

PositionWatcher BackgroundTask::Progress::throughCommands(int count) const {
    return [report = through(count)](const Game& game) { return report(game.state().commands); };
}

void BackgroundTask::Progress::showMeanwhile(Finish show) const {
    mailbox_.post(std::move(show), false);
}

BackgroundTask::~BackgroundTask() {
    if (mailbox_) {
        const std::lock_guard lock(mailbox_->mutex);
        mailbox_->isCancelled = true;
        mailbox_->task = nullptr;
    }
}

void BackgroundTask::start(Work work) {
    cancel();
    waiting_ = std::move(work);
    isBusy_ = true;
    startWaitingWork();
    emit progressed(0);
    emit busyChanged(true);
}

void BackgroundTask::cancel() {
    waiting_ = {};
    if (mailbox_) {
        mailbox_->isCancelled = true;
    }
    if (std::exchange(isBusy_, false)) {
        emit busyChanged(false);
    }
}

void BackgroundTask::startWaitingWork() {
    if (mailbox_ || !waiting_) {
        return;
    }
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->task = this;
    Scheduler::instance().start(priority_,
                                [work = std::exchange(waiting_, {}), mailbox = mailbox_] {
                                    mailbox->post(work(Progress(*mailbox)), true);
                                });
}

void BackgroundTask::customEvent(QEvent*) {
    const auto [show, hasEnded] = mailbox_->collect();
    const std::shared_ptr<Mailbox> mailbox = hasEnded ? std::exchange(mailbox_, {}) : mailbox_;
    if (mailbox->isCancelled) {
        startWaitingWork();
        return;
    }
    emit progressed(mailbox->progress);
    if (hasEnded) {
        cancel();
    }
    if (show) {
        show();
    }
}

} // namespace frostline
