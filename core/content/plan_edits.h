#pragma once

#include "core/base/path.h"
#include "core/base/point.h"
#include "core/content/project.h"

namespace frostline {

// The edits that drawing a plan makes. Places are those of `PlanRoom::x` and `y`.

struct DrawnRoom {
    std::string id;
    int x = 0;
    int y = 0;
};

/// The first room has the start, and the last the stairs.
Plan planOf(const std::vector<DrawnRoom>& rooms, const std::vector<Passage>& passages);

/// Both give the new id.
std::string addRoom(Plan& plan, Point place);
std::string addPassage(Plan& plan, const Passage& passage);

void moveRoom(Plan& plan, const std::string& room, Point place);
/// Rooms that have no place yet go round an ellipse.
Plan withAllPlaced(Plan plan);

/// Puts something in a room or on a passage, which `part` names as in `rooms.hall`. The thing is
/// an entity of the project, or `rows` and the letter of a tile. A second time takes a key, a lock,
/// a vault, a lever or an altar off again, and adds one more of the rest. False if it cannot go
/// there.
bool dropOnPlan(Plan& plan, const Path& part, const Project& project, const Path& thing);

} // namespace frostline
