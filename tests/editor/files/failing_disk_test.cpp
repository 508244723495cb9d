#include "core/replay/recording.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"
#include "tests/editor/files/save_fixture.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Until the result is destroyed.
auto failAt(const char* call) {
    qputenv("FROSTLINE_FAILING_CALL", call);
    return qScopeGuard([] { qunsetenv("FROSTLINE_FAILING_CALL"); });
}

} // namespace

class FailingDiskTest : public QObject {
    Q_OBJECT

private slots:
    void aLateFailureLeavesTheOldFileAndNothingElse() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a");
        QVERIFY(!writeFileAtomically(file, "old"));
        for (const char* call : {"sync", "close", "rename"}) {
            const auto failing = failAt(call);
            QVERIFY2(writeFileAtomically(file, "new"), call);
            QCOMPARE(*readFile(file), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
        }
        const auto failing = failAt("folder_sync");
        QVERIFY(writeFileAtomically(file, "new"));
    }

    void aRunThatCannotBeSyncedSaysSoAndIsWrittenAgain() {
        for (const char* call : {"sync", "close"}) {
            SaveFixture saves;
            const auto run = saves.begin();
            {
                const auto failing = failAt(call);
                saves.play(*run, saves.script.firstInBattle);
                QVERIFY(!run->fault().isEmpty());
                QCOMPARE(saves.profile().currentRun->commands, 0);
            }
            saves.play(*run, saves.script.firstInBattle + 1);
            QVERIFY(run->fault().isEmpty());
            QCOMPARE(bytesOf(saves.savePath()).toStdString(), writeReplay(run->replay()));
        }
    }

    void aTestRunIsSyncedAsItCloses() {
        SaveFixture saves;
        const auto run = saves.begin(RunKind::Test);
        const auto failing = failAt("sync");
        run->close();
        QVERIFY(run->fault().contains("No space"));
    }
};

FROSTLINE_TEST(FailingDiskTest)
#include "failing_disk_test.moc"
