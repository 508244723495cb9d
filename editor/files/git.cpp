#include "editor/files/git.h"

#include "core/content/project_reader.h"
#include "core/diff/conflict_markers.h"
#include "editor/files/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace frostline {
namespace {

constexpr ProblemKind noGit{"git_failed",
                            FROSTLINE_TR("git could not be run: %1. Is it installed?")};
constexpr ProblemKind gitRefused{"git_failed", FROSTLINE_TR("git says: %1")};
constexpr ProblemKind overruled{
    "git_failed",
    FROSTLINE_TR("Another of git's attribute files gives this file another way to merge. "
                 "Remove its “merge” attribute there.")};

/// What it prints. git knows a link's target, and not the link.
Result<std::string> runGit(const QString& projectFile, const QStringList& arguments) {
    QProcess git;
    git.setWorkingDirectory(realFile(projectFile).absolutePath());
    git.start("git", QStringList{"--literal-pathspecs"} + arguments);
    if (!git.waitForFinished()) {
        return Problem{.kind = noGit, .arguments = {git.errorString().toStdString()}};
    }
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return Problem{.kind = gitRefused,
                       .arguments = {git.readAllStandardError().trimmed().toStdString()}};
    }
    return git.readAllStandardOutput().toStdString();
}

Result<std::string> bytesAt(const QString& projectFile, const QString& revision) {
    return runGit(projectFile, {"cat-file", "blob", "--end-of-options",
                                revision + ":./" + realFile(projectFile).fileName()});
}

std::optional<MergeInputs> inputsOf(std::optional<Project> base, const Result<Project>& ours,
                                    const Result<Project>& theirs) {
    return ours && theirs ? std::optional(MergeInputs{std::move(base), *ours, *theirs})
                          : std::nullopt;
}

QByteArray withLineFeeds(std::string_view bytes) {
    return QByteArray(bytes.data(), std::ssize(bytes)).replace("\r\n", "\n");
}

/// For a shell, and for git, which reads % in a driver's command.
QString quotedCommand(QString path) {
    return '\'' + path.replace('\'', R"('\'')").replace('%', "%%") + '\'';
}

QString attributePattern(QString name) {
    if (name.endsWith(".frostline.json")) {
        return "*.frostline.json";
    }
    // A wildcard stands for each character that a pattern would have to escape.
    return '/' + name.replace(QRegularExpression(R"([*[\\"\s])"), "?");
}

bool usesDriver(const QString& projectFile) {
    const Result<std::string> attribute =
        runGit(projectFile, {"check-attr", "merge", "--", realFile(projectFile).fileName()});
    return attribute && attribute->ends_with(": merge: frostline\n");
}

std::optional<Problem> addAttribute(const QString& attributesFile, const QString& projectName) {
    Result<std::string> text =
        QFileInfo::exists(attributesFile) ? readFile(attributesFile) : std::string();
    if (!text) {
        return text.problem();
    }
    *text += text->empty() || text->ends_with('\n') ? "" : "\n";
    *text += attributePattern(projectName).toStdString() + " merge=frostline\n";
    return writeFileAtomically(attributesFile, *text);
}

} // namespace

QList<Commit> recentCommits(const QString& projectFile) {
    const Result<std::string> log =
        runGit(projectFile, {"log", "--max-count=30", "--no-show-signature", "--format=%h %s", "--",
                             realFile(projectFile).fileName()});
    QList<Commit> commits;
    for (const QString& line :
         QString::fromStdString(log ? *log : "").split('\n', Qt::SkipEmptyParts)) {
        commits.push_back({line.section(' ', 0, 0), line.section(' ', 1)});
    }
    return commits;
}

Result<Project> projectAtRevision(const QString& projectFile, const QString& revision) {
    const Result<std::string> bytes = bytesAt(projectFile, revision);
    return bytes ? readProject(*bytes) : bytes.problem();
}

// git's index has the three whole versions, which merge best. But it knows nothing of what has been
// typed into the file since, so then the two sides of the markers are merged instead.
std::optional<MergeInputs> unfinishedMerge(const QString& projectFile, std::string_view bytes) {
    const std::optional<MarkedSides> sides = splitAtConflictMarkers(bytes);
    if (!sides) {
        return std::nullopt;
    }
    const Result<Project> stored = projectAtRevision(projectFile, ":1");
    const std::optional<Project> base = stored ? std::optional(*stored) : std::nullopt;
    std::optional<MergeInputs> marked =
        inputsOf(base, readProject(sides->ours), readProject(sides->theirs));
    const Result<std::string> asGitLeftIt = bytesAt(projectFile, "AUTO_MERGE");
    if (asGitLeftIt ? withLineFeeds(*asGitLeftIt) != withLineFeeds(bytes) : marked.has_value()) {
        return marked;
    }
    std::optional<MergeInputs> indexed =
        inputsOf(base, projectAtRevision(projectFile, ":2"), projectAtRevision(projectFile, ":3"));
    return indexed ? indexed : marked;
}

Result<QString> setUpGitMerging(const QString& projectFile, const QString& commandLine) {
    // If the program is gone or cannot read a side, git would leave our side alone in the file,
    // looking finished. So the sides are then merged by line, and the merge stops.
    const QString driver = quotedCommand(commandLine) +
                           " merge-project %O %A %B || { [ $? = 1 ] || git merge-file -L "
                           "ours -L base -L theirs %A %O %B; exit 1; }";
    const std::pair<QString, QString> settings[] = {{"merge.frostline.name", "Frostline project"},
                                                    {"merge.frostline.driver", driver}};
    for (const auto& [key, value] : settings) {
        if (const auto done = runGit(projectFile, {"config", "--local", key, value}); !done) {
            return done.problem();
        }
    }
    const QFileInfo file = realFile(projectFile);
    QString attributesFile = file.dir().filePath(".gitattributes");
    if (!usesDriver(projectFile)) {
        if (const std::optional<Problem> problem = addAttribute(attributesFile, file.fileName())) {
            return *problem;
        }
    }
    return usesDriver(projectFile) ? Result(attributesFile) : Problem{overruled};
}

} // namespace frostline
