#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

using namespace frostline::test;

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anImportListsDesignProblemsAndADryRunChangesNothing() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        const QJsonObject tried =
            folder.run("import m.json --level cell l.txt --dry-run --json").json();
        QCOMPARE(folder.read("m.json"), before);
        const Finished done = folder.run("import m.json --level cell l.txt --json");
        QCOMPARE(done.exitCode, 0);
        QCOMPARE(done.json()["created"], true);
        QCOMPARE(done.json()["rows"], tried["rows"]);
        QVERIFY(done.out.contains("key_unreachable"));
        QCOMPARE(folder.run("export m.json --level cell out.txt").exitCode, 0);
        QCOMPARE(folder.read("out.txt"), folder.read("l.txt"));
    }

    void anUntouchedExportChangesNoByte() {
        const Folder folder;
        folder.run("import m.json --level cell l.txt");
        const QByteArray byHand = folder.read("m.json").replace("\n", "\r\n");
        folder.write("m.json", byHand);
        QCOMPARE(folder.run("export m.json --level cell c.tmx --json").json()["files"].toArray(),
                 QJsonArray({"c.tmx", "frostline-tiles.png"}));
        QCOMPARE(folder.run("import m.json --level cell c.tmx --json").json()["changed"], false);
        QCOMPARE(folder.read("m.json"), byHand);
    }

    void mappingsRepeat() {
        const Folder folder;
        folder.write(
            "a.tmj",
            R"({"orientation":"orthogonal","width":4,"height":1,"tilewidth":8,"tileheight":8,
            "tilesets":[{"firstgid":1,"name":"t"}],
            "layers":[{"type":"tilelayer","width":4,"height":1,"data":[1,2,3,0]}]})");
        const QJsonObject result =
            folder.run("import m.json a.tmj --level a --map t:0=start --map t:2=stairs --json")
                .json();
        QCOMPARE(result["rows"].toArray(), QJsonArray{"<.>#"});
        QCOMPARE(result["unmapped"][0]["what"], "t:1");
    }

    void aRefusalChangesNothing() {
        const Folder folder;
        folder.run("import m.json --level cell l.txt");
        const QByteArray project = folder.read("m.json");
        folder.write("bad.txt", "#\n#!");
        const std::pair<QString, QString> cases[] = {
            {"import m.json --level cell bad.txt", "bad.txt: line 2, column 2"},
            {"import m.json --level Bad-Id l.txt", "--level"},
            {"import m.json l.txt", "either --table or --level"},
            {"import m.json --level a", "needs a file: FILE"},
            {"import m.json --level a l.txt l.txt", "takes two files"},
            {"import m.json --level a l.txt --map empty=wall", "text level"},
            {"export m.json --level cel c.tmx", "Did you mean “cell”?"},
            {"export m.json --level cell m.json", "must end in"},
            {"export m.json --level cell link.tmj", "never overwrites"},
            {"export m.json --level cell gone/c.tmx", "cannot be written"},
            {"generate m.json --seed 1 --png ./m.json", "never overwrites"}};
        for (const auto& [words, message] : cases) {
            const Finished refused = folder.run(words, "ln -sf m.json link.tmj;");
            QVERIFY2(refused.exitCode == 2 && refused.error.contains(message),
                     qPrintable(words + ": " + refused.error));
            QCOMPARE(folder.read("m.json"), project);
        }
    }

    void aFloorsPictureShowsEachThingInItsCell() {
        const Folder folder;
        const QJsonObject floor =
            folder.run("generate m.json --seed 1 --depth 2 --png f.png --json").json();
        const QImage picture = QImage::fromData(folder.read("f.png"));
        const QJsonArray rows = floor["rows"].toArray();
        constexpr int side = 16;
        QCOMPARE(picture.size(), QSize(rows[0].toString().size(), rows.size()) * side);
        QStringList letters = floor["rows"].toVariant().toStringList();
        QVERIFY(!floor["monsters"].toArray().isEmpty());
        for (const QJsonValue monster : floor["monsters"].toArray()) {
            letters[monster["y"].toInt()][monster["x"].toInt()] = u'@';
        }
        QString kinds;
        QList<QImage> pictures;
        for (int y = 0; y < letters.size(); ++y) {
            for (int x = 0; x < letters[y].size(); ++x) {
                const QImage cell = picture.copy(x * side, y * side, side, side);
                QCOMPARE(pictures.indexOf(cell), kinds.indexOf(letters[y][x]));
                if (!kinds.contains(letters[y][x])) {
                    kinds += letters[y][x];
                    pictures << cell;
                }
            }
        }
    }
};

FROSTLINE_TEST(ExchangeCommandsTest)
#include "exchange_commands_test.moc"
