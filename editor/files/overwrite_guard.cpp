#include "editor/files/overwrite_guard.h"

#include "core/content/project_reader.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace frostline {
namespace {

constexpr ProblemKind isASource{
    "cannot_write",
    FROSTLINE_TR("This is the export's own source file, which an export never overwrites.")};
constexpr ProblemKind isAProject{
    "cannot_write", FROSTLINE_TR("This is a project, which only a project overwrites.")};
constexpr ProblemKind isAReplay{"cannot_write",
                                FROSTLINE_TR("This is a replay, which only a replay overwrites.")};

/// By the first “format” in it, since a replay holds a project too.
std::optional<FileKind> kindOfContent(std::string_view bytes) {
    static const QRegularExpression format(R"("format"\s*:\s*"frostline-(project|run)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    // Without its zeros, UTF-16 reads the same.
    const QString text = QString::fromLatin1(bytes.data(), std::ssize(bytes)).remove(QChar());
    const QString word = format.match(text).captured(1).toLower();
    if (word.isEmpty()) {
        return std::nullopt;
    }
    // A studio's own properties may say anything.
    return word == "project" || readProject(bytes) ? FileKind::Project : FileKind::Replay;
}

FileKind kindOfName(const QString& path) {
    if (path.endsWith(".frostline.json", Qt::CaseInsensitive)) {
        return FileKind::Project;
    }
    return isReplayFile(path) ? FileKind::Replay : FileKind::Export;
}

} // namespace

std::optional<Problem> overwriteProblem(const QString& path, FileKind written) {
    const QFileInfo old(path);
    if (!old.isFile() || std::cmp_greater(old.size(), maxRunBytes)) {
        return std::nullopt;
    }
    const Result<std::string> bytes = readFile(path, maxRunBytes);
    if (!bytes) {
        return bytes.problem();
    }
    const FileKind there = kindOfContent(*bytes).value_or(kindOfName(path));
    if (there == written || there == FileKind::Export) {
        return std::nullopt;
    }
    return Problem{.kind = there == FileKind::Project ? isAProject : isAReplay};
}

std::optional<Problem> exportProblem(const QString& path, const QStringList& sources) {
    const QFileInfo old(path);
    const auto isOld = [&](const QString& source) { return QFileInfo(source) == old; };
    return old.exists() && std::ranges::any_of(sources, isOld)
               ? Problem{.kind = isASource}
               : overwriteProblem(path, FileKind::Export);
}

std::optional<Problem> writeExport(const QString& path, std::string_view bytes,
                                   const QStringList& sources) {
    const std::optional<Problem> problem = exportProblem(path, sources);
    return problem ? problem : writeFileAtomically(path, bytes);
}

} // namespace frostline
