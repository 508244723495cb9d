#include "tests/bench/scaled_projects.h"

#include "core/content/references.h"
#include "tests/support/test_projects.h"

#include <malloc.h>
#include <stdexcept>

namespace frostline::bench {
namespace {

/// Fills the table up to `size` with copies of its entries in turn.
void grow(Project& project, const std::string& table, std::size_t size) {
    const Project original = project;
    const std::vector<std::string> ids = Node(original).child(table).keys();
    for (std::size_t first = 0; first < ids.size(); ++first) {
        const Path entity{table, ids[first]};
        const std::vector<Reference> uses = usesOf(original, entity);
        for (std::size_t number = first + ids.size(); number < size; number += ids.size()) {
            const std::string id = ids[first] + "_" + std::to_string(number);
            MutableNode(project).at({table, id}).assign(Node(original).at(entity).copy());
            for (const Reference& use : uses) {
                if (use.path[0] == "zones" && use.path.parent().back() == "table") {
                    MutableNode(project)
                        .at(use.path.parent() / id)
                        .assign(Node(original).at(use.path).copy());
                }
            }
        }
    }
}

Project checked(Project project) {
    if (!compile(project)->problems().empty()) {
        throw std::logic_error("The benchmark's project has problems.");
    }
    return project;
}

Project tenfoldSample() {
    Project project = test::sampleProject();
    for (const char* table :
         {"pages", "statuses", "items", "enemies", "encounters", "levels", "unlocks"}) {
        grow(project, table, 10 * Node(project).child(table).keys().size());
    }
    return checked(project);
}

Project crowdedSample(std::size_t enemies, std::size_t levels) {
    Project project = test::sampleProject();
    grow(project, "levels", levels);
    grow(project, "enemies", enemies);
    return checked(project);
}

} // namespace

std::vector<Scale> scales() {
    return {{"ten times the sample / the sample", tenfoldSample(), test::sampleProject()},
            {"2,000 enemies and 200 levels / 200 and 20", crowdedSample(2000, 200),
             crowdedSample(200, 20)}};
}

Project projectWithLevelsOfSide(int side) {
    Level level{.rows = std::vector(side, std::string(side, '#'))};
    for (int y = 1; y < side - 1; ++y) {
        level.rows[y].replace(1, side - 2, side - 2, '.');
    }
    level.rows[1].replace(1, 2, "<>");
    Project project = test::sampleProject();
    for (int number = 0; number < 200; ++number) {
        project.levels.edit("square_" + std::to_string(number)) = level;
    }
    return checked(project);
}

double heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

} // namespace frostline::bench
