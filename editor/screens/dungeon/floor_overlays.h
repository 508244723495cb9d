#pragma once

#include "core/run/floor_metrics.h"

#include <QColor>
#include <QImage>

namespace frostline {

/// A generated floor with what the preview tells about it.
struct StudiedFloor {
    FloorMetrics metrics;
    Floor floor;
    BitGrid carved;
    /// From the start, as if every lock were open.
    Grid<int> distances;
    std::vector<PlacedVault> vaults;

    /// As routes take it.
    Terrain withLevers;

    static Result<StudiedFloor> of(const Ruleset& rules, Seed seed, int depth);
};

enum class OverlayKind {
    Reachability,
    Regions,
    Distance,
    Route,
    Chokepoints,
    Repairs,
    Sight,
    None
};

struct OverlayKey {
    /// Invalid for a remark with no swatch.
    QColor colour;
    QString meaning;
};

struct FloorOverlay {
    /// For `MapItem::setOverlay`.
    QImage image;
    QList<OverlayKey> legend;
    /// Cells to join with a line.
    std::vector<Point> trail;
};

/// Sight is from `cursor` if one can stand there, and otherwise from the start.
FloorOverlay overlayOf(OverlayKind kind, const StudiedFloor& studied, std::optional<Point> cursor);

} // namespace frostline
