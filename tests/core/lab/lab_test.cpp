#include "core/lab/lab.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class LabTest : public QObject {
    Q_OBJECT

    /// It plays the last batch first, as threads may.
    static Lab backwardLab() {
        Lab lab = Lab::playedBy(BotKind::Greedy);
        lab.runBatches = [](SeedRange seeds, std::uint64_t, const Lab::Batch& batch) {
            std::vector<std::function<void()>> results(seeds.size());
            for (std::size_t index = results.size(); index-- > 0;) {
                results[index] = batch({seeds[index], seeds[index]});
            }
            std::ranges::for_each(results, &std::function<void()>::operator());
        };
        return lab;
    }

private slots:
    void eachVariantComesOutAsIfPlayedAlone() {
        const Experiment experiment{
            {wispFightOn({"enemies.wisp.hp=80"}), wispFightOn({"battle.swaps=1"})},
            {{5}, {44}},
            wispFightOn()};
        const Lab::Reports reports = *backwardLab().play(experiment);
        for (const int variant : {0, 1}) {
            QVERIFY(reports[variant].before ==
                    reportOn(wispFightOn(), {{5}, {44}}, BotKind::Greedy));
            QVERIFY(reports[variant].after ==
                    reportOn(experiment.variants[variant].start, {{5}, {44}}, BotKind::Greedy));
        }
        QCOMPARE(reports[0].verdict({Measure::MeanRounds}), Verdict::Higher);
    }

    void theBaselineIsPlayedOnceASeed() {
        int runs = 0;
        const Lab lab = labOf([&](const Start&, Seed) {
            ++runs;
            return Observations();
        });
        const Start baseline = wispFightOn();
        QVERIFY(lab.play({{baseline, wispFightOn({"player.hp=9"}), wispFightOn({"player.hp=8"})},
                          {{1}, {10}},
                          baseline}));
        QCOMPARE(runs, 40);
    }

    void aSettledVariantStopsEarlyHoweverTheWorkIsSplit() {
        const Experiment experiment{
            .variants = {wispFightOn({"enemies.wisp.hp=200"}), wispFightOn({"name=Another"})},
            .seeds = {{1}, {150}},
            .baseline = wispFightOn(),
            .measures = {Measure::MeanRounds},
            .isSettled = [](const Lab::Reports& reports, std::size_t variant) {
                return reports[variant].verdict({Measure::MeanRounds}) == Verdict::Higher;
            }};
        for (const Lab& lab : {Lab::playedBy(BotKind::Greedy), backwardLab()}) {
            const Lab::Reports reports = *lab.play(experiment);
            QCOMPARE(reports[0].after.runs, 64);
            QCOMPARE(reports[1].after.runs, 150);
            QCOMPARE(reports[1].after.figures.size(), 1U);
        }
    }

    void aStoppedLabShowsOnlyWholeSeedsAndGivesNoResult() {
        Lab lab = backwardLab();
        std::int64_t shown = 0;
        lab.goesOn = [&] { return shown < 3; };
        QVERIFY(!lab.play({{wispFightOn()}, {{1}, {10}}},
                          [&](const Lab::Reports& soFar) { shown = soFar[0].after.runs; }));
        QCOMPARE(shown, 3);
    }
};

FROSTLINE_TEST(LabTest)
#include "lab_test.moc"
