#include "core/content/project_hash.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Each problem's code and path, and its column if it has one.
QString problemsOf(const Assignments& edits) {
    const auto rules = minimalRules(edits);
    QStringList found;
    for (const Problem& problem : rules->problems()) {
        found << QString::fromStdString(
            std::string(problem.kind.code) + ' ' + problem.path.toString() +
            (problem.place.column > 0 ? ':' + std::to_string(problem.place.column) : ""));
    }
    return found.join("; ");
}

std::string jabbing(const std::string& effects) {
    return "enemies.wisp.intents.pool.jab.effects=" + effects;
}

} // namespace

class InventionChecksTest : public QObject {
    Q_OBJECT

private slots:
    void theInventionsOfTheTestsHaveNoProblem() {
        QVERIFY(compile(firstSample(inventions()))->problems().empty());
    }

    void choicesAndTablesThatGoRoundAreNamed() {
        const std::string again = R"(choices.a={"options": {"o": {"effects": "offer a"}}})";
        QCOMPARE(problemsOf({again}), "endless_offers choices.a.options.o.effects:7");
        QCOMPARE(problemsOf({again, "choices.a.options.o.if=hp > 5"}), "");
        QCOMPARE(
            problemsOf({R"(choices.a={"pages": {"table": {"step": 1}, "prices": {"lunge": 0}}})"}),
            "option_never_taken choices.a.pages.prices.lunge");
        QCOMPARE(problemsOf({R"(tables.t={"monsters": {"t": 1}})"}),
                 "nested_table tables.t.monsters.t");
    }

    void idsInEffectsAreCheckedWhereTheyStand() {
        const QString jab = " enemies.wisp.intents.pool.jab.effects:";
        QCOMPARE(problemsOf({jabbing("damage $pinch")}), "unknown_id" + jab + "9");
        QCOMPARE(problemsOf({jabbing("damage $coins"), "counters.coins={}"}),
                 "effect_not_allowed" + jab + "9");
        QCOMPARE(problemsOf({jabbing("gain coins"), "counters.coins={}"}),
                 "effect_not_allowed" + jab + "1");
        QCOMPARE(problemsOf({jabbing("heal 1; summon rat")}), "vermin_in_battle" + jab + "16");
        QCOMPARE(problemsOf({"pages.step.effects=become wisp"}),
                 "effect_not_allowed pages.step.effects:1");
        QCOMPARE(problemsOf({"constants.gold={}", "counters.gold={}"}), "id_taken counters.gold");
    }

    void onlyWhatBringsNewHpForEverIsEndless() {
        const QString death = " enemies.wisp.traits.death.effects:8";
        QCOMPARE(problemsOf({traitOn("enemies.wisp", "death", "become wisp")}),
                 "endless_forms" + death);
        QCOMPARE(problemsOf({traitOn("enemies.wisp", "death", "become wisp", true)}), "");
        QCOMPARE(problemsOf({traitOn("enemies.wisp", "death", "summon wisp", true)}),
                 "endless_summons" + death);
        QCOMPARE(problemsOf({jabbing("become wisp")}), "");
    }

    void optionsThatCanNeverBeTakenAreNamed() {
        const auto with = [](const std::string& edit, const std::string& victory = "gain coins") {
            return problemsOf(
                {"counters.coins={}",
                 R"(choices.shop={"currency": "coins", "options": {"a": {}, "b": {}}})",
                 "choices.shop.options.a." + edit, "battle.on_victory=" + victory});
        };
        const QString never = "option_never_taken choices.shop.options.a.";
        for (const std::string condition :
             {"0", "depth > 3", "$coins > 5 and hp > 1 and $coins < 3", "round > 0"}) {
            QCOMPARE(with("if=" + condition), never + "if");
        }
        QCOMPARE(with("if=$coins >= 5", ""), never + "if");
        QCOMPARE(with("price=1", ""), never + "price");
        QCOMPARE(with("weight=0"), never + "weight");
        QCOMPARE(with("if=$coins >= 5 and (depth == 3 or hp < 0)"), "");
    }

    void aStatusCalledLikeANewWordKeepsWorking() {
        const Assignments edits = {"statuses.summon={}", "statuses.give={}",
                                   "pages.step.effects=status summon hp; cure give"};
        QCOMPARE(problemsOf(edits), "");
        QCOMPARE(withRenamed(minimalProject(edits), {"statuses", "summon"}, "call")
                     .pages.find("step")
                     ->effects,
                 "status call hp; cure give");
    }

    void aRenameTouchesOnlyItsOwnKindOfId() {
        const Project project = minimalProject({"items.step={}", "constants.step={}",
                                                "pages.lunge.effects=give step; learn step $step"});
        QCOMPARE(withRenamed(project, {"pages", "step"}, "hop").pages.find("lunge")->effects,
                 "give step; learn hop $step");
    }

    void newFieldsAreNotWrittenAtTheirDefaults() {
        const Project plain = minimalProject({"enemies.wisp.power=1"});
        QCOMPARE(writeProject(plain).find("power"), std::string::npos);
        QVERIFY(playHash(minimalProject({"enemies.wisp.power=2"})) != playHash(plain));
    }
};

FROSTLINE_TEST(InventionChecksTest)
#include "invention_checks_test.moc"
