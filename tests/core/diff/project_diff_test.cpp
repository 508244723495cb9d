#include "core/content/level_edits.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/diff/project_diff.h"
#include "tests/core/diff/random_edits.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

QStringList linesOf(const ProjectDiff& diff) {
    QStringList lines;
    for (const Rename& rename : diff.renames) {
        lines << QString::fromStdString(rename.from.toString() + " is " + rename.newId);
    }
    for (const Change& change : diff.changes) {
        lines << QString::fromStdString(change.path.toString() + ' ' + change.before.value_or("-") +
                                        ' ' + change.after.value_or("-"));
    }
    return lines;
}

} // namespace

class ProjectDiffTest : public QObject {
    Q_OBJECT

private slots:
    void changesAreFieldsCellsAndEntriesAndARenamesUsesAreNone() {
        const Project before =
            minimalProject({R"(levels.hall={"rows": ["<.>"]})", "player.deck.step=3"});
        const Project edited =
            minimalProject({R"(levels.hall={"rows": ["<+>"]})", "player.deck.step=null",
                            "enemies.rat.hp=6", "pages.step.name.ja=歩"});
        QCOMPARE(linesOf(diffProjects(before, withRenamed(edited, {"enemies", "wisp"}, "spark"))),
                 (QStringList{"enemies.wisp is spark", "player.deck.step 3 -",
                              R"(pages.step.name.ja "" "歩")", "enemies.rat.hp 5 6",
                              R"(levels.hall.rows.1,0 "." "+")"}));
        QVERIFY(diffProjects(before, before).empty());
    }

    void revertingTheChangesOneByOneGivesTheEarlierVersion() {
        const Project sample = sampleProject();
        QRandomGenerator random(3);
        for (int trial = 0; trial < trials(40); ++trial) {
            Project project = sample;
            for (int number = 0; number < 8; ++number) {
                project = withEdits(project, {randomEdit(project, random, 3, number)});
                QVERIFY(!project.zones.empty());
            }
            int steps = 0;
            for (ProjectDiff diff; !(diff = diffProjects(sample, project)).empty();) {
                QVERIFY(++steps < 100);
                const int row =
                    random.bounded(static_cast<int>(diff.changes.size() + diff.renames.size()));
                project = row < std::ssize(diff.changes)
                              ? withReverted(diff, diff.changes[row].path)
                              : withReverted(diff, diff.renames[row - diff.changes.size()]);
            }
            QVERIFY(writeProject(project) == writeProject(sample));
        }
    }

    void revertingOneChangeLeavesTheOthers() {
        const ProjectDiff diff = diffProjects(
            minimalProject({R"(levels.hall={"rows": ["<..>"]})"}),
            withDeleted(minimalProject({R"(levels.hall={"rows": ["<++>"]})"}), {"enemies", "rat"}));
        QCOMPARE(
            withReverted(diff, Path::parse("levels.hall.rows.1,0")).levels.find("hall")->rows.at(0),
            "<.+>");
        QVERIFY(writeProject(withReverted(diff, Path{"enemies", "rat"})) ==
                writeProject(minimalProject({R"(levels.hall={"rows": ["<++>"]})"})));
    }

    void revertingAResizeTakesTheObjectsBack() {
        const Project before =
            minimalProject({"objects.lever={}", R"(levels.hall={"rows": ["<..>"]})",
                            R"(levels.hall.objects.1,0={"object": "lever"})"});
        Project after = before;
        after.levels.edit("hall") = resized(*before.levels.find("hall"), {-2, 0, 3, 0});
        QVERIFY(writeProject(
                    withReverted(diffProjects(before, after), Path::parse("levels.hall.rows"))) ==
                writeProject(before));
    }

    void thousandsOfRenamesAreFound() {
        Project before;
        Project after;
        for (int number = 0; number < 1500; ++number) {
            before.enemies.edit("a" + std::to_string(number)).hp = 100 + number;
            after.enemies.edit("b" + std::to_string(number)).hp = 100 + number;
        }
        const ProjectDiff diff = diffProjects(before, after);
        QVERIFY(diff.changes.empty() && diff.renames.size() == 1500);
    }
};

FROSTLINE_TEST(ProjectDiffTest)
#include "project_diff_test.moc"
