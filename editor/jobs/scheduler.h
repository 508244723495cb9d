#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace frostline {

/// The most urgent first.
enum class Priority {
    /// Writing the recovery file.
    Autosave,
    /// What the user is waiting to see.
    Preview,
    /// Figures that follow each edit.
    Live,
    /// What the user has started, and may leave running for minutes.
    Long
};

/// Runs all background work. It has threads of its own, because Qt paints on its global pool.
///
/// A *job* starts at once, whatever else is running. One with much to do hands that out as *pieces*
/// through a PieceQueue, and it is pieces that share the cores. A piece never waits for one of a
/// lower priority, and each priority always has one running, so that none starves. Jobs of one
/// priority take turns.
class Scheduler {
public:
    class PieceQueue;

    static Scheduler& instance();
    /// Waits for the jobs that are running.
    ~Scheduler();

    void start(Priority priority, std::function<void()> job);
    /// Whether all jobs ended within that time.
    bool waitUntilIdle(std::chrono::milliseconds patience = std::chrono::minutes(10));

private:
    using Lock = std::unique_lock<std::mutex>;

    Scheduler() = default;
    void serve();
    void runJob(Lock& lock);
    void runPiece(PieceQueue& queue, Lock& lock);
    bool mayStartPiece(const PieceQueue& queue) const;
    PieceQueue* nextQueue() const;
    void wakeWorkerIfNeeded();

    std::mutex mutex_;
    std::condition_variable workArrived_;
    std::condition_variable workEnded_;
    std::deque<std::pair<Priority, std::function<void()>>> waitingJobs_;
    /// The one whose turn came last is at the back.
    std::list<PieceQueue*> queues_;
    std::vector<std::thread> workers_;
    int idleWorkers_ = 0;
    int unfinishedJobs_ = 0;
    bool isClosing_ = false;
};

/// One job's pieces, which start in order. They have the priority of the job that makes the queue,
/// and outside any job `Long`.
class Scheduler::PieceQueue {
public:
    /// `threads` is how many pieces may run at once, counting other jobs' that are as urgent.
    explicit PieceQueue(int threads);
    /// Drops the pieces that have not started, and waits for the others.
    ~PieceQueue();
    PieceQueue(const PieceQueue&) = delete;
    PieceQueue& operator=(const PieceQueue&) = delete;

    void add(std::function<void()> piece);

private:
    friend Scheduler;

    Scheduler& scheduler_ = Scheduler::instance();
    Priority priority_;
    int threads_;
    int running_ = 0;
    std::deque<std::function<void()>> waiting_;
};

} // namespace frostline
