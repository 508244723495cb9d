#include "core/base/random_stream.h"
#include "core/lab/tally.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

using namespace frostline;

namespace {

Tally tallyOfCounts(const std::vector<Count>& counts) {
    Tally tally;
    for (const Count count : counts) {
        tally.add(count);
    }
    return tally;
}

Tally winsIn(int wins, int runs) {
    Tally tally;
    for (int run = 0; run < runs; ++run) {
        tally.add({run < wins ? 1 : 0, 1});
    }
    return tally;
}

bool isNear(const Estimate& found, const Estimate& expected) {
    const auto near = [](double a, double b) { return std::abs(a - b) < 1e-4; };
    return near(found.value, expected.value) && near(found.low, expected.low) &&
           near(found.high, expected.high);
}

/// One to eight trials, which share the seed's luck. The share is 0.5 in the long run.
Count luckyCount(RandomStream& stream) {
    const std::int64_t luck = stream.below(2) == 0 ? 1 : 9;
    Count count{0, 1 + stream.below(8)};
    for (int trial = 0; trial < count.trials; ++trial) {
        count.amount += stream.below(10) < luck ? 1 : 0;
    }
    return count;
}

/// In how many of 1,000 experiments the interval has the truth in it.
int coverageOf(double truth, const std::function<Estimate(RandomStream&)>& experiment) {
    RandomStream stream({7}, Purpose::Bot);
    int covered = 0;
    for (int repeat = 0; repeat < 1000; ++repeat) {
        covered += experiment(stream).covers(truth) ? 1 : 0;
    }
    return covered;
}

} // namespace

class TallyTest : public QObject {
    Q_OBJECT

private slots:
    void aRateHasWilsonsInterval() {
        QVERIFY(isNear(*winsIn(81, 263).estimate(Scale::Share), {0.30799, 0.2553, 0.3662}));
        QVERIFY(isNear(*winsIn(0, 20).estimate(Scale::Share), {0, 0, 0.1611}));
        QVERIFY(isNear(*winsIn(20, 20).estimate(Scale::Share), {1, 0.8389, 1}));
        QVERIFY(!Tally().estimate(Scale::Share));
    }

    void aMeanHasStudentsInterval() {
        // The standard error is the root of 2.5 / 5, and t is 2.776445.
        const Tally tally = tallyOfCounts({{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}});
        QVERIFY(isNear(*tally.estimate(Scale::Mean), {3, 1.03676, 4.96324}));
        QVERIFY(std::isinf(tallyOfCounts({{4, 2}}).estimate(Scale::Mean)->high));
    }

    void intervalsHoldWhenASeedsTrialsGoTogether() {
        for (const Scale scale : {Scale::Share, Scale::Mean}) {
            const int covered = coverageOf(0.5, [&](RandomStream& stream) {
                Tally tally;
                for (int seed = 0; seed < 100; ++seed) {
                    tally.add(luckyCount(stream));
                }
                return *tally.estimate(scale);
            });
            QVERIFY2(covered >= 930 && covered <= 970, qPrintable(QString::number(covered)));
        }
    }

    void pairedIntervalsHold() {
        const int meansCovered = coverageOf(0, [](RandomStream& stream) {
            PairedTally pair;
            for (int seed = 0; seed < 100; ++seed) {
                const Count before = luckyCount(stream);
                pair.add(before, stream.below(3) == 0 ? luckyCount(stream) : before);
            }
            return *pair.difference(Scale::Mean);
        });
        QVERIFY2(meansCovered >= 930 && meansCovered <= 975,
                 qPrintable(QString::number(meansCovered)));
        const int ratesCovered = coverageOf(0.05, [](RandomStream& stream) {
            PairedTally pair;
            for (int seed = 0; seed < 200; ++seed) {
                const std::int64_t roll = stream.below(100);
                pair.add({roll < 40 ? 1 : 0, 1}, {roll >= 5 && roll < 50 ? 1 : 0, 1});
            }
            return *pair.difference(Scale::Share);
        });
        QVERIFY2(ratesCovered >= 930 && ratesCovered <= 975,
                 qPrintable(QString::number(ratesCovered)));
    }

    void pairingSeesASmallChangeAmidLargeNoise() {
        PairedTally pair;
        for (int seed = 0; seed < 50; ++seed) {
            pair.add({20LL * seed, 1}, {20LL * seed + 1 + seed % 2, 1});
        }
        QVERIFY(pair.before.estimate(Scale::Mean)->covers(pair.after.estimate(Scale::Mean)->value));
        QVERIFY(isNear(*pair.difference(Scale::Mean), {1.5, 1.35646, 1.64354}));
    }

    void seedsThatAllAgreeStillLeaveRoom() {
        PairedTally pair;
        for (int seed = 0; seed < 30; ++seed) {
            pair.add({4, 1}, {6, 1});
        }
        QVERIFY(isNear(*pair.before.estimate(Scale::Mean), {4, 3.9, 4.1}));
        QVERIFY(isNear(*pair.difference(Scale::Mean), {2, 1.9, 2.1}));
    }

    void theChanceOfLuckIsThatOfTheExactTest() {
        PairedTally pair;
        for (int seed = 0; seed < 100; ++seed) {
            pair.add({seed < 2 ? 1 : 0, 1}, {seed >= 2 && seed < 12 ? 1 : 0, 1});
        }
        // Two or fewer heads, or tails, in twelve tosses.
        QCOMPARE(pair.chanceOfLuck(Scale::Share), 2 * (1 + 12 + 66) / 4096.0);
    }

    void hugeAmountsOverflowNothing() {
        const Tally tally = tallyOfCounts({{8'000'000'000, 1}, {10'000'000'000, 1}});
        QCOMPARE(tally.estimate(Scale::Mean)->value, 9e9);
        QVERIFY(std::abs(tally.estimate(Scale::Mean)->high - (9e9 + 12.7062e9)) < 1e6);
    }

    void fewerThanSixChangedSeedsAreNoise() {
        for (const Scale scale : {Scale::Share, Scale::Mean}) {
            for (int changed = 0; changed < 9; ++changed) {
                PairedTally pair;
                for (int seed = 0; seed < 1000; ++seed) {
                    pair.add({0, 1}, {seed < changed ? 1 : 0, 1});
                }
                QCOMPARE(pair.difference(scale)->covers(0), changed < 6);
            }
        }
    }
};

FROSTLINE_TEST(TallyTest)
#include "tally_test.moc"
