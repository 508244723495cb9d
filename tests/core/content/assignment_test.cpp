#include "core/content/assignment.h"
#include "core/content/effect_numbers.h"
#include "core/content/node.h"
#include "core/content/project_writer.h"
#include "core/lab/swept_field.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::string valueAfter(const Assignments& edits, const char* path) {
    const Project project = minimalProject(edits);
    return writeNode(Node(project).at(Path::parse(path)));
}

} // namespace

class AssignmentTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupGetsARowThatItsTablesLack() {
        const Project project = firstSample({"hazards.bomb={}", "zones[*].hazards.bomb=0"});
        QVERIFY(std::ranges::all_of(
            project.zones, [](const auto& zone) { return zone.second->hazards.size() == 1; }));
    }

    void aNumberOfEffectTextIsAField() {
        const char* text = "pages.vault.effects";
        QCOMPARE(valueAfter({"pages.vault.effects#2=15"}, text), R"("damage 1 + 15 * crossings")");
        QCOMPARE(valueAfter({"pages.vault.effects=ｄａｍａｇｅ　１２; ink 3",
                             "pages.vault.effects#1*=1.5"},
                            text),
                 R"("ｄａｍａｇｅ　18; ink 3")");
        const Project project =
            *EffectNumber{Path::parse(text), 2}.asConstant(minimalProject(), "reach");
        QCOMPARE(project.pages.find("vault")->effects, "damage 1 + $reach * crossings");
        QCOMPARE(project.constants.find("reach")->value, 2);
    }

    void aGroupIsSetOrScaled() {
        QCOMPARE(valueAfter({"enemies[seat.type=skirmisher].power=0.5"}, "enemies.wisp.power"),
                 "0.5");
        QCOMPARE(valueAfter({"enemies[seat.type=skirmisher].power=0.5"}, "enemies.rat.power"),
                 "1.0");
        QCOMPARE(valueAfter({R"(enemies.rat.tags=["Undead"])", "enemies[tag=undead].hp*=1.5"},
                            "enemies.rat.hp"),
                 "8");
        QCOMPARE(valueAfter({"enemies[*].intents.pool[*].effects#1*=2"},
                            "enemies.wisp.intents.pool.lash.effects"),
                 R"("damage 10")");
        QCOMPARE(valueAfter({"zones[*].monsters.count*=2"}, "zones.cellars.monsters.count"),
                 "{\n  \"1\": 8,\n  \"3\": 14\n}");
        QVERIFY(!minimalProject({"enemies[*].intents.count=3"}).enemies.find("rat")->intents);
    }

    void faultsNameTheirCause() {
        for (const auto& [assignment, code] : {std::pair{"enemies[tag=none].hp=1", "empty_group"},
                                               {"enemies[sat.type=fixed].hp=1", "unknown_key"},
                                               {"enemies[seat.type=sitter].hp=1", "unknown_value"},
                                               {"enemies[*].hq=1", "unknown_key"},
                                               {"ice[*].hp=1", "bad_group"},
                                               {"enemies[fixed].hp=1", "bad_group"},
                                               {"pages.vault.effects#3=1", "not_a_number"},
                                               {"pages.vault.effects#1=-1", "out_of_range"},
                                               {"pages.vaalt.effects#1=1", "unknown_id"},
                                               {"pages.vault.effects*=2", "not_a_number"},
                                               {"player.hp*=x", "bad_assignment"},
                                               {"*=2", "bad_assignment"}}) {
            const Result<Project> result = withAssignment(minimalProject(), assignment);
            QVERIFY2(!result && result.problem().kind.code == code, assignment);
        }
    }

    void allOfThemCanBeSwept() {
        const Project project = minimalProject();
        const SweptField number = *sweptFieldAt(project, Path::parse("pages.vault.effects#2"));
        QVERIFY(number.current == Decimal::whole(2) &&
                number.fieldPath() == Path::parse("pages.vault.effects"));
        const SweptField factor =
            *sweptFieldAt(project, Path::parse("enemies[seat.type=skirmisher].hp*"));
        QCOMPARE(factor.withValue(project, Decimal::percent(150)).enemies.find("wisp")->hp, 60);
        QVERIFY(factor.fieldPath() == Path{"enemies"});
    }
};

FROSTLINE_TEST(AssignmentTest)
#include "assignment_test.moc"
