#include "editor/screens/levels/level_files.h"

#include "editor/forms/dialogs.h"
#include "editor/screens/levels/import_dialog.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QFileDialog>

namespace frostline {

LevelFiles::LevelFiles(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window) {}

void LevelFiles::importLevel(const std::string& currentId) {
    const QString fileName = QFileDialog::getOpenFileName(
        window_, tr("Import Level"), folder(),
        tr("Tiled maps and text levels (*.tmx *.tmj *.json *.txt);;All files (*)"));
    if (!fileName.isEmpty()) {
        importFrom(fileName, currentId);
    }
}

void LevelFiles::exportLevel(const std::string& id) {
    const QStringList filters = {tr("Tiled map (*.tmx)"), tr("Tiled map in JSON (*.tmj)"),
                                 tr("Text, with the tiles only (*.txt)")};
    const QStringList extensions = {"tmx", "tmj", "txt"};
    QFileDialog dialog(window_, tr("Export Level"), folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(toQt(id) + '.' + extensions.front());
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    if (dialog.exec() == QDialog::Accepted) {
        const QStringList written = exportTo(dialog.selectedFiles().front(), id);
        if (written.size() > 1) {
            tell(Severity::Warning,
                 tr("The map and its tileset's picture were written. Keep them together.\n\n%1")
                     .arg(written.join('\n')));
        }
    }
}

void LevelFiles::importFrom(const QString& fileName, const std::string& currentId) {
    lastFile_ = fileName;
    Result<LevelSource> source = readLevelFile(fileName);
    if (!source) {
        tell(Severity::Error,
             tr("“%1” cannot be imported. The project is unchanged.\n\n%2")
                 .arg(QFileInfo(fileName).fileName(), problemLine(source.problem())));
        return;
    }
    ImportDialog dialog(document_.rules(), *std::move(source), fileName, currentId, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::string id = dialog.id();
    const Path path{"levels", id};
    Project edited = document_.project();
    const Path placeBefore = edited.levels.find(id) ? path : path.parent();
    edited.levels.edit(id) = dialog.level();
    document_.apply({tr("Import %1").arg(toQt(id)), path, placeBefore, path}, edited);
    emit imported(id);
}

QStringList LevelFiles::exportTo(const QString& fileName, const std::string& id) {
    if (!document_.project().levels.find(id)) {
        return {};
    }
    lastFile_ = fileName;
    const Result<ExportedLevel> exported =
        writeLevelFile(document_.project(), id, fileName, document_.fileName());
    if (!exported) {
        tell(Severity::Error,
             tr("The level cannot be exported to “%1”.\n\n%2")
                 .arg(QFileInfo(fileName).fileName(), problemLine(exported.problem())));
        return {};
    }
    for (const Problem& warning : exported->warnings) {
        tell(Severity::Warning, problemLine(warning));
    }
    return exported->files;
}

QString LevelFiles::folder() const {
    return QFileInfo(lastFile_.isEmpty() ? document_.fileName() : lastFile_).path();
}

void LevelFiles::tell(Severity severity, const QString& text) const {
    frostline::tell(window_,
                    severity == Severity::Error ? QMessageBox::Critical : QMessageBox::Information,
                    tr("Frostline"), text);
}

} // namespace frostline
