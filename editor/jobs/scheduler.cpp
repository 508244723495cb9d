#include "editor/jobs/scheduler.h"

#include <algorithm>
#include <utility>

namespace frostline {
namespace {

Priority& priorityOfThisThread() {
    thread_local Priority priority = Priority::Long;
    return priority;
}

} // namespace

Scheduler& Scheduler::instance() {
    static Scheduler scheduler;
    return scheduler;
}

Scheduler::~Scheduler() {
    Lock lock(mutex_);
    workEnded_.wait(lock, [this] { return unfinishedJobs_ == 0; });
    isClosing_ = true;
    lock.unlock();
    workArrived_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void Scheduler::start(Priority priority, std::function<void()> job) {
    const Lock lock(mutex_);
    waitingJobs_.emplace_back(priority, std::move(job));
    ++unfinishedJobs_;
    wakeWorkerIfNeeded();
}

bool Scheduler::waitUntilIdle(std::chrono::milliseconds patience) {
    Lock lock(mutex_);
    return workEnded_.wait_for(lock, patience, [this] { return unfinishedJobs_ == 0; });
}

void Scheduler::serve() {
    Lock lock(mutex_);
    while (!isClosing_) {
        if (!waitingJobs_.empty()) {
            runJob(lock);
        } else if (PieceQueue* queue = nextQueue()) {
            runPiece(*queue, lock);
        } else {
            workArrived_.wait(lock);
        }
    }
}

void Scheduler::runJob(Lock& lock) {
    auto [priority, job] = std::move(waitingJobs_.front());
    waitingJobs_.pop_front();
    --idleWorkers_;
    wakeWorkerIfNeeded();
    lock.unlock();
    priorityOfThisThread() = priority;
    std::exchange(job, {})();
    lock.lock();
    ++idleWorkers_;
    --unfinishedJobs_;
    workEnded_.notify_all();
}

void Scheduler::runPiece(PieceQueue& queue, Lock& lock) {
    std::function<void()> piece = std::move(queue.waiting_.front());
    queue.waiting_.pop_front();
    queues_.splice(queues_.end(), queues_, std::ranges::find(queues_, &queue));
    ++queue.running_;
    --idleWorkers_;
    wakeWorkerIfNeeded();
    lock.unlock();
    std::exchange(piece, {})();
    lock.lock();
    ++idleWorkers_;
    --queue.running_;
    workEnded_.notify_all();
}

bool Scheduler::mayStartPiece(const PieceQueue& queue) const {
    int peers = 0;
    int moreUrgent = 0;
    for (const PieceQueue* other : queues_) {
        peers += other->priority_ == queue.priority_ ? other->running_ : 0;
        moreUrgent += other->priority_ < queue.priority_ ? other->running_ : 0;
    }
    return !queue.waiting_.empty() && (peers == 0 || peers + moreUrgent < queue.threads_);
}

Scheduler::PieceQueue* Scheduler::nextQueue() const {
    PieceQueue* next = nullptr;
    for (PieceQueue* queue : queues_) {
        if ((next == nullptr || queue->priority_ < next->priority_) && mayStartPiece(*queue)) {
            next = queue;
        }
    }
    return next;
}

// One is enough: a worker that takes something calls this again.
void Scheduler::wakeWorkerIfNeeded() {
    if (waitingJobs_.empty() && nextQueue() == nullptr) {
        return;
    }
    if (idleWorkers_ == 0) {
        workers_.emplace_back(&Scheduler::serve, this);
        ++idleWorkers_;
    }
    workArrived_.notify_one();
}

Scheduler::PieceQueue::PieceQueue(int threads)
    : priority_(priorityOfThisThread()), threads_(threads) {
    const Lock lock(scheduler_.mutex_);
    scheduler_.queues_.push_front(this);
}

Scheduler::PieceQueue::~PieceQueue() {
    Lock lock(scheduler_.mutex_);
    waiting_.clear();
    scheduler_.workEnded_.wait(lock, [this] { return running_ == 0; });
    scheduler_.queues_.remove(this);
}

void Scheduler::PieceQueue::add(std::function<void()> piece) {
    const Lock lock(scheduler_.mutex_);
    waiting_.push_back(std::move(piece));
    scheduler_.wakeWorkerIfNeeded();
}

} // namespace frostline
