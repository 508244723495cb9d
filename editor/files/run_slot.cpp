#include "editor/files/run_slot.h"

#include "core/base/hash.h"
#include "core/replay/verification.h"
#include "editor/files/files.h"
#include "editor/files/profile_json.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/text/career_text.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QDir>

namespace frostline {
namespace {

/// Long enough for another window that is only looking to let go.
constexpr int lockPatience = 100;

constexpr ProblemKind inUse{
    "in_use", FROSTLINE_TR("Another window is playing this project's run. Stop playing "
                           "there, and you can continue here.")};
constexpr ProblemKind cannotLock{
    "cannot_write", FROSTLINE_TR("Nothing can be saved, because %1 cannot be written.")};
constexpr ProblemKind profileLeftAlone{"unreadable_profile",
                                       FROSTLINE_TR("The profile %1 has been left as it is. %2")};
constexpr ProblemKind notSaved{"cannot_write", FROSTLINE_TR("%1 was not saved. %2")};
constexpr ProblemKind cannotMove{"cannot_write", FROSTLINE_TR("%1 cannot be moved to %2: %3.")};

struct SlotNews {
    Q_DECLARE_TR_FUNCTIONS(SlotNews)
};

QString profilePath(const QString& folder) {
    return folder + "/profile.json";
}

Problem about(const QString& path, const ProblemKind& kind, const Problem& cause) {
    return {.kind = kind, .arguments = {path.toStdString(), problemLine(cause).toStdString()}};
}

/// Never replaces a file.
std::optional<Problem> move(const QString& from, const QString& to) {
    QFile file(from);
    const bool isMoved = file.rename(to);
    const std::error_code error = isMoved ? syncFolderOf(to) : std::error_code();
    if (isMoved && !error) {
        return std::nullopt;
    }
    return Problem{.kind = cannotMove,
                   .arguments = {from.toStdString(), to.toStdString(),
                                 isMoved ? error.message() : file.errorString().toStdString()}};
}

/// The first free name beside the file that calls it damaged.
QString asidePath(const QFileInfo& file) {
    for (int number = 1;; ++number) {
        const QString name = QString("%1.damaged-%2.%3")
                                 .arg(file.baseName(), QString::number(number), file.suffix());
        if (!file.dir().exists(name)) {
            return file.dir().filePath(name);
        }
    }
}

std::optional<Problem> moveToRecentRuns(const QString& path, Seed seed) {
    pruneRecentRuns();
    // A run that has lain in the slot for months is not to be the next one pruned.
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
    return move(path, newRunPath(recentRunsFolder(), seed));
}

/// Every save counts as a copy until the profile says otherwise.
Save readSave(const QString& path) {
    Result<ReplayFile> file = loadReplay(path);
    if (!file) {
        return {.fault = file.problem()};
    }
    Save save{.replay = std::move(file->replay),
              .validLength = static_cast<qint64>(file->validLength),
              .fault = file->fault};
    if (save.fault && save.fault->isError()) {
        return save;
    }
    Result<Game> game = resume(*save.replay);
    if (!game && save.replay->rules < rulesVersion && save.replay->outcome == Outcome::Unfinished) {
        if (Result<Replay> part = resumablePart(*save.replay)) {
            save.rewound = *std::move(part);
            game = resume(*save.rewound);
        }
    }
    if (game) {
        save.standing = Save::Standing::Copy;
        save.game = *std::move(game);
    } else {
        save.fault = game.problem();
    }
    return save;
}

/// A bug report, which has a note, is a copy however recent it is.
bool isReal(const Save& save) {
    return save.game && save.replay->label.kind != RunKind::Test && save.replay->notes.empty() &&
           !save.game->state().cheated;
}

bool carriesOn(const Replay& replay, const RunSummary& run) {
    return replay.label.id == run.id && replay.length() >= run.commands &&
           hashText(replay.hashAt(run.commands)) == run.hash;
}

} // namespace

Result<RunSlot> RunSlot::claim(const QString& folder, QStringList& news) {
    QDir().mkpath(folder);
    RunSlot slot(folder, lockFor(profilePath(folder), lockPatience));
    if (!slot.lock_->isLocked()) {
        const bool isInUse = slot.lock_->error() == QLockFile::LockFailedError;
        return Problem{.kind = isInUse ? inUse : cannotLock, .arguments = {folder.toStdString()}};
    }
    if (QFileInfo::exists(slot.savePath())) {
        slot.save_ = readSave(slot.savePath());
    }
    if (const std::optional<Problem> problem = slot.loadProfile(news)) {
        return *problem;
    }
    if (const std::optional<RunSummary>& current = slot.profile_.currentRun;
        current && slot.save_ && isReal(*slot.save_) && carriesOn(*slot.save_->replay, *current)) {
        slot.save_->standing = Save::Standing::Current;
    }
    if (const std::optional<Problem> problem = slot.keepRewoundRun(news)) {
        return *problem;
    }
    if (const std::optional<Problem> problem = slot.settleEndedRun(news)) {
        return *problem;
    }
    return slot;
}

Result<Profile> RunSlot::peek(const QString& folder) {
    const Result<std::string> bytes = readFile(profilePath(folder));
    return bytes ? readProfile(*bytes) : bytes.problem();
}

QString RunSlot::savePath() const {
    return folder_ + "/run" + runSuffix;
}

std::optional<Problem> RunSlot::loadProfile(QStringList& news) {
    const QString path = profilePath(folder_);
    if (!QFileInfo::exists(path)) {
        return std::nullopt;
    }
    const Result<std::string> bytes = readFile(path);
    if (!bytes) {
        return about(path, profileLeftAlone, bytes.problem());
    }
    Result<Profile> profile = readProfile(*bytes);
    if (profile) {
        profile_ = *std::move(profile);
        return std::nullopt;
    }
    return profile.problem().kind.code == newerProfileCode
               ? about(path, profileLeftAlone, profile.problem())
               : replaceDamagedProfile(profile.problem(), news);
}

/// The run in the slot is not lost with the profile.
std::optional<Problem> RunSlot::replaceDamagedProfile(const Problem& damage, QStringList& news) {
    const QString aside = asidePath(QFileInfo(profilePath(folder_)));
    if (std::optional<Problem> problem = move(profilePath(folder_), aside)) {
        return problem;
    }
    news << SlotNews::tr(
                "The profile was damaged, so it has been set aside and a new one begun.\n%1: %2")
                .arg(aside, problemLine(damage));
    return save_ && isReal(*save_) ? markProgress(*save_->replay, *save_->game) : std::nullopt;
}

/// The whole run goes to the recent runs, and its rewound part takes its place.
std::optional<Problem> RunSlot::keepRewoundRun(QStringList& news) {
    if (!save_ || !save_->rewound) {
        return std::nullopt;
    }
    const Replay whole = *std::exchange(save_->replay, std::exchange(save_->rewound, std::nullopt));
    if (save_->standing != Save::Standing::Current) {
        return std::nullopt;
    }
    const QString kept = newRunPath(recentRunsFolder(), whole.seed);
    if (const std::optional<Problem> problem = saveReplay(kept, whole)) {
        return about(kept, notSaved, *problem);
    }
    if (std::optional<Problem> problem = markProgress(*save_->replay, *save_->game)) {
        return problem;
    }
    if (const std::optional<Problem> problem = saveReplay(savePath(), *save_->replay)) {
        return about(savePath(), notSaved, *problem);
    }
    save_->validLength = QFileInfo(savePath()).size();
    save_->fault.reset();
    news << SlotNews::tr("A rule has been corrected since your run was saved, so it goes on from "
                         "just before the first difference. Commands taken back: %1.")
                .arg(whole.length() - save_->replay->length());
    return std::nullopt;
}

std::optional<Problem> RunSlot::settleEndedRun(QStringList& news) {
    if (!save_ || !save_->game || !save_->game->state().isOver()) {
        return std::nullopt;
    }
    if (save_->standing != Save::Standing::Current) {
        news << SlotNews::tr("The save was of a run that is over, which cannot continue.");
        return clear();
    }
    const Save ended = *std::exchange(save_, std::nullopt);
    if (const Result<Reward> reward = finish(*ended.replay, *ended.game); !reward) {
        return reward.problem();
    }
    news << SlotNews::tr("Your last run is over, and has been counted. %1")
                .arg(causeOfEnd(*ended.game));
    return std::nullopt;
}

std::optional<Problem> RunSlot::begin(const Replay& replay, const Game& game) {
    Profile next = profile_;
    if (save_ && save_->standing == Save::Standing::Current) {
        next.currentRun = RunSummary::of(*save_->replay, *save_->game);
    }
    next.abandonRun();
    next.earnUnlocks(game.rules().project);
    next.currentRun = RunSummary::of(replay, game);
    if (std::optional<Problem> problem = store(std::move(next))) {
        return problem;
    }
    if (std::optional<Problem> problem = clear()) {
        return problem;
    }
    const std::optional<Problem> problem = saveReplay(savePath(), replay);
    return problem ? std::optional(about(savePath(), notSaved, *problem)) : std::nullopt;
}

std::optional<Problem> RunSlot::markProgress(const Replay& replay, const Game& game) {
    Profile next = profile_;
    next.currentRun = RunSummary::of(replay, game);
    return store(std::move(next));
}

Result<Reward> RunSlot::finish(const Replay& replay, const Game& game) {
    Profile next = profile_;
    next.finishRun(replay, game);
    Reward reward{.bestScore = next.career.bestScore,
                  .isNewBest = next.career.bestScore > profile_.career.bestScore,
                  .unlocks = next.earnUnlocks(game.rules().project)};
    if (const std::optional<Problem> problem = store(std::move(next))) {
        return *problem;
    }
    if (const std::optional<Problem> problem = moveToRecentRuns(savePath(), replay.seed)) {
        return *problem;
    }
    return reward;
}

std::optional<Problem> RunSlot::store(Profile profile) {
    const QString path = profilePath(folder_);
    if (const std::optional<Problem> problem = writeFileAtomically(path, writeProfile(profile))) {
        return about(path, notSaved, *problem);
    }
    profile_ = std::move(profile);
    return std::nullopt;
}

/// A damaged save stays in this folder, where nothing prunes it.
std::optional<Problem> RunSlot::clear() {
    const std::optional<Save> old = std::exchange(save_, std::nullopt);
    if (!old) {
        return std::nullopt;
    }
    return old->standing == Save::Standing::Damaged
               ? move(savePath(), asidePath(QFileInfo(savePath())))
               : moveToRecentRuns(savePath(), old->replay->seed);
}

} // namespace frostline
