#include "editor/screens/levels/level_clipboard.h"

#include "core/base/words.h"
#include "core/content/level_cells.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/grid/text_level.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace frostline {
namespace {

/// A project file that has the piece as its one level.
constexpr const char* pieceType = "application/x-frostline-piece";
constexpr const char* pieceId = "piece";

} // namespace

void copyToClipboard(const Level& piece) {
    Project project;
    project.levels.edit(pieceId) = piece;
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(join(piece.rows, "\n") + "\n"));
    data->setData(pieceType, QByteArray::fromStdString(writeProject(project)));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Level> pieceInClipboard() {
    const QClipboard* clipboard = QGuiApplication::clipboard();
    if (const QMimeData* data = clipboard->mimeData(); data != nullptr) {
        const Result<Project> project = readProject(data->data(pieceType).toStdString());
        const auto piece = project ? project->levels.find(pieceId) : nullptr;
        if (piece && !boundsOf(*piece).empty()) {
            return *piece;
        }
    }
    const Result<std::vector<std::string>> rows = parseTextRows(clipboard->text().toStdString());
    if (!rows) {
        return rows.problem();
    }
    return Level{.rows = *rows};
}

} // namespace frostline
