#include "tests/editor/files/save_fixture.h"

#include "core/bots/bot.h"
#include "core/run/state_description.h"
#include "editor/files/run_folders.h"
#include "tests/support/file_size_limit.h"

#include <QDir>
#include <QTest>

#include <csignal>

namespace frostline::test {

Assignments shortGame() {
    return {
        "player.hp=300",
        "zones.cellars.width=36",
        "zones.cellars.height=24",
        "zones.cellars.monsters.count=3",
        "zones.cellars.monsters.table.rat=0",
        R"(unlocks.veteran={"earned_by": "runs", "at_least": 1, "deck": {"lunge": 2}})",
        R"(unlocks.legend={"earned_by": "battles_won", "at_least": 1000, "deck": {"step": 1}})"};
}

Assignments doomedGame() {
    return shortGame() +
           Assignments{"player.hp=1", "enemies.wisp.hp=999", "enemies.wisp.name=Wisp"};
}

Script::Script(const std::shared_ptr<const Ruleset>& rules, Seed seed) {
    Session session(rules, seed.value);
    hashes.push_back(stateHash(session.game));
    std::ignore = playOut(session.game, BotKind::Greedy, session.log, [&](const Command& command) {
        commands.push_back(command);
        hashes.push_back(stateHash(session.game));
        firstInBattle = firstInBattle == 0 && session.state().battle ? length() : firstInBattle;
    });
}

void overwrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

QStringList runsIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.frostrun"})) {
        paths << file.filePath();
    }
    return paths;
}

FullDisk::FullDisk(qint64 bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    limitFileSize(bytes);
}

FullDisk::~FullDisk() {
    limitFileSize(RLIM_INFINITY);
}

SaveFixture::SaveFixture(const Assignments& assignments)
    : rules(minimalRules(assignments)), script(rules, seed),
      folder(saveFolderOf(rules->project, {})) {}

std::unique_ptr<RecordedRun> SaveFixture::begin(RunKind kind) {
    EventLog log;
    return kind == RunKind::Test ? *RecordedRun::beginTest(*Start::prepare(rules, {}), seed, log)
                                 : *RecordedRun::beginReal(*claim(), rules, kind, seed, log);
}

void SaveFixture::play(RecordedRun& run, std::optional<int> position) const {
    EventLog log = EventLog::silent();
    while (run.replay().length() < position.value_or(script.length())) {
        QVERIFY(!run.apply(script.commands[run.replay().length()], log));
    }
}

} // namespace frostline::test
