#include "core/content/project_writer.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Project imported(SheetTable table, const char* csv) {
    return importSheet(firstSample(inventions()), table, csv)->project;
}

} // namespace

class NestedSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void aNamedTableIsMadeByItsFirstRow() {
        const Project project =
            importSheet(firstSample(), SheetTable::Tables,
                        "table,id,weight\ntables.pests.monsters,rat,2\ntables.pests.monsters,bat,1")
                ->project;
        QCOMPARE(project.tables.find("pests")->monsters.size(), 2U);
    }

    void everySheetHasRowsAndComesBackUnchanged() {
        const Project project = firstSample(inventions());
        for (const EnumName& name : namesOf(SheetTable{})) {
            const SheetTable table = *enumFromKey<SheetTable>(name.key);
            const Result<SheetChanges> changes =
                importSheet(project, table, exportSheet(project, table));
            QVERIFY2(!Sheet(table).rows(project).empty() && changes && changes->empty(),
                     name.key.data());
        }
    }

    void rowsGoToTheirOwners() {
        const Project traits = imported(
            SheetTable::Traits,
            "Owner;ID;once;effects\nPlayer;fresh;TRUE;ink\nenemies.boss;rage;false;heal 1\n");
        QVERIFY(traits.player.traits.find("fresh")->once &&
                !traits.enemies.find("boss")->traits.find("rage")->once);
        QCOMPARE(imported(SheetTable::Drops, "enemy,id,weight\nboss,Healing,4\n")
                     .enemies.find("boss")
                     ->drops.table.find("healing")
                     ->at(1),
                 4);
        QCOMPARE(
            imported(SheetTable::Constants, "id,value\npinch,-2\n").constants.find("pinch")->value,
            -2);
    }

    void tablesOfOneZoneMayAlternate() {
        const Project project = imported(
            SheetTable::Tables, "table,id,weight\nzones.cellars.monsters,boss,\"1: 2, 3: "
                                "6\"\nzones.cellars.loot,new,5\nzones.cellars.monsters,ooze,7\n");
        const Zone& zone = *project.zones.find("cellars");
        QVERIFY(zone.monsters.table.find("boss")->at(2) == 4 &&
                zone.loot.table.find("new")->at(1) == 5 &&
                zone.monsters.table.find("ooze")->at(1) == 7);
    }

    void anUnknownOwnerAndAnotherSheetAreRefused() {
        const Project project = firstSample(inventions());
        QCOMPARE(importSheet(project, SheetTable::Traits, "owner,id\nenemies.bos,a\n")
                     .problem()
                     .suggestion,
                 "enemies.boss");
        QVERIFY(!importSheet(project, SheetTable::Enemies,
                             exportSheet(project, SheetTable::Constants)));
        QCOMPARE(importSheet(project, SheetTable::Items, "id,quantity,price\nhealing,1,9\n")
                     ->warnings.size(),
                 1U);
    }
};

FROSTLINE_TEST(NestedSheetsTest)
#include "nested_sheets_test.moc"
