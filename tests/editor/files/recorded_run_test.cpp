#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/files/seeds.h"
#include "tests/editor/files/save_fixture.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

bool playsAsRecorded(const QString& path, std::uint64_t hash) {
    const Result<ReplayFile> file = loadReplay(path);
    EventLog log = EventLog::silent();
    const Result<Verification> verified = file ? verify(file->replay, log) : file.problem();
    return verified && !file->fault && !verified->divergence && stateHash(verified->game) == hash;
}

} // namespace

class RecordedRunTest : public QObject {
    Q_OBJECT

private slots:
    void aTestRunIsWrittenAsItGoesAndLeavesTheSlotAlone() {
        SaveFixture saves;
        saves.suspendAt(5);
        const QByteArray before = bytesOf(saves.savePath()) + bytesOf(saves.profilePath());

        const auto run = saves.begin(RunKind::Test);
        const QString path = runsIn(recentRunsFolder()).value(0);
        QVERIFY(path.contains("_seed-3_"));
        for (const int position : {0, 1, saves.script.firstInBattle, saves.script.length()}) {
            saves.play(*run, position);
            QVERIFY(playsAsRecorded(path, saves.script.hashes[position]));
        }
        QVERIFY(!run->isOpen() && !run->reward());
        QCOMPARE(bytesOf(saves.savePath()) + bytesOf(saves.profilePath()), before);
    }

    void startOptionsAndCheatsAreRecordedAndRefusalsAreNot() {
        const SaveFixture saves;
        EventLog log;
        const auto run =
            *RecordedRun::beginTest(*Start::prepare(saves.rules, {.depth = 2, .hp = 7}), {9}, log);
        const QString path = runsIn(recentRunsFolder()).value(0);
        const QByteArray header = bytesOf(path);
        QVERIFY(run->apply(EndRound{}, log));
        QCOMPARE(bytesOf(path), header);
        QVERIFY(!run->apply(Cheat{.kind = CheatKind::GoToDepth, .depth = 3}, log));
        QVERIFY(playsAsRecorded(path, stateHash(run->game())));
    }

    void suspendingAnywhereChangesNothing() {
        SaveFixture saves;
        saves.suspendAt(0);
        int battles = 0;
        for (int position = 1; position < saves.script.length(); position += 23) {
            const auto run = saves.resume();
            QVERIFY(!run->isTest());
            saves.play(*run, position);
            battles += run->game().state().battle ? 1 : 0;
            run->close();
            QCOMPARE(loadReplay(saves.savePath())->replay.checkpoints.back().position, position);
        }
        QVERIFY(battles > 0);
        saves.play(*saves.resume());
        QVERIFY(!QFile::exists(saves.savePath()));
        QVERIFY(playsAsRecorded(runsIn(recentRunsFolder()).value(0), saves.script.hashes.back()));
        QCOMPARE(saves.profile().career.victories, 1);
    }

    void aTakeOverIsATestRunWithANewId() {
        SaveFixture saves;
        const auto real = saves.begin();
        saves.play(*real, 20);
        const auto taken = *RecordedRun::takeOver(real->replay());
        QVERIFY(taken->isTest() && taken->replay().label.id != real->replay().label.id);
        saves.play(*taken);
        QVERIFY(playsAsRecorded(runsIn(recentRunsFolder()).value(0), saves.script.hashes.back()));
        QCOMPARE(saves.profile().career.runs, 0);
    }

    void linesThatCannotBeWrittenAreReportedAndCatchUp() {
        SaveFixture saves;
        const auto run = saves.begin();
        {
            const FullDisk full(bytesOf(saves.savePath()).size() + 10);
            saves.play(*run, 5);
        }
        QVERIFY(run->fault().contains(saves.savePath()));
        saves.play(*run, 6);
        QCOMPARE(run->fault(), "");
        QVERIFY(playsAsRecorded(saves.savePath(), saves.script.hashes[6]));
    }

    void aDeathCountsEvenIfItsLineIsLost() {
        SaveFixture saves(doomedGame());
        const auto run = saves.begin();
        {
            const FullDisk full(bytesOf(saves.savePath()).size());
            saves.play(*run);
        }
        QVERIFY(!run->fault().isEmpty());
        QCOMPARE(saves.profile().career.runs, 1);
        QVERIFY(!saves.claim()->save());
    }

    void unlocksAreRecordedInRegularRunsOnly() {
        SaveFixture saves;
        const auto first = saves.begin();
        saves.play(*first);
        QCOMPARE(first->reward()->unlocks, std::vector<std::string>{"veteran"});
        QVERIFY(saves.begin(RunKind::Daily)->replay().start.options().unlocks.empty());
        QCOMPARE(saves.begin()->game().state().deck.size(), 12U);
        QCOMPARE(loadReplay(saves.savePath())->replay.start.options().unlocks,
                 std::vector<std::string>{"veteran"});

        saves.rules = minimalRules(shortGame() + Assignments{"unlocks.veteran.at_least=50"});
        QCOMPARE(saves.begin()->game().state().deck.size(), 12U);
        saves.rules = minimalRules();
        QCOMPARE(saves.begin()->game().state().deck.size(), 10U);
        QVERIFY(saves.profile().unlocks.contains("veteran"));
    }

    void aDeepFloorThatFailsStopsARunBeforeAnythingIsAbandoned() {
        SaveFixture saves;
        saves.suspendAt(5);
        const auto crowded = minimalRules(
            shortGame() + Assignments{R"(zones.cellars.monsters.count={"2": 0, "3": 500})"});
        EventLog log;
        QVERIFY(!RecordedRun::beginReal(*saves.claim(), crowded, RunKind::Regular, {1}, log));
        QVERIFY(!saves.resume()->isTest());
    }

    void theOldestRunsArePrunedButNotOneBeingWritten() {
        SaveFixture saves;
        const auto writing = saves.begin(RunKind::Test);
        QStringList paths = runsIn(recentRunsFolder());
        for (int count = 0; count < mostRecentRuns + 2; ++count) {
            paths << newRunPath(recentRunsFolder(), {1});
        }
        for (int age = 0; const QString& path : paths) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append));
            file.setFileTime(QDateTime::fromSecsSinceEpoch(++age), QFile::FileModificationTime);
        }
        saves.begin(RunKind::Test);
        QCOMPARE(runsIn(recentRunsFolder()).size(), mostRecentRuns + 1);
        QVERIFY(QFile::exists(paths[0]) && !QFile::exists(paths[3]) && QFile::exists(paths[4]));
    }

    void theDailySeedIsTheUtcDate() {
        QCOMPARE(dailySeed(QDateTime::fromString("2027-01-01T08:59:00+09:00", Qt::ISODate)),
                 Seed{20261231});
    }

    void aProjectsFolderGoesByItsIdOrElseItsPath() {
        const auto folderOf = [](const std::string& id, const QString& file) {
            Project project;
            project.id = id;
            return saveFolderOf(project, file);
        };
        QCOMPARE(folderOf("a", "/one.json"), folderOf("a", "/two.json"));
        QCOMPARE(folderOf("", "/x/../one.json"), folderOf("", "/one.json"));
        QVERIFY(folderOf("", "/x/one.json") != folderOf("", "/y/one.json"));
        QCOMPARE(folderOf("a", ""), folderOf("b", ""));
        const QStringList ids{"a", "A", "../a", "a/", "..", "氷", "雪", QString(999, 'a')};
        QSet<QString> folders;
        for (const QString& id : ids) {
            const QFileInfo folder(folderOf(id.toStdString(), "/one.json"));
            QVERIFY(folder.path().endsWith("/saves") && QDir().mkpath(folder.filePath()));
            folders << folder.fileName().toLower();
        }
        QCOMPARE(folders.size(), ids.size());
    }
};

FROSTLINE_TEST(RecordedRunTest)
#include "recorded_run_test.moc"
