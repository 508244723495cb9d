#include "core/lab/run_cache.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Report figuresOfRun(const ObservedRun& run) {
    Report report;
    report.add({}, figuresIn(run));
    return report;
}

int sharedCheckpoints(const RunTrace& first, const RunTrace& second) {
    int shared = 0;
    for (std::size_t place = 1; place < std::min(first.stages.size(), second.stages.size());
         ++place) {
        shared += first.stages[place].checkpoint == second.stages[place].checkpoint ? 1 : 0;
    }
    return shared;
}

struct Versions {
    explicit Versions(const Assignments& edits, const StartOptions& options = {.hp = 400})
        : before(*Start::prepare(compile(firstSample()), options)),
          after(*Start::prepare(compile(firstSample(edits)), options)),
          change(before.rules(), after.rules()) {}

    Start before;
    Start after;
    DesignChange change;
    RunTrace earlier = traceRun(before, {1}, BotKind::Greedy);
    RunTrace later = traceRun(after, {1}, BotKind::Greedy, Precedent{earlier, change});
};

} // namespace

class ReuseTest : public QObject {
    Q_OBJECT

private slots:
    void reusedRunsAreThoseThatAreFreshlyPlayed_data() {
        QTest::addColumn<bool>("isInventive");
        QTest::newRow("release 1") << false;
        QTest::newRow("inventions") << true;
    }

    void reusedRunsAreThoseThatAreFreshlyPlayed() {
        QFETCH(bool, isInventive);
        const auto sample =
            compile(isInventive ? withAssignments(firstSample(inventions()), floorInventions())
                                : firstSample());
        const std::vector<Path> leaves = playedLeavesOf(sample->project);
        const Start before = *Start::prepare(sample, {});
        RandomStream stream({1}, Purpose::Preview);
        int resumed = 0;
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(trials(30)); ++seed) {
            const RunTrace earlier = traceRun(before, {seed}, BotKind::Greedy);
            for (int edit = 0; edit < 10; ++edit) {
                const Path leaf = stream.pick(leaves);
                const Result<Start> after = Start::prepare(
                    compile(withRandomLeaf(sample->project, leaf, stream), sample.get()), {});
                if (!after) {
                    continue;
                }
                const DesignChange change(*sample, after->rules());
                const RunTrace later =
                    traceRun(*after, {seed}, BotKind::Greedy, Precedent{earlier, change});
                QVERIFY2(figuresOfRun(later.run) ==
                             figuresOfRun(observeRun(*after, {seed}, BotKind::Greedy)),
                         leaf.toString().c_str());
                resumed += sharedCheckpoints(earlier, later) > 0 ? 1 : 0;
            }
        }
        QVERIFY(resumed > trials(100));
    }

    void aDeepEditIsPlayedFromItsFloor() {
        const Versions versions({"enemies.archivist.hp=300"});
        QCOMPARE(sharedCheckpoints(versions.earlier, versions.later), 7);
        QVERIFY(figuresOfRun(versions.later.run) != figuresOfRun(versions.earlier.run));
    }

    void anEditToThePlayerKeepsTheFloors() {
        const Versions versions({"player.attack=5"});
        QCOMPARE(sharedCheckpoints(versions.earlier, versions.later), 0);
        QVERIFY(versions.later.stages.at(7).floor == versions.earlier.stages.at(7).floor);
    }

    void editsThatActFromAfarAreNotMissed() {
        for (const char* edit :
             {"items.anagram_leaf.rarity=common", "rarity.rare=900",
              "statuses.poison.effects=lose_hp 9", "zones.glacier.last_depth=9",
              "enemies.yeti.rarity=rare", "encounters.watch.enemies.wisp=2", "pages.cleave.cost=1",
              R"(enemies.aardvark={"hp": 3})", "score.victory=1"}) {
            const Versions versions({edit});
            QVERIFY2(figuresOfRun(versions.later.run) ==
                         figuresOfRun(observeRun(versions.after, {1}, BotKind::Greedy)),
                     edit);
        }
    }

    void aCacheChangesNoReportWhateverItsSize() {
        const auto startWith = [](const Assignments& edits) {
            return *Start::prepare(compile(firstSample(edits)), {.depth = 6});
        };
        const SeedRange seeds{{1}, {12}};
        for (const std::size_t bytes : {40'000, 1'000'000}) {
            const auto cache = std::make_shared<RunCache>(bytes);
            for (const auto& [edit, bot] : {std::pair{"enemies.yeti.attack=9", BotKind::Greedy},
                                            {"enemies.stag.hp=9", BotKind::Greedy},
                                            {"enemies.stag.hp=9", BotKind::Random}}) {
                QVERIFY(Lab::playedBy(bot, cache).report(startWith({edit}), seeds) ==
                        reportOn(startWith({edit}), seeds, bot));
            }
        }
    }
};

FROSTLINE_TEST(ReuseTest)
#include "reuse_test.moc"
