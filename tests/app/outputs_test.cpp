#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline::test;

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void aDiskThatFailsLateLeavesTheProjectWhole() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        for (const QString call : {"sync", "close", "rename"}) {
            const Finished saved =
                folder.run("format m.json --set player.hp=7",
                           "LD_PRELOAD='" FAILING_DISK "' FROSTLINE_FAILING_CALL=" + call);
            QVERIFY2(saved.exitCode == 2 && saved.error.contains("is unchanged"),
                     qPrintable(call + saved.error));
            QCOMPARE(folder.read("m.json"), before);
        }
    }

    void noOutputReplacesAProjectOrAReplayWhateverItIsCalled() {
        const Folder folder;
        QCOMPARE(folder.run("play m.json --seed 1 --record run").exitCode, 0);
        QCOMPARE(folder.run("import m.json --level cell l.txt").exitCode, 0);
        const QByteArray project = folder.read("m.json");
        for (const QByteArray& work : {project, "<<<<<<< ours\n" + project, folder.read("run")}) {
            for (const char* words :
                 {"export m.json --table enemies b.tmj", "export m.json --level cell b.tmj",
                  "generate m.json --seed 1 --png b.tmj",
                  "simulate m.json --seeds 1 --csv b.tmj"}) {
                folder.write("b.tmj", work);
                QCOMPARE(folder.run(words).exitCode, 2);
                QVERIFY2(folder.read("b.tmj") == work, words);
            }
        }
    }

    void anExportThatQuotesAProjectIsNone() {
        const Folder folder;
        const QString words =
            R"(export m.json --table enemies e.csv --set 'enemies.rat.notes=a "format": "frostline-project"')";
        QCOMPARE(folder.run(words).exitCode + folder.run(words).exitCode, 0);
    }

    void aMapIsLeftAloneIfItsPictureCannotBeWritten() {
        const Folder folder;
        QCOMPARE(folder.run("import m.json --level cell l.txt").exitCode, 0);
        folder.write("a.tmx", "old");
        QCOMPARE(
            folder.run("export m.json --level cell a.tmx", "mkdir frostline-tiles.png;").exitCode,
            2);
        QCOMPARE(folder.read("a.tmx"), "old");
    }

    void findPrintsHitsBeforeItEnds() {
        const Finished piped =
            Folder().run("find m.json --seeds 1..1000000000000 --where 'depth == 1' | head -n 1");
        QCOMPARE(piped.out, "seed 1, depth 1\n");
    }
};

FROSTLINE_TEST(OutputsTest)
#include "outputs_test.moc"
