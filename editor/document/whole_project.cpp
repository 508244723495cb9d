#include "editor/document/whole_project.h"

#include "core/content/differences.h"

namespace frostline {

void replaceProject(Document& document, const QString& stepName, const Project& version) {
    const std::vector<Path> places = differingPlaces(document.project(), version);
    if (!places.empty()) {
        document.apply({stepName, {}, places.front(), places.front()}, version);
    }
}

bool hasEdits(const Document& document) {
    return !differingPlaces(document.project(), document.savedRules()->project).empty();
}

} // namespace frostline
