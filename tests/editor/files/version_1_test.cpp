#include "core/bots/bot.h"
#include "core/content/project_writer.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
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

QString frozen(const QString& name) {
    return sourcePath("tests/data/version_1/" + name);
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
        const Result<Project> project = loadProject(frozen("project.frostline.json"));
        QVERIFY(project && compile(*project)->problems().empty());
        QJsonObject old =
            QJsonDocument::fromJson(bytesOf(frozen("project.frostline.json"))).object();
        QCOMPARE(old.take("version"), 1);
        QCOMPARE(firstLoss(old, QJsonDocument::fromJson(writeProject(*project).c_str()).object()),
                 "");
    }

    void theReplayPlaysAsItWasRecorded() {
        const Result<ReplayFile> file =
            readReplay(bytesOf(frozen("replay.frostrun")).toStdString());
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
