#pragma once

#include "core/content/project.h"
#include "core/levels/level_study.h"
#include "widgets/map/map_picture.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// What may be laid over a level besides its faults.
enum class LevelOverlay { Route, Chokepoints, KeyOrder };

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

/// A pixel a cell: red where it is cut off, and the colours of the overlays that are asked for.
/// Null if it would be clear all over.
QImage levelTints(const Blueprint& level, const LevelStudy& study, bool showsKeyOrder,
                  bool showsChokepoints);

// These paint in a MapItem's coordinates.

/// Shows the letters in the area that are no tile: a vault's `?`, groups, and faulty ones on red.
void paintOddLetters(QPainter& painter, const Level& level, Rect area);
void paintGridLines(QPainter& painter, Rect area);
void paintRoute(QPainter& painter, const Route& route);
/// That of the monster in the chosen cell stands out, and has its waypoints numbered.
void paintPatrols(QPainter& painter, const Level& level, std::optional<Point> chosen);
/// A frame that is as thick at any zoom, and large enough to see.
void paintFrame(QPainter& painter, Rect area, const QColor& colour,
                Qt::PenStyle style = Qt::SolidLine);

} // namespace frostline
