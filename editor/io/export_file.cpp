#include "editor/io/export_file.h"

#include "editor/io/files.h"
#include "editor/io/run_file.h"

#include <QFileInfo>

namespace frostline {
namespace {

constexpr ProblemKind isASource{
    "cannot_write",
    FROSTLINE_TR("Core",
                 "This is the export's own source file, which an export never overwrites.")};
constexpr ProblemKind isWork{
    "cannot_write",
    FROSTLINE_TR("Core", "This is a project or a replay, which an export never overwrites.")};

} // namespace

std::optional<Problem> writeExport(const QString& path, std::string_view bytes,
                                   const QStringList& sources) {
    if (const QFileInfo old(path); old.exists()) {
        if (std::ranges::any_of(sources,
                                [&](const QString& source) { return QFileInfo(source) == old; })) {
            return Problem{.kind = isASource};
        }
        if (path.endsWith(".frostline.json", Qt::CaseInsensitive) || isReplayFile(path)) {
            return Problem{.kind = isWork};
        }
    }
    return writeFileAtomically(path, bytes);
}

} // namespace frostline
