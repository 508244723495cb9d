#include "core/rules/unmet_content.h"

#include "core/content/references.h"
#include "core/rules/table_weights.h"

#include <algorithm>
#include <set>

namespace frostline {
namespace {

constexpr ProblemKind unused{
    "never_appears", FROSTLINE_TR("No run can meet it yet: nothing places, gives or names it."),
    Severity::Warning};
constexpr ProblemKind neverComesUp{
    "never_appears",
    FROSTLINE_TR("No run can meet it: wherever it is named, the weight, count or chance is 0, or "
                 "no run gets there."),
    Severity::Warning};

/// Whether anything but the zone's own count draws from its table.
bool borrowsZoneTables(const Project& project) {
    bool borrows = !project.plans.empty();
    for (const auto& [id, level] : project.levels) {
        forEachPlacementSort([&, &design = *level](auto, auto table) {
            borrows = borrows || std::ranges::any_of(design.*table, [](const auto& each) {
                          return each.second->fromZone;
                      });
        });
    }
    return borrows;
}

bool zoneDraws(const Project& project, const Path& row, bool isBorrowed) {
    const Zone& zone = *project.zones.find(row[1]);
    const Node table = Node(project).at(row.parent());
    const Node count = Node(project).at(row.prefix(3)).child("count");
    const auto weights = std::any_cast<Table<Curve>>(table.copy());
    for (int depth = std::max(zone.firstDepth, 1); depth <= std::min(zone.lastDepth, maxDepth);
         ++depth) {
        const auto isIt = [&](const EntryWeight& entry) {
            return entry.id == row.back() && entry.weight > 0;
        };
        if ((row[2] == "plans" || (isBorrowed && row[2] != "vaults") ||
             count.as<Curve>().at(depth) > 0) &&
            std::ranges::any_of(entryWeightsAt(project, weights, tableKindOf(table.field()), depth),
                                isIt)) {
            return true;
        }
    }
    return false;
}

/// Whether a run that meets the reference's owner can meet what it names.
bool leadsOn(const Project& project, const Reference& use, bool isBorrowed) {
    const Path& path = use.path;
    if (use.dormant || path[0] == "goals" || fieldAt(path)->isFloorCondition) {
        return false;
    }
    if (path[0] == "zones" && fieldAt(path)->kind == FieldKind::Curve) {
        return zoneDraws(project, path, isBorrowed);
    }
    if (path[0] == "zones" && path[2] == "hazards") {
        return Node(project).at(path).as<Chance>() > Chance();
    }
    const bool hasChance = path[0] == "levels" || (path[0] == "enemies" && path[2] == "drops");
    return !hasChance ||
           Node(project).at(path.prefix(path[0] == "levels" ? 4 : 3) / "chance").as<Chance>() >
               Chance();
}

/// From the empty path, which stands for all that every run has.
std::set<Path> reachedBy(const std::multimap<Path, Path>& leads) {
    std::set<Path> met;
    std::vector<Path> open(1);
    while (!open.empty()) {
        auto [lead, end] = leads.equal_range(open.back());
        for (open.pop_back(); lead != end; ++lead) {
            if (met.insert(lead->second).second) {
                open.push_back(lead->second);
            }
        }
    }
    return met;
}

} // namespace

Problems unmetContent(const Project& project) {
    static constexpr std::array checked = {"pages",      "statuses", "items",   "enemies",
                                           "encounters", "levels",   "hazards", "choices",
                                           "tables",     "objects",  "plans"};
    const bool isBorrowed = borrowsZoneTables(project);
    std::set<Path> named;
    std::multimap<Path, Path> leads;
    for (const Reference& use : referencesIn(Node(project), {})) {
        if (const std::optional<Path> entity = use.resolve(project)) {
            named.insert(*entity);
            if (leadsOn(project, use, isBorrowed)) {
                leads.emplace(std::ranges::count(checked, use.path[0]) > 0 ? use.path.prefix(2)
                                                                           : Path(),
                              *entity);
            }
        }
    }
    for (const auto& [id, hazard] : project.hazards) {
        leads.emplace(hazard->spawnChance > Chance() ? Path() : Path{"hazards", id},
                      Path{"hazards", id});
    }
    const std::set<Path> met = reachedBy(leads);
    Problems problems;
    for (const char* table : checked) {
        for (const std::string& id : Node(project).child(table).keys()) {
            if (const Path entity{table, id}; !met.contains(entity)) {
                problems.push_back({named.contains(entity) ? neverComesUp : unused, entity});
            }
        }
    }
    return problems;
}

} // namespace frostline
