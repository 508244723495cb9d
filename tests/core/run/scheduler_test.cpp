#include "core/base/random_stream.h"
#include "core/run/scheduler.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <numeric>

using namespace frostline;

namespace {

std::vector<int> turnsOf(const std::vector<int>& speeds, int turns) {
    std::vector<Actor> actors;
    actors.reserve(speeds.size());
    for (const int speed : speeds) {
        actors.push_back({.speed = speed});
    }
    std::vector<int> order(turns);
    TurnOrder turnOrder;
    for (int& next : order) {
        next = turnOrder.next(static_cast<int>(actors.size()),
                              [&](int index) -> Actor& { return actors[index]; });
    }
    return order;
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    void mostEnergyActsFirstAndTiesGoByOrder() {
        QCOMPARE(turnsOf({100, 100, 100}, 4), (std::vector{0, 1, 2, 0}));
        QCOMPARE(turnsOf({100, 150}, 5), (std::vector{1, 0, 1, 0, 1}));
    }

    void actionsAreInExactProportionToSpeed() {
        RandomStream stream({1}, Purpose::Preview);
        for (int round = 0; round < 100; ++round) {
            std::vector<int> speeds = {10, 400};
            for (int more = stream.below(6); more > 0; --more) {
                speeds.push_back(stream.between(10, 400));
            }
            stream.shuffle(speeds);
            // In a hundred ticks each actor has earned as many actions as its speed.
            const std::vector<int> order =
                turnsOf(speeds, std::accumulate(speeds.begin(), speeds.end(), 0));
            for (int index = 0; index < std::ssize(speeds); ++index) {
                QCOMPARE(std::ranges::count(order, index), speeds[index]);
            }
        }
    }
};

FROSTLINE_TEST(SchedulerTest)
#include "scheduler_test.moc"
