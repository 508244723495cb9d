#pragma once

#include "core/content/project.h"
#include "core/levels/level_study.h"
#include "widgets/map/map_picture.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// The tiles of the first zone that uses the level.
TileSet tilesOfLevel(const Project& project, const std::string& id);

/// The enemy or encounter that has this id.
Path monsterPath(const Project& project, const std::string& id);

// A sort is the key of one of a level's tables of placements.
Path placedPath(const Project& project, std::string_view sort, const std::string& id);
/// Of a placement that draws from a named table, or with an empty id from the zone's.
Look drawnLook(std::string_view sort);
QString drawnName(const Project& project, std::string_view sort, const std::string& table);

QColor groupColour(char digit);

/// The enemy or encounter that a zone puts on the level's stairs, if any.
std::optional<Path> bossOfLevel(const Ruleset& rules, const std::string& id);

/// Of all that is placed in the cell.
QStringList placementNames(const Project& project, const Level& level, Point cell);

/// An encounter wears the number of its members.
MapFigure monsterFigure(const Project& project, const Path& monster, Point cell);

/// With all its placements, even those in walls or of unknown entities.
MapPicture levelPicture(const Project& project, const Level& level, const Terrain& terrain,
                        const TileSet& tiles);

} // namespace frostline
