#pragma once

#include "core/content/level.h"
#include "core/levels/level_study.h"
#include "widgets/qt_fwd.h"

#include <QColor>
#include <QImage>

namespace frostline {

/// What may be laid over a level besides its faults.
enum class LevelOverlay { Route, Chokepoints, KeyOrder };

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
