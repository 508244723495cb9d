#include "core/content/clipping.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/content/strict_json.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

class ClippingTest : public QObject {
    Q_OBJECT

    static Result<Pasted> carry(const Project& from, const Path& entity, const Project& to,
                                const Path& table = {}) {
        return withPasted(to, *readClipping(writeClipping(from, entity)), table);
    }

    static Project poisonous() {
        return test::minimalProject({"statuses.venom={\"effects\": \"status rot 1\"}",
                                     "statuses.rot={\"effects\": \"status venom 1\"}",
                                     "enemies.wisp.intents.pool.jab.effects=status venom 2",
                                     "player.traits.tough={}"});
    }

private slots:
    void everyEntityArrivesWholeInAnEmptyProject() {
        using test::operator+;
        const Project sample = test::withAssignments(
            test::firstSample(test::inventions()),
            test::floorInventions() +
                test::Assignments{R"(goals.fair={"enemy": "wisp", "low": 0.5})"});
        int tables = 0;
        for (const Field& table : projectField().members) {
            if (table.kind != FieldKind::Table) {
                continue;
            }
            ++tables;
            for (const std::string& id : Node(sample).child(table.key).keys()) {
                const Path entity{table.key, id};
                const Pasted pasted = *carry(sample, entity, {});
                Project expected = withValue({}, entity, Node(sample).at(entity).copy());
                for (const Path& part : pasted.brought) {
                    QVERIFY(!usesOf(pasted.project, part).empty());
                    expected = withValue(expected, part, Node(sample).at(part).copy());
                }
                QCOMPARE(writeProject(pasted.project), writeProject(expected));
                for (const Reference& use : referencesIn(Node(pasted.project), {})) {
                    QVERIFY2(use.resolve(pasted.project), use.path.toString().c_str());
                }
            }
        }
        QCOMPARE(tables, 17);
    }

    void anIntentTravelsWithoutItsEnemy() {
        const Path pool{"enemies", "wisp", "intents", "pool"};
        const std::string text = writeClipping(poisonous(), pool / "jab");
        QVERIFY(text.find("\"effects\": \"status venom 2\"") != text.npos);
        QVERIFY(text.find("lash") == text.npos && text.find("\"hp\"") == text.npos);
        const Pasted pasted = *withPasted(test::minimalProject(), *readClipping(text), pool);
        QVERIFY(pasted.entity == pool / "jab_2");
        QVERIFY((pasted.brought == std::vector<Path>{{"statuses", "rot"}, {"statuses", "venom"}}));
    }

    void aTraitGoesToAnyTableOfTraitsAndNoOther() {
        const Path trait{"player", "traits", "tough"};
        const Project target = test::minimalProject({"items.ring={}"});
        for (const Path& table :
             {trait.parent(), {"enemies", "rat", "traits"}, {"items", "ring", "traits"}}) {
            QVERIFY(Node(carry(poisonous(), trait, target, table)->project).at(table / "tough"));
        }
        for (const Path& table :
             {Path{"enemies", "wisp", "intents", "pool"}, {"statuses"}, {"player", "deck"}}) {
            QCOMPARE(carry(poisonous(), trait, target, table).problem().kind.code, "wrong_kind");
        }
    }

    void aFreshIdIsRewrittenInWhatComesAlong() {
        const Pasted pasted =
            *carry(poisonous(), {"statuses", "venom"}, test::minimalProject({"statuses.venom={}"}));
        QCOMPARE(pasted.entity.toString(), "statuses.venom_2");
        QCOMPARE(pasted.project.statuses.find("rot")->effects, "status venom_2 1");
        QCOMPARE(pasted.project.statuses.find("venom")->effects, "");
    }

    void whatTheProjectHasIsKeptAndNamedIfItDiffers() {
        const Path wisp{"enemies", "wisp"};
        const Pasted pasted =
            *carry(poisonous(), wisp, test::minimalProject({"statuses.venom={}"}));
        QVERIFY(pasted.brought.empty());
        QVERIFY((pasted.differing == std::vector<Path>{{"statuses", "venom"}}));
        QCOMPARE(pasted.project.statuses.find("venom")->effects, "");
        QVERIFY(carry(poisonous(), wisp, poisonous())->differing.empty());
    }

    void aMemberDoesNotTakeAnEncountersId() {
        const Project source =
            test::minimalProject({"encounters.pack={\"enemies\": {\"rat\": 2}}"});
        const Project target = test::minimalProject({"enemies.rat=null", "encounters.rat={}"});
        const Pasted pasted = *carry(source, {"encounters", "pack"}, target);
        QCOMPARE(*pasted.project.encounters.find("pack")->enemies.find("rat_2"), 2);
        QCOMPARE(pasted.project.enemies.find("rat_2")->hp, 5);
    }

    void aFullTableTakesNoMore() {
        Project full;
        for (std::size_t number = 0; number < maxTableSize; ++number) {
            full.statuses.edit("s" + std::to_string(number));
        }
        QCOMPARE(carry(poisonous(), {"enemies", "wisp"}, full).problem().kind.code, "table_full");
    }

    void badTextGetsItsCause() {
        const std::string start = "{\"format\": \"frostline-entity\", ";
        const std::string rat = start + "\"entity\": [\"enemies\", \"rat\"], ";
        const std::pair<std::string, std::string> cases[] = {
            {"", ""},
            {"hello", ""},
            {"[\"frostline-entity\"]", ""},
            {writeProject(test::minimalProject()), ""},
            {start + "\"entity\": 3}", "entity"},
            {start + "\"entity\": []}", "entity"},
            {start + "\"entity\": [\"player\"]}", "entity"},
            {start +
                 "\"entity\": [\"player\", \"deck\", \"a\"], \"player\": {\"deck\": {\"a\": 1}}}",
             "entity"},
            {rat + "\"enemies\": {}}", "entity"},
            {rat + "\"version\": 2}", "version"},
            {rat + "\"enemies\": {\"rat\": {\"hp\": \"many\"}}}", "enemies.rat.hp"},
            {rat + "\"enemies\": {\"rat\": {\"hpp\": 1}}}", "enemies.rat.hpp"}};
        for (const auto& [text, place] : cases) {
            const Result<Clipping> clipping = readClipping(text);
            QVERIFY2(!clipping, text.c_str());
            QCOMPARE(clipping.problem().path.toString(), place);
        }
        QCOMPARE(readClipping(rat + "\n\"enem").problem().place.line, 2);
    }
};

FROSTLINE_TEST(ClippingTest)
#include "clipping_test.moc"
