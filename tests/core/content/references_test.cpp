#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryUse() {
        const auto uses = usesOf(minimalProject(), {"enemies", "rat"});
        QCOMPARE(uses.size(), 1U);
        QCOMPARE(uses.front().path.toString(), "zones.cellars.monsters.table.rat");
        QVERIFY(usesOf(minimalProject(), {"gems", "moss"}).empty());
    }

    void renameRewritesUsesAndKeepsTheirValues() {
        Project project = withRenamed(minimalProject(), {"enemies", "wisp"}, "ghost");
        project = withRenamed(project, {"pages", "step"}, "stride");
        QVERIFY(compile(project)->problems().empty());
        QCOMPARE(project.zones.find("cellars")->monsters.table.find("ghost")->at(3), 4);
        project = withRenamed(project, {"enemies", "ghost"}, "wisp");
        project = withRenamed(project, {"pages", "stride"}, "step");
        QCOMPARE(writeProject(project), writeProject(minimalProject()));
    }

    void deleteLeavesNothingDangling() {
        const Project project =
            withDeleted(withDeleted(minimalProject(), {"enemies", "rat"}), {"pages", "step"});
        QVERIFY(!project.enemies.find("rat"));
        QVERIFY(compile(project)->problems().empty());
    }

    void editLeavesTheOriginalAndSharesTheRest() {
        const Project before = minimalProject();
        const Project after = withLeaf(before, {"enemies", "rat", "hp"}, 9);
        QCOMPARE(before.enemies.find("rat")->hp, 5);
        QCOMPARE(after.enemies.find("rat")->hp, 9);
        QCOMPARE(after.enemies.find("wisp"), before.enemies.find("wisp"));
    }

    void newIdsAreCheckedAndMadeUp() {
        const Project project = minimalProject();
        for (const char* bad : {"", "Rat", "2nd", "a.b", "a b", "rat"}) {
            QVERIFY2(newIdProblem(project, {"enemies"}, bad), bad);
        }
        QCOMPARE(unusedId(project, {"enemies"}, "rat"), "rat_2");
    }
};

FROSTLINE_TEST(ReferencesTest)
#include "references_test.moc"
