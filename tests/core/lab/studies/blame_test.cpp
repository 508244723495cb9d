#include "core/content/differences.h"
#include "core/content/references.h"
#include "core/lab/studies/blame.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Study blamed(const Assignments& before, const Assignments& edits, std::uint64_t seeds) {
    const ProjectDiff diff = diffProjects(minimalProject(before), minimalProject(before + edits));
    return playedStudy(*blameStudy(diff, {.enemies = {"wisp"}}, {Measure::MeanHpLost}), seeds);
}

} // namespace

class BlameTest : public QObject {
    Q_OBJECT

private slots:
    void oneHarmfulEditAmongThirtyIsBlamed() {
        Assignments edits = {"enemies.wisp.intents.count=4",
                             "enemies.wisp.hp=41",
                             "enemies.rat.hp=6",
                             "pages.step.effects=damage 3",
                             "player.hp=61",
                             "ice.spawn_chance=0.12",
                             "name=Other"};
        for (int number = 0; number < 24; ++number) {
            edits.push_back("pages.graded" + std::to_string(number) + ".cost=1");
        }
        const Study study = blamed(gradedPages(24), edits, 256);
        const std::vector<BlameLine> lines = linesOf(blameIn(study));
        QCOMPARE(lines.size(), 31U);
        QCOMPARE(lines.front().paths.front().toString(), "enemies.wisp.intents.count");
        QCOMPARE(lines.front().effect.verdict, Verdict::Higher);
        QCOMPARE(lines.front().reverted->verdict, Verdict::Lower);
        QCOMPARE(std::ranges::count(lines, Verdict::Higher,
                                    [](const BlameLine& line) { return line.effect.verdict; }),
                 1);
        QCOMPARE(lines.back().effect.verdict, Verdict::Identical);
    }

    void twoEditsThatHurtOnlyTogetherAreOneLine() {
        const Study study =
            blamed({"enemies.wisp.attack=0"},
                   {"enemies.wisp.attack=9",
                    "enemies.wisp.intents.pool.jab.effects=damage 3 + attack", "enemies.rat.hp=6"},
                   256);
        const Blame blame = blameIn(study);
        QCOMPARE(blame.together.verdict, Verdict::Higher);
        const BlameLine first = linesOf(blame).front();
        QVERIFY(!first.reverted);
        QVERIFY(first.paths ==
                (std::vector<Path>{{"enemies", "wisp", "attack"},
                                   Path::parse("enemies.wisp.intents.pool.jab.effects")}));
        QVERIFY(std::ranges::all_of(blame.suspects, [](const Blame::Suspect& suspect) {
            return suspect.alone.verdict == Verdict::Identical;
        }));
    }

    void twoEditsThatOverlapAreOneLineToo() {
        const Study study = blamed({"gems.ember.effects=", "enemies.wisp.intents.count=4"},
                                   {"player.defence=50", "enemies.wisp.power=0"}, 256);
        const Blame blame = blameIn(study);
        QCOMPARE(blame.accomplices.size(), 2U);
        QCOMPARE(blame.suspects[0].alone.difference->value, blame.total.difference->value);
        QCOMPARE(blame.together.verdict, Verdict::Higher);
    }

    void changesThatNeedEachOtherAreOneGroup() {
        const Project before = firstSample();
        const Project after =
            withDeleted(firstSample({R"(pages.fresh={"effects": "damage 9"})",
                                     "player.deck.fresh=1", "zones.cellars.last_depth=3",
                                     "zones.stacks.first_depth=4", "player.hp=70"}),
                        {"enemies", "wolf"});
        const ProjectDiff diff = diffProjects(before, after);
        const std::vector<std::vector<Path>> groups = separableChanges(diff, {});
        QCOMPARE(groups.size(), 4U);
        const Study study = *blameStudy(diff, {}, {});
        QVERIFY(std::ranges::none_of(study.rows,
                                     [](const StudyRow& row) { return row.problem.has_value(); }));
        Project reverted = after;
        for (const std::vector<Path>& group : groups) {
            reverted = withReverted(diffProjects(before, reverted), group);
        }
        QVERIFY(differingPlaces(before, reverted).empty());
    }
};

FROSTLINE_TEST(BlameTest)
#include "blame_test.moc"
