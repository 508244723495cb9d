#include "core/content/project_writer.h"
#include "editor/exchange/csv_reader.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The project after the import, or else the refusal.
std::string outcome(const std::string& csv, SheetTable table = SheetTable::Enemies,
                    const Project& project = minimalProject()) {
    const Result<SheetChanges> changes = importSheet(project, table, csv);
    return changes ? writeProject(changes->project)
                   : sheetProblemLine(changes.problem()).toStdString();
}

std::string minimalWith(const Assignments& assignments) {
    return writeProject(minimalProject(assignments));
}

std::vector<std::string> nastyTexts() {
    return {"May 5",    "#WERT!",   "Err:502", "\"open", "'May 5",       "=1+1",      "+1",
            "-1",       "@SUM(A1)", " =1+1",   "＝1",    "\t=1",         "'",         "''",
            "'Tis",     "'=1",      "'007",    "007",    "1e5",          "3/4",       "TRUE",
            "#N/A",     "  led",    "trails ", " ",      "two\nlines\n", "\"",        "\"a\"",
            "a,b;c\td", "氷　の１", "[\"a\"]", "{}",     "id",           {"a\0b", 3}, "a\rb",
            "%1",       "\uFEFFa"};
}

} // namespace

class SheetFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleComesBackUnchanged() {
        const Project sample = sampleProject();
        for (const SheetTable table :
             {SheetTable::Enemies, SheetTable::Intents, SheetTable::Pages, SheetTable::Items}) {
            const Result<SheetChanges> changes =
                importSheet(sample, table, exportSheet(sample, table));
            QVERIFY(changes && changes->empty() && changes->warnings.empty());
            QCOMPARE(writeProject(changes->project), writeProject(sample));
        }
    }

    void aSheetCarriesEveryColumnToAnEmptyProject() {
        const Project sample = sampleProject();
        Project copy;
        for (const SheetTable table :
             {SheetTable::Enemies, SheetTable::Intents, SheetTable::Pages, SheetTable::Items}) {
            copy = importSheet(copy, table, exportSheet(sample, table))->project;
            QVERIFY(Sheet(table).rows(copy).size() > 5);
            QCOMPARE(exportSheet(copy, table), exportSheet(sample, table));
        }
    }

    void nastyTextComesBackAsItWas() {
        for (const std::string& text : nastyTexts()) {
            Project project = minimalProject();
            Page& page = project.pages.edit("step");
            page.name = {text, text + "!"};
            page.description = {"", text};
            page.notes = page.effects = text;
            page.tags = {text, "b"};
            const std::string csv = exportSheet(project, SheetTable::Pages);
            QCOMPARE(outcome(csv, SheetTable::Pages), writeProject(project));
            QCOMPARE(outcome(csv, SheetTable::Pages, project), writeProject(project));
        }
    }

    void crLfInTextIsKeptWhereItWas() {
        Project project = minimalProject();
        project.pages.edit("step").notes = "a\r\nb";
        QCOMPARE(outcome(exportSheet(project, SheetTable::Pages), SheetTable::Pages, project),
                 writeProject(project));
    }

    void formulasAndNumberLikeTextAreGuardedButNumbersAreNot() {
        const std::string csv = exportSheet(
            minimalProject({"pages.retreat.name==A1", "pages.step.name=007"}), SheetTable::Pages);
        QVERIFY(csv.find("retreat,'=A1,-2,1,") != std::string::npos);
        QVERIFY(csv.find("step,'007,2,1,") != std::string::npos);
    }

    void filesAsPeopleSaveThemReadAlike() {
        const std::string expected = minimalWith(
            {"enemies.rat.hp=1200", "enemies.rat.name=Big rat", "enemies.rat.drops.chance=0.125"});
        for (const char* csv :
             {"id,hp,name,drops.chance\nrat,1200,Big rat,0.125",
              "\xEF\xBB\xBF"
              "DROPS.Chance;Name.EN;ID;hp\r\n0,125;Big rat;Rat;1 200\r\n",
              "Enemies, v2\n\nid\thp\tname\tdrops.chance\t\n\t\t\nrat\t１２００\tBig rat\t12,5 "
              "%\t\n",
              "sep=;\rid;hp;name;drops.chance\rrat;1.200,0;Big rat;１２．５％\r",
              "id, hp, name, drops.chance, #dps\nrat, 1.2E+03, \"Big rat\", \"0,125\", 9\n"}) {
            QCOMPARE(outcome(csv), expected);
        }
    }

    void aHeaderMayHaveSpacesForUnderscores() {
        QCOMPARE(outcome("Id,Roaming.Flee Below\nrat,25%"),
                 minimalWith({"enemies.rat.roaming.flee_below=0.25"}));
    }

    void whatTheSheetLacksIsLeftAlone() {
        QCOMPARE(outcome("id,hp,intents.count,name\nrat,,,\nwisp,41"),
                 minimalWith({"enemies.rat.name=", "enemies.wisp.hp=41"}));
        const auto changes =
            importSheet(minimalProject(), SheetTable::Enemies, "id,reviewer\nrat,me");
        QVERIFY(changes->empty());
        QVERIFY(sheetProblemLine(changes->warnings.at(0)).startsWith("row 1, column B (reviewer)"));
    }

    void verminGainIntentsOnlyWhenGivenThem() {
        const auto counted =
            importSheet(minimalProject(), SheetTable::Enemies, "id,intents.count\nrat,2");
        QCOMPARE(counted->project.enemies.find("rat")->intents->count, 2);
        QCOMPARE(counted->warnings.at(0).kind.code, "gains_intents");
        QCOMPARE(
            outcome("enemy,id,weight\nrat,jab,4\nwisp,jab,5\nrat,nip,", SheetTable::Intents),
            minimalWith({"enemies.rat.intents.pool.jab={}", "enemies.rat.intents.pool.jab.weight=4",
                         "enemies.rat.intents.pool.nip={}",
                         "enemies.wisp.intents.pool.jab.weight=5"}));
    }

    void ambiguitiesHaveRowColumnAndCause() {
        const std::tuple<SheetTable, const char*, const char*> cases[] = {
            {SheetTable::Enemies, "id;hp\r\n\r\nrat;1.200",
             "row 3, column B (hp): “1.200” could be 1200"},
            {SheetTable::Enemies, "id;hp\nrat;1,200",
             "row 2, column B (hp): “1,200” could be 1200"},
            {SheetTable::Enemies, "id,speed\nrat,150%",
             "row 2, column B (speed): “150%” is a percentage"},
            {SheetTable::Enemies, "id,hp\nrat,2.5",
             "row 2, column B (hp): This must be a whole number"},
            {SheetTable::Enemies, "id,hp\nrat,nan",
             "row 2, column B (hp): This must be a whole number"},
            {SheetTable::Enemies, "id,drops.chance\nrat,0,5", "row 2, column C: “5” has no header"},
            {SheetTable::Enemies, "id,notes\nrat,\"a\nb\"\nRAT,",
             "row 3, column A (id): “rat” is in row 2"},
            {SheetTable::Enemies, "id,hp\n,4",
             "row 2, column A (id): The row has values, but no id"},
            {SheetTable::Enemies, "id,hp\nTotal,4", "row 2, column A (id): "},
            {SheetTable::Enemies, "id,hp,HP", "row 1, column C (HP): An earlier column"},
            {SheetTable::Enemies, "id,atack",
             "row 1, column B (atack): The table “enemies” has no such"},
            {SheetTable::Enemies, "id,inscription",
             "row 1, column B (inscription): This is a column of “pages”"},
            {SheetTable::Enemies, "id,name\nrat,#REF!",
             "row 2, column B (name): #REF! is a spreadsheet's"},
            {SheetTable::Enemies, "id,name\nrat,\"open\nwisp,b",
             "row 2, column B: The quotation mark"},
            {SheetTable::Enemies, "id,name\nrat,5\" tall", "row 2, column B: A quotation mark"},
            {SheetTable::Enemies, "id,name\nrat,\x95\x58", "The file is not UTF-8 text"},
            {SheetTable::Enemies, "PK\3\4", "This is a workbook"},
            {SheetTable::Enemies, "", "None of the first 100 rows"},
            {SheetTable::Intents, "id,weight", "row 1: The table “intents” needs a column “enemy”"},
            {SheetTable::Intents, "id,enemy\njab,wasp",
             "row 2, column B (enemy): The project has no “"}};
        for (const auto& [table, csv, start] : cases) {
            QCOMPARE(outcome(csv, table).substr(0, std::strlen(start)), std::string(start));
        }
    }

    void limitsAreRefused() {
        std::string rows = "id\n";
        for (int index = 0; index < 10'050; ++index) {
            rows += "e" + std::to_string(index) + '\n';
        }
        QVERIFY(outcome(rows).starts_with("row 10000, column A (id): A table holds at most"));
        QVERIFY(
            outcome("id\nrat" + std::string(maxCsvColumns, ',') + "x").ends_with("256 columns."));
        QVERIFY(outcome("id,hp\nrat," + std::string(5'000, '1')).ends_with("or a choice."));

        Project pictured = minimalProject();
        pictured.enemies.edit("rat").look = std::string(40'000, 'A');
        QVERIFY(outcome("id,look\nrat," + std::string(32'767, 'A'), SheetTable::Enemies, pictured)
                    .starts_with("row 2, column B (look): The spreadsheet has cut"));
    }

    void textThatASpreadsheetWouldTakeForAValueIsGuarded() {
        const auto isGuarded = [](const std::string& name) {
            return exportSheet(minimalProject({"pages.step.name=" + name}), SheetTable::Pages)
                       .find('\'' + name) != std::string::npos;
        };
        for (const char* name : {"May 5", "1 AM", "2月3日", "€5", "5 Okt.", "¥1,000",
                                 "令和5年1月2日", "WAHR", "Mon 1-Feb-24"}) {
            QVERIFY2(isGuarded(name), name);
        }
        for (const char* name : {"damage 3", "May", "Tier 2", "第2の頁"}) {
            QVERIFY2(!isGuarded(name), name);
        }
        QCOMPARE(outcome("id\n'mar1"), minimalWith({"enemies.mar1={}"}));
    }

    void errorValuesAreRefusedInAnyLanguage() {
        for (const std::string error :
             {"#WERT!", "Err:502", "#CALC!", "#NV", "エラー:502", "#¡REF!", "#N/D", "#スピル!"}) {
            QVERIFY2(
                outcome("id,name\nrat," + error).starts_with("row 2, column B (name): " + error),
                error.c_str());
        }
        QCOMPARE(outcome("id,name\nrat,#1 fan!"), minimalWith({"enemies.rat.name=#1 fan!"}));
    }

    void lettersThatAnEncodingLostAreRefused() {
        const Project project =
            minimalProject({"enemies.rat.name.ja=鼠A", "enemies.rat.notes=Żuraw"});
        for (const char* csv : {"id,name.ja\nrat,?A", "id,name.ja\nrat,????",
                                "id,description.ja\nant,??", "id,notes\nrat,?uraw"}) {
            QVERIFY2(outcome(csv, SheetTable::Enemies, project).find("CSV UTF-8") !=
                         std::string::npos,
                     csv);
        }
        for (const char* csv : {"id,name\nrat,???", "id,name.ja,notes\nrat,???,謎"}) {
            QVERIFY2(importSheet(project, SheetTable::Enemies, csv), csv);
        }
    }

    void quotesInTabbedTextAreReadAsTheyWereTyped() {
        const std::pair<const char*, const char*> cases[] = {
            {"id\tnotes\nrat\tCalled \"Squeak\"\n", "Called \"Squeak\""},
            {"id\tnotes\nrat\t\"Halt!\" it says.\n", "\"Halt!\" it says."},
            {"id\tnotes\nrat\t\"Old Frost\"\r\n", "\"Old Frost\""},
            {"id\tnotes\nrat\t\"open\nwisp\n", "\"open"},
            {"id\tnotes\nrat\t\"two\n\"\"lines\"\"\"", "two\n\"lines\""},
            {"id\tnotes\nrat\t\"Called \"\"Squeak\"\"\"", "Called \"Squeak\""},
            {"id\tnotes\nrat\t\"a, b\"", "a, b"},
            {"\"id\"\t\"notes\"\n\"rat\"\t\"Old Frost\"", "Old Frost"}};
        for (const auto& [tsv, notes] : cases) {
            const Result<SheetChanges> changes =
                importSheet(minimalProject(), SheetTable::Enemies, tsv);
            QCOMPARE(changes ? changes->project.enemies.find("rat")->notes : outcome(tsv), notes);
        }
        QCOMPARE(outcome("id\tproperties\nrat\t{\"tier\":1}"),
                 minimalWith({R"(enemies.rat.properties={"tier":1})"}));
    }

    void theClipboardGivesBackItsCells() {
        const std::vector<CsvRow> rows = {
            {"\"Halt!\" it says."}, {"\"Old Frost\""}, {"a\t\"b\"", "\"\""}};
        std::vector<CsvRow> read;
        QVERIFY(!readCsv(tabSeparated(rows), {'\t', false, Quotes::AsTyped},
                         [&](int, const CsvRow& cells) {
                             read.push_back(cells);
                             return true;
                         }));
        QVERIFY(read == rows &&
                tabSeparated(rows).starts_with("\"Halt!\" it says.\n\"Old Frost\"\n"));
    }

    void aByteOrderMarkDecidesTheEncoding() {
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray csv =
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"id,name\nrat,鼠");
            const auto changes =
                importSheet(minimalProject(), SheetTable::Enemies, csv.toStdString(), "Shift_JIS");
            QVERIFY(changes && changes->project.enemies.find("rat")->name.en == "鼠");
        }
    }
};

FROSTLINE_TEST(SheetFileTest)
#include "sheet_file_test.moc"
