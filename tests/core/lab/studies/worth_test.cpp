#include "core/lab/arrivals.h"
#include "core/lab/run_trace.h"
#include "core/lab/studies/worth.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

const Figure hpLost{Measure::MeanHpLost};

std::vector<std::string> rankedIds(const Study& study) {
    std::vector<std::string> ids;
    for (const Finding& finding : rankingOf(study)) {
        ids.push_back(finding.row->id);
    }
    return ids;
}

/// Each page adds its number to a figure that is very noisy. Those with `isIdle` add nothing.
Lab noisyLab(std::uint64_t trial, bool isIdle) {
    return labOf([=](const Start& start, Seed seed) {
        int page = 0;
        for (const auto& [id, count] : start.kit().deck) {
            page = id.starts_with("graded") ? 1 + std::stoi(id.substr(6)) : page;
        }
        RandomStream stream({seed.value + 100'000 * trial}, Purpose::Arrivals, page);
        return Observations{{hpLost, {stream.below(60) + (isIdle ? 0 : page), 1}}};
    });
}

WorthQuestion ofGradedPages(int count) {
    WorthQuestion question{WorthOf::Pages, hpLost};
    for (int number = 0; number < count; ++number) {
        question.ids.push_back("graded" + std::to_string(number));
    }
    return question;
}

} // namespace

class WorthTest : public QObject {
    Q_OBJECT

private slots:
    void aPageFarTooStrongIsFirstAndAUselessOneLast() {
        const Start fight = wispFightOn({"player.hp=30", "enemies.wisp.hp=135",
                                         R"(pages.doom={"cost": 1, "effects": "damage 40"})",
                                         R"(pages.dud={"cost": 9})"});
        const Study study = playedStudy(*worthStudy(fight, {}, {}), 1024);
        const std::vector<Finding> ranking = rankingOf(study);
        QCOMPARE(ranking.front().row->id, "doom");
        QCOMPARE(ranking.front().verdict, Verdict::Higher);
        QCOMPARE(ranking.front().row->seeds(), 64);
        QCOMPARE(ranking.back().row->id, "dud");
        QCOMPARE(ranking.back().verdict, Verdict::Lower);
    }

    void aRowIsTheComparisonWithOneMoreInTheDeck() {
        const Study study =
            playedStudy(*worthStudy(wispFightOn(), {}, {.figure = hpLost, .ids = {"cleave"}}), 80);
        const PairedReport direct = pairedReportOn(
            wispFightOn(), wispFightOn({"player.deck.cleave=2"}), {{1}, {80}}, BotKind::Greedy);
        QCOMPARE(study.rows.front().estimate()->value, direct.difference(hpLost)->value);
        QCOMPARE(study.rows.front().estimate()->high, direct.difference(hpLost)->high);
    }

    void stoppingEarlyKeepsBothEndsAndSavesSeeds() {
        Study early = *worthStudy(wispFightOn(gradedPages(24)), {}, ofGradedPages(24));
        Study full = early;
        full.isSettled = nullptr;
        std::int64_t seeds = 0;
        for (Study* study : {&early, &full}) {
            QVERIFY(playStudy(*study, {{1}, {4096}}, noisyLab(0, false)));
        }
        for (const StudyRow& row : early.rows) {
            seeds += row.seeds();
        }
        const std::vector<std::string> ids = rankedIds(early);
        const std::vector<std::string> all = rankedIds(full);
        QVERIFY(std::is_permutation(ids.begin(), ids.begin() + rankedEnds, all.begin()));
        QVERIFY(std::is_permutation(ids.rbegin(), ids.rbegin() + rankedEnds, all.rbegin()));
        QVERIFY(seeds < 24 * 4096 * 2 / 3);
    }

    // Stopping at the first 95% interval that misses 0 would be wrong about one time in eight.
    void intervalsHoldHoweverARowStops() {
        Study asked = *worthStudy(wispFightOn(gradedPages(1)), {}, ofGradedPages(1));
        asked.isSettled = [](const Study&, const StudyRow& row) {
            return !row.estimate()->covers(0);
        };
        int wrong = 0;
        for (std::uint64_t trial = 0; trial < 200; ++trial) {
            Study study = asked;
            playStudy(study, {{1}, {512}}, noisyLab(trial, true));
            wrong += study.rows.front().estimate()->covers(0) ? 0 : 1;
        }
        QVERIFY2(wrong <= 14, qPrintable(QString::number(wrong)));
    }

    void whatIsTakenOutIsNeverMetAndTheRestStillPlays() {
        const Start run = *Start::prepare(compile(firstSample()), {});
        for (const WorthOf of : {WorthOf::Pages, WorthOf::Items, WorthOf::Enemies}) {
            const Study study = *worthStudy(run, {}, {.of = of, .removes = true});
            for (const StudyRow& row : study.rows) {
                QVERIFY2(!row.problem, row.id.c_str());
            }
        }
        const Study study = *worthStudy(run, {}, {.of = WorthOf::Enemies, .ids = {"sentry"}});
        const std::size_t sentry = run.rules().enemies.find("sentry")->index();
        QVERIFY(observeRun(run, {1}, {}).ledger.enemies[sentry].battled > 0);
        QCOMPARE(
            observeRun(study.rows.front().after->start, {1}, {}).ledger.enemies[sentry].battled, 0);
    }

    void ignoringASystemIsAnotherBotOnTheSameSeeds() {
        const Study study =
            playedStudy(*worthStudy(wispFightOn(), {}, {WorthOf::Systems, hpLost}), 100);
        BotSettings blind;
        blind.ignore(GameSystem::Crossings);
        QCOMPARE(rankingOf(study).front().row->id, "crossings");
        QVERIFY(study.rows.front().report.after.tally(hpLost) ==
                reportOn(wispFightOn(), {{1}, {100}}, blind).tally(hpLost));
    }

    void aMatchupIsTheFightFromThatDepthsArrivals() {
        const Start run = *Start::prepare(minimalRules(), {});
        const Study study = playedStudy(*worthStudy(run, {}, {WorthOf::Matchups, hpLost}), 10);
        QCOMPARE(study.rows.size(), 3U);
        const Start fight = *Start::prepare(
            run.sharedRules(),
            {.depth = 3, .enemies = {"wisp"}, .arrivals = *findArrivals(run.sharedRules(), 3, {})});
        QVERIFY(study.rows.back().report.after.tally(hpLost) ==
                reportOn(fight, {{1}, {10}}, {}).tally(hpLost));
    }

    void whatCannotBeRankedIsNamed() {
        QCOMPARE(worthStudy(wispFightOn(), {}, {.ids = {"lung"}}).problem().suggestion, "lunge");
        QCOMPARE(worthStudy(wispFightOn(), {}, {WorthOf::Items}).problem().arguments.front(),
                 "items");
        QCOMPARE(worthStudy(wispFightOn(), {}, {WorthOf::Enemies}).problem().kind.code,
                 "needs_whole_runs");
        QCOMPARE(worthStudy(wispFightOn(gradedPages(300)), {}, {}).problem().kind.code,
                 "too_many_variants");
    }
};

FROSTLINE_TEST(WorthTest)
#include "worth_test.moc"
