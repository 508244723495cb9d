#include "editor/jobs/background_task.h"
#include "tests/support/latched_job.h"
#include "tests/support/test_registry.h"

#include <QTest>
#include <QThreadPool>

using namespace frostline;
using test::LatchedJob;

namespace {

constexpr int patience = 60'000;

/// Adds up the seeds from 1 to 100.
BackgroundTask::Work summing(int threads, std::uint64_t& result) {
    return [threads, &result](const BackgroundTask::Progress& progress) {
        std::uint64_t sum = 0;
        runSeedBatches(
            {{1}, {100}}, {threads, 1, progress.through(100)},
            [](SeedRange one) { return one.first.value; },
            [&](std::uint64_t seed) { sum += seed; });
        return [&result, sum] { result = sum; };
    };
}

} // namespace

class BackgroundWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(Scheduler::instance().waitUntilIdle()); }

    void urgentWorkPassesLongJobsThatHoldEveryThread() {
        for (const int threads : {1, 2}) {
            const LatchedJob first(Priority::Long, threads);
            QVERIFY(first.starts(threads));
            const LatchedJob second(Priority::Long, threads);
            for (const Priority priority :
                 {Priority::Live, Priority::Preview, Priority::Autosave}) {
                std::uint64_t sum = 0;
                BackgroundTask task(priority);
                task.start(summing(threads, sum));
                QTRY_COMPARE_WITH_TIMEOUT(sum, 5050U, patience);
            }
            QCOMPARE(first.newlyStarted() + second.newlyStarted(), 0);
            QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
        }
    }

    void aLongJobMakesWayButNeverStarves() {
        std::optional<LatchedJob> preview(std::in_place, Priority::Preview, 2);
        QVERIFY(preview->starts(2));
        const LatchedJob report(Priority::Long, 2);
        QVERIFY(report.starts(1));
        QCOMPARE(report.newlyStarted(), 0);
        preview.reset();
        QVERIFY(report.starts(1));
    }

    void longJobsTakeTurnsOnOneThread() {
        BackgroundTask endless(Priority::Long);
        endless.start([](const BackgroundTask::Progress& progress) {
            runSeedBatches(
                {{1}, {~0ULL}}, {1, 1, progress.through(1)}, [](SeedRange) { return 0; },
                [](int) {});
            return BackgroundTask::Finish();
        });
        std::uint64_t sum = 0;
        BackgroundTask brief(Priority::Long);
        brief.start(summing(1, sum));
        QTRY_COMPARE_WITH_TIMEOUT(sum, 5050U, patience);
    }

    void aJobThatWaitsForAThreadCanBeCancelled() {
        const LatchedJob holder(Priority::Long, 1);
        QVERIFY(holder.starts(1));
        std::uint64_t sum = 0;
        BackgroundTask task(Priority::Long);
        task.start(summing(1, sum));
        task.cancel();
        QVERIFY(!task.isBusy());
        bool hasRun = false;
        task.start([&](const BackgroundTask::Progress&) { return [&] { hasRun = true; }; });
        QTRY_VERIFY_WITH_TIMEOUT(hasRun, patience);
        QCOMPARE(sum, 0U);
    }

    void onlyTheLatestRequestIsAnsweredAndNobodyWaitsForAnEarlierOne() {
        std::promise<void> latch;
        const auto stuck = [opened = latch.get_future().share()](const BackgroundTask::Progress&) {
            opened.wait();
            return [] { QFAIL("Replaced work was shown."); };
        };
        BackgroundTask(Priority::Preview).start(stuck);
        BackgroundTask task(Priority::Preview);
        task.start(stuck);
        std::atomic<int> begun = 0;
        int shown = 0;
        for (int request = 1; request <= 5; ++request) {
            task.start([&, request](const BackgroundTask::Progress&) {
                ++begun;
                return [&, request] { shown = request; };
            });
        }
        latch.set_value();
        QTRY_VERIFY_WITH_TIMEOUT(!task.isBusy(), patience);
        QVERIFY(shown == 5 && begun == 1);
    }
};

FROSTLINE_TEST(BackgroundWorkTest)
#include "background_work_test.moc"
