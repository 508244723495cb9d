#include "editor/files/project_file.h"

#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "editor/files/files.h"
#include "editor/files/overwrite_guard.h"

#include <QUuid>

namespace frostline {

Result<Project> loadProject(const QString& path) {
    const Result<std::string> bytes = readFile(path);
    return bytes ? readProject(*bytes) : bytes.problem();
}

std::optional<Problem> saveProject(const QString& path, const Project& project) {
    const std::string bytes = writeProject(project);
    if (const Result<Project> readBack = readProject(bytes); !readBack) {
        return readBack.problem();
    }
    const std::optional<Problem> problem = overwriteProblem(path, FileKind::Project);
    return problem ? problem : writeFileAtomically(path, bytes);
}

Project newProject(ProjectTemplate from) {
    const bool isSample = from == ProjectTemplate::Sample;
    Project project = *loadProject(isSample ? ":/sample.frostline.json" : ":/blank.frostline.json");
    project.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    return project;
}

} // namespace frostline
