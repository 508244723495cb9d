#include "core/run/game.h"
#include "editor/document/candidates.h"
#include "editor/document/entry_edits.h"
#include "editor/play/play_view.h"
#include "editor/screens/common/entity_list.h"
#include "editor/screens/enemies/roster_grid.h"
#include "editor/screens/plain/entity_facts.h"
#include "editor/screens/rules/rule_facts.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QDialog>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using test::EditorDriver;

class ContentScreensTest : public QObject {
    Q_OBJECT

    /// Two items of equal weight, whose tiers weigh 3 to 1.
    static Project lootProject() {
        return test::minimalProject(
            {R"(rarity={"common": 75, "rare": 25})",
             R"(items={"bun": {"effects": "heal 1"}, "gem": {"effects": "heal 9", "rarity": "rare"}})",
             R"(zones.cellars.loot={"count": 2, "table": {"bun": 1, "gem": 1}})",
             R"(enemies.rat.drops={"chance": 0.5, "table": {"bun": 1, "gem": 1}})"});
    }

    static QString cellsOf(const Facts& facts, int section, int row, int firstColumn) {
        return facts.sections.at(section).rows.at(row).cells.mid(firstColumn).join(' ');
    }

private slots:
    void whatIsNewWorksAsItIs() {
        Document document(newProject(ProjectTemplate::Sample));
        for (const char* entry : {"items.a", "statuses.a", "encounters.a", "levels.a",
                                  "zones.stacks.levels.a", "player.traits.a"}) {
            addEntry(document, Path::parse(entry));
            QVERIFY2(document.rules()->problems().empty(), entry);
        }
        QCOMPARE(document.history().count(), 6);
        QVERIFY(Start::prepare(document.rules(), {.enemies = {"a"}}));
    }

    void chancesCountRarity() {
        EditorDriver editor(lootProject());
        editor.goTo("zones.cellars.loot.table");
        QCOMPARE(editor.cell("zones.cellars.loot.table", 1, 2), "25.0%");
        const Ruleset& rules = *editor.document.rules();
        QCOMPARE(cellsOf(itemFacts(rules, "gem"), 1, 0, 2), "25.0% 43.8%");
        QCOMPARE(cellsOf(itemFacts(rules, "gem"), 2, 0, 2), "12.5%");
        QCOMPARE(cellsOf(rarityFacts(rules), 0, 0, 1), "75.0% 0.0% 25.0%");
    }

    void aSourceLeadsToItsRow() {
        EditorDriver editor(lootProject());
        editor.goTo("items.gem");
        editor.shown<FactSheet>()->setFocus();
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.shown<EntityList>()->current(), "cellars");
        const auto* table = qobject_cast<QTableView*>(editor.control("zones.cellars.loot.table"));
        QCOMPARE(table->currentIndex().row(), 1);
    }

    void aStatusTellsWhatAHitBecomesAndWhoGivesIt() {
        const auto rules =
            test::minimalRules({R"(statuses={"soft": {"damage_dealt": 0.75, "damage_taken": 1.5}})",
                                "player.each_round=status soft 1"});
        const Facts facts = statusFacts(*rules, "soft");
        QCOMPARE(cellsOf(facts, 1, 0, 1), "7");
        QCOMPARE(cellsOf(facts, 1, 1, 1), "15");
        QCOMPARE(facts.sections.at(2).rows.at(0).place.toString(), "player.each_round");
    }

    void itemsAndEncountersCanBeTried() {
        EditorDriver editor;
        editor.goTo("items.glue");
        editor.press(Qt::Key_F7);
        const Ruleset& rules = *editor.document.rules();
        const Pack& pack = editor.shown<PlayView>()->game()->state().pack;
        QCOMPARE(pack.countOf(*rules.items.find("glue")),
                 rules.project.items.find("glue")->quantity);
        QCOMPARE(pack.countOf(*rules.items.find("bread")),
                 *rules.project.player.items.find("bread"));

        editor.press(Qt::SHIFT | Qt::Key_F5);
        editor.goTo("encounters.rat_nest");
        editor.press(Qt::Key_F7);
        QVERIFY(!editor.window.isPlaying());
        editor.goTo("encounters.watch");
        editor.press(Qt::Key_F7);
        QCOMPARE(editor.shown<PlayView>()->game()->state().battle->foes.size(), 2U);
    }

    void anUnlockShowsWhatItAddsAndCanBeTried() {
        EditorDriver editor;
        editor.goTo("unlocks.deep_pockets");
        editor.enterCell("unlocks.deep_pockets.items", 0, 1, "4");
        const Ruleset& rules = *editor.document.rules();
        const int own = *rules.project.player.items.find("bread");
        QCOMPARE(cellsOf(unlockFacts(rules, "deep_pockets"), 0, 0, 1),
                 QString("%1 %2").arg(own).arg(own + 4));
        editor.press(Qt::Key_F7);
        QCOMPARE(editor.shown<PlayView>()->game()->state().pack.countOf(*rules.items.find("bread")),
                 own + 4);
    }

    void onlyTheRightKindIsOffered() {
        const Project project = newProject(ProjectTemplate::Sample);
        const auto offers = [&](const char* place, const char* entity) {
            return std::ranges::count(candidatesFor(project, Path::parse(place)),
                                      Path::parse(entity)) > 0;
        };
        QVERIFY(offers("player.weapon", "items.penknife") &&
                !offers("player.weapon", "items.apron"));
        QVERIFY(offers("zones.cellars.vaults.table", "levels.well"));
        QVERIFY(!offers("zones.cellars.levels", "levels.well"));
        QVERIFY(offers("zones.cellars.boss", "encounters.watch"));
    }

    void theRosterSelectsAnEnemyAndFillsAGap() {
        EditorDriver editor(test::minimalProject());
        editor.goTo("enemies.rat");
        editor.shown<QTabWidget>()->setCurrentIndex(1);
        QTest::mouseClick(editor.shown<QToolButton>("wisp"), Qt::LeftButton);
        QCOMPARE(editor.shown<EntityList>()->current(), "wisp");

        QTest::mouseClick(editor.shown<QToolButton>("patrol corrosive"), Qt::LeftButton);
        const auto made = editor.document.project().enemies.find("corrosive_patrol");
        QVERIFY(made && made->seat.type == SeatType::Patrol);
        QCOMPARE(made->intents->style, IntentStyle::Corrosive);
        QVERIFY(editor.shown<QToolButton>("corrosive_patrol")->isChecked());
        QCOMPARE(editor.steps(), 1);
    }

    void theRosterKeepsItsButtonsUntilAnEnemyChangesCell() {
        EditorDriver editor(test::minimalProject());
        editor.goTo("enemies.wisp");
        editor.shown<QTabWidget>()->setCurrentIndex(1);
        const QToolButton* button = editor.shown<QToolButton>("wisp");
        editor.document.setLeaf({"enemies", "wisp", "name"}, LocalText{"Spark"});
        QCOMPARE(editor.shown<QToolButton>("wisp"), button);
        QCOMPARE(button->accessibleName(), "Spark");
        editor.document.setLeaf({"enemies", "wisp", "seat", "type"}, std::string("evader"));
        QVERIFY(editor.shown<QToolButton>("wisp") != button);
        QCOMPARE(editor.shown<QToolButton>("wisp")->accessibleName(), "Spark");
    }
};

FROSTLINE_TEST(ContentScreensTest)
#include "content_screens_test.moc"
