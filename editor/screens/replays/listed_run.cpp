#include "editor/screens/replays/listed_run.h"

#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/jobs/recorded_runs.h"
#include "editor/play/run_identity.h"
#include "editor/screens/replays/loaded_replay.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QHash>

namespace frostline {
namespace {

struct ListText {
    Q_DECLARE_TR_FUNCTIONS(frostline::ListText)
};

QString situationOf(const Game& game) {
    const GameState& state = game.state();
    const Ruleset& rules = game.rules();
    QStringList ids;
    if (state.battle) {
        for (const EnemyId enemy : state.battle->enemies()) {
            ids << "enemy." + toQt(rules.enemies[enemy].id);
        }
    } else if (state.offer && state.offer->choice) {
        ids << "choice." + toQt(rules.choices[*state.offer->choice].id);
    } else if (const std::optional<LevelId> level = rules.atDepth(state.depth)->level) {
        ids << "level." + toQt(rules.levels[*level].id);
    }
    ids.sort();
    return ids.join(' ');
}

void describeReplay(ListedRun& run, const ReplayFile& file) {
    const Replay& replay = file.replay;
    run.seed = replay.seed;
    const Project& project = replay.start.rules().project;
    run.project = localised(project.name).simplified() + ' ' + fingerprintOf(project);
    run.outcome = replay.outcome;
    run.depth = replay.depth;
    run.commands = replay.length();
    run.isBugReport = run.isBugReport || !replay.notes.empty();
    if (const std::string& name =
            replay.label.tester.empty() ? replay.label.bot : replay.label.tester;
        !name.empty()) {
        run.tester = toQt(name).simplified();
    }
    QStringList notes;
    for (const ReplayNote& note : replay.notes) {
        notes.prepend(summaryOf(note));
    }
    if (file.fault && file.fault->isError()) {
        notes << ListText::tr("Damaged at line %1.").arg(file.fault->place.line);
    }
    run.notes = notes.join(" · ");
    if (const Result<Game> end = resume(replay)) {
        run.killer = end->state().hero.actor.isAlive()
                         ? QString()
                         : killerName(end->rules(), end->state().hero.killer).simplified();
        run.situation = situationOf(*end);
    }
}

ListedRun summarise(const QFileInfo& file, const RunSource& source) {
    ListedRun run{.path = file.filePath(),
                  .modified = file.lastModified(),
                  .bytes = file.size(),
                  .date = file.lastModified(),
                  .isBugReport = file.path() == bugReportsFolder(),
                  .tester = source.nameOf(file.filePath()).section('/', -2, -2)};
    const Result<ReplayFile> read = loadReplay(run.path);
    if (!read) {
        run.notes =
            ListText::tr("%1 cannot be read. %2").arg(file.fileName(), problemLine(read.problem()));
        return run;
    }
    describeReplay(run, *read);
    if (const auto started = QDateTime::fromString(toQt(read->replay.label.started), Qt::ISODate);
        started.isValid() && !source.paths.empty()) {
        run.date = started.toLocalTime();
    }
    return run;
}

} // namespace

QStringList RunSource::files() const {
    return paths.empty() ? ownRunFiles() : replayFilesIn(paths);
}

std::size_t RunSource::stamp() const {
    std::size_t stamp = 0;
    for (const QString& path : files()) {
        const QFileInfo file(path);
        stamp = qHashMulti(stamp, path, file.size(), file.lastModified());
    }
    return stamp;
}

QString RunSource::nameOf(const QString& file) const {
    return paths.size() == 1
               ? QDir(paths.front()).relativeFilePath(QFileInfo(file).absoluteFilePath())
               : QFileInfo(file).fileName();
}

std::vector<ListedRun> listRuns(const RunSource& source, const std::vector<ListedRun>& known,
                                const BackgroundTask::Progress& progress) {
    QHash<QString, const ListedRun*> byPath;
    for (const ListedRun& run : known) {
        byPath[run.path] = &run;
    }
    const QStringList files = source.files();
    const auto read = [&](qsizetype index) {
        const QFileInfo file(files[index]);
        const ListedRun* old = byPath.value(file.filePath());
        return old != nullptr && old->modified == file.lastModified() && old->bytes == file.size()
                   ? *old
                   : summarise(file, source);
    };
    std::vector<ListedRun> runs;
    forEachFile(files, QThread::idealThreadCount(), progress.through(files.size()), read,
                [&](qsizetype, const ListedRun& run) { runs.push_back(run); });
    std::ranges::stable_sort(runs, std::greater(), &ListedRun::date);
    return runs;
}

} // namespace frostline
