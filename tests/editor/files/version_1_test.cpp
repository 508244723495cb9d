#include "core/bots/bot.h"
#include "core/content/project_writer.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "editor/exchange/reports/stored_report.h"
#include "editor/files/project_file.h"
#include "tests/editor/files/save_fixture.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

QString frozen(const QString& name, const QString& release = "version_1") {
    return sourcePath("tests/data/" + release + '/' + name);
}

constexpr const char* rules2 = "version_1_rules_2";

Result<ReplayFile> frozenReplay(const QString& name, const QString& release) {
    return readReplay(bytesOf(frozen(name, release)).toStdString());
}

/// The key path of the first value of `old` that `now` lacks or has changed. It may have more.
QString firstLoss(const QJsonValue& old, const QJsonValue& now, const QString& path = "project") {
    if (!old.isObject()) {
        return old == now ? QString() : path;
    }
    for (const QString& key : old.toObject().keys()) {
        if (QString lost = firstLoss(old[key], now[key], path + '.' + key); !lost.isEmpty()) {
            return lost;
        }
    }
    return {};
}

} // namespace

/// These files never change: every release must open them.
class Version1Test : public QObject {
    Q_OBJECT

private slots:
    void theProjectOpensWhole() {
        for (const char* release : {"version_1", rules2}) {
            const QString path = frozen("project.frostline.json", release);
            const Result<Project> project = loadProject(path);
            QVERIFY(project && compile(*project)->problems().empty());
            QJsonObject old = QJsonDocument::fromJson(bytesOf(path)).object();
            QCOMPARE(old.take("version"), 1);
            QCOMPARE(
                firstLoss(old, QJsonDocument::fromJson(writeProject(*project).c_str()).object()),
                "");
        }
    }

    void theNewKindsOfReplayOpenWholeAndPlayAsRecorded() {
        for (const char* name : {"playtest.frostrun", "cut.frostrun", "library.frostrun"}) {
            const Result<ReplayFile> file = frozenReplay(name, rules2);
            EventLog log = EventLog::silent();
            QVERIFY2(file && !file->fault && playVerified(file->replay, log) &&
                         resume(file->replay),
                     name);
        }
        const Replay playtest = frozenReplay("playtest.frostrun", rules2)->replay;
        QCOMPARE(playtest.label.tester, "Tester");
        QCOMPARE(playtest.commands[0].milliseconds, 1500);
        QVERIFY(playtest.expectations ==
                (std::vector<ReplayExpectation>{{Demand::Must, "depth > 1"},
                                                {Demand::Never, "starved"}}));
        QVERIFY(resume(frozenReplay("library.frostrun", rules2)->replay)->state().offer);
    }

    void theProfileOpens() {
        const QTemporaryDir folder;
        overwrite(folder.filePath("profile.json"), bytesOf(frozen("profile.json", rules2)));
        QCOMPARE(RunSlot::peek(folder.path())->career.runs, 2);
    }

    void reportsStudiesAndCoverageOpen() {
        const auto read = [](const char* name) {
            return readReport(bytesOf(frozen(name, rules2)).toStdString());
        };
        QVERIFY(std::holds_alternative<Report>(read("report.json")->result));
        QCOMPARE(std::get<Study>(read("worth.json")->result).rows.size(), 2);
        QVERIFY(std::holds_alternative<Coverage>(read("coverage.json")->result));
    }

    void theReplayPlaysAsItWasRecorded() {
        const Result<ReplayFile> file = frozenReplay("replay.frostrun", "version_1");
        QVERIFY(file && !file->fault);
        EventLog log = EventLog::silent();
        const Result<Verification> played = verify(file->replay, log);
        QVERIFY(played && !played->divergence);
        QCOMPARE(played->game.state().commands, 132);
        QCOMPARE(played->game.state().outcome, Outcome::Death);
    }

    void theRunThatWasSuspendedInBattleContinuesAndCounts() {
        const DataFolder data;
        const QTemporaryDir folder;
        for (const QString name : {"profile.json", "run.frostrun"}) {
            overwrite(folder.filePath(name), bytesOf(frozen("suspended/" + name)));
        }
        QStringList news;
        const auto run = *RecordedRun::continueIn(*RunSlot::claim(folder.path(), news));
        QVERIFY(news.isEmpty() && !run->isTest() && run->game().state().battle);
        EventLog log = EventLog::silent();
        for (Bot bot(BotKind::Random, {1}); run->isOpen();) {
            QVERIFY(!run->apply(bot.nextCommand(PlayerView(run->game())), log));
        }
        QCOMPARE(RunSlot::peek(folder.path())->career.runs, 1);
    }
};

FROSTLINE_TEST(Version1Test)
#include "version_1_test.moc"
