#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline::test;

class SheetCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anUntouchedExportChangesNoByte() {
        const Folder folder;
        const QByteArray byHand = folder.read("m.json");
        for (const QString table : {"enemies", "intents", "pages", "items"}) {
            QCOMPARE(folder.run("export m.json 表.csv --table " + table).exitCode, 0);
            QVERIFY(folder.read("表.csv").startsWith("\xEF\xBB\xBF"));
            QCOMPARE(folder.run("import m.json 表.csv --json --table " + table).json()["changed"],
                     false);
        }
        QCOMPARE(folder.read("m.json"), byHand);
    }

    void aDryRunListsWhatAnImportDoes() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        folder.write("e.csv", "id,hp,name\nrat,0,\x95\x58\nbat,,\n");
        const QString words = "import m.json --table enemies e.csv --encoding Shift_JIS --json";
        const QJsonObject tried = folder.run(words + " --dry-run").json();
        QCOMPARE(folder.read("m.json"), before);
        QCOMPARE(tried["created"].toArray(), QJsonArray{"enemies.bat"});
        QCOMPARE(tried["changes"][0],
                 QJsonObject({{"path", "enemies.rat.hp"}, {"before", "5"}, {"after", "0"}}));
        QCOMPARE(tried["problems"][0]["path"], "enemies.rat.hp");
        const Finished done = folder.run(words);
        QCOMPARE(done.exitCode, 0);
        QCOMPARE(done.json()["changes"], tried["changes"]);
        QVERIFY(folder.read("m.json").contains("\"name\": \"氷\""));
    }

    void refusalsNameTheCauseAndChangeNothing() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        folder.write("e.csv", "id,hp\nrat,6\nwisp,many\n");
        const std::pair<QString, QString> cases[] = {
            {"import m.json --table enemies e.csv", "e.csv: row 3, column B (hp): "},
            {"import m.json --table enemys e.csv", "Did you mean “enemies”?"},
            {"import m.json --table enemies gone.csv", "gone.csv"},
            {"import m.json --table enemies e.csv --encoding nope", "not a known encoding"},
            {"import m.json --table enemies --level a e.csv", "either --table or --level"},
            {"import m.json --level a l.txt --encoding UTF-8", "is for tables"},
            {"export m.json --table enemies m.json", "never overwrites"}};
        for (const auto& [words, cause] : cases) {
            const Finished refused = folder.run(words);
            QCOMPARE(refused.exitCode, 2);
            QVERIFY2(refused.error.contains(cause), qPrintable(refused.error));
        }
        QCOMPARE(folder.read("m.json"), before);
    }

    void anImportListsWhatItBreaksElsewhereButNotWhatWasBroken() {
        const Folder folder;
        folder.run(
            R"(format m.json --set 'items.knife={"kind": "weapon"}' --set player.weapon=knife --set player.hp=0)");
        folder.write("i.csv", "id,kind\nknife,food\n");
        const QByteArray listed = folder.run("import m.json --table items i.csv").out;
        QVERIFY2(listed.contains("error: player.weapon") && !listed.contains("player.hp"), listed);
    }
};

FROSTLINE_TEST(SheetCommandsTest)
#include "sheet_commands_test.moc"
