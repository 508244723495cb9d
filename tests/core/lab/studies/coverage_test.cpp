#include "core/lab/run_trace.h"
#include "core/lab/studies/coverage.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Coverage covered(const Start& start, std::uint64_t seeds) {
    const Lab::Reports reports = *Lab::playedBy({}).play(
        {.variants = {start}, .seeds = {{1}, {seeds}}, .measures = coverageMeasures()});
    return {reports.front().after, unlosableFights(start.sharedRules())};
}

std::optional<CoverageFlag> flagOf(const Coverage& coverage, CoverageFlag::Kind kind) {
    const std::vector<CoverageFlag> flags = flagsOf(coverage);
    const auto found = std::ranges::find(flags, kind, &CoverageFlag::kind);
    return found != flags.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    void exactlyWhatWasPlantedIsUnused() {
        const std::string jab =
            "enemies.wisp.intents.pool.jab.effects=damage 3 if hp < 40; block 1 if hp > 99";
        const Coverage coverage = covered(
            wispFightOn({R"(enemies.wisp.intents.pool.never={"weight": 0, "effects": "damage 1"})",
                         jab, "pages.lunge.effects=damage 4 if hp > 0",
                         R"(pages.spare={"effects": "damage 1"})",
                         traitOn("enemies.wisp", "damaged", "heal 1 if hp > 999")}),
            40);
        QCOMPARE(coverage.unused(),
                 (std::vector<std::string>{
                     "enemies.rat", "enemies.wisp.intents.pool.jab.effects.if2.true",
                     "enemies.wisp.intents.pool.never", "enemies.wisp.traits.damaged",
                     "enemies.wisp.traits.damaged.effects.if1.true",
                     "pages.lunge.effects.if1.false", "pages.spare"}));
        QVERIFY(coverage.unlosable.empty() && !flagOf(coverage, CoverageFlag::Kind::CommandLimit));
    }

    void runsExerciseEveryKindOfPart() {
        const Project project = withAssignments(firstSample(inventions()), floorInventions());
        const Coverage coverage = covered(*Start::prepare(compile(project), {}), 12);
        std::set<std::string> kinds;
        for (const Figure& figure : coverage.report.figuresOf(Measure::Exercised)) {
            if (const Path path = Path::parse(figure.id);
                coverage.report.tally(figure).amount > 0) {
                kinds.insert(path.size() == 2 ? path[0] : path[2]);
            }
        }
        for (const char* kind : {"pages", "statuses", "items", "enemies", "hazards", "choices",
                                 "objects", "levels", "plans", "options", "traits", "intents"}) {
            QVERIFY2(kinds.contains(kind), kind);
        }
    }

    void aRecordedRunIsCountedAsTheBotsWas() {
        const auto rules = compile(withAssignments(firstSample(inventions()), floorInventions()));
        const Observations recorded =
            figuresIn(*observeReplay(botReplay(rules, 3), Counting::WithCoverage));
        const Observations played =
            figuresIn(observeRun(*Start::prepare(rules, {}), {3}, {}, Counting::WithCoverage));
        QVERIFY(
            std::ranges::equal(recorded, played, [](const Observation& a, const Observation& b) {
                return a.figure == b.figure && a.count == b.count;
            }));
    }

    void whatLooksBrokenIsFlagged() {
        using enum CoverageFlag::Kind;
        const Coverage plain =
            covered(wispFightOn(duel("damage 7", "damage 2; damage 3") +
                                Assignments{"battle.swaps=0", "battle.escalation.add=0"}),
                    3);
        QCOMPARE(flagOf(plain, PeakDamageDealt)->value, 5 * 7);
        QCOMPARE(flagOf(plain, PeakDamageTaken)->value, 5);
        QCOMPARE(
            flagOf(covered(wispFightOn(duel("damage 7", "block 1")), 3), CannotBeLost)->figure.id,
            "wisp");
        QCOMPARE(flagOf(covered(wispFightOn(duel("damage 99", "damage 2")), 20), NeverHurts)->value,
                 20);
        const Coverage endless = covered(
            wispFightOn(duel("damage 1; swaps 9", "damage 2") +
                        Assignments{"enemies.wisp.hp=9999", "gems.ember.effects=swaps 9; damage 1",
                                    "battle.swaps=9"}),
            2);
        QVERIFY(flagOf(endless, CommandLimit));
    }
};

FROSTLINE_TEST(CoverageTest)
#include "coverage_test.moc"
