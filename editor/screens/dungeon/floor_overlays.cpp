#include "editor/screens/dungeon/floor_overlays.h"

#include "core/grid/paths.h"
#include "core/grid/sight.h"
#include "core/levels/level_study.h"
#include "core/reachability/reachability.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/tile_set.h"

#include <QCoreApplication>

namespace frostline {
namespace {

constexpr QColor repairColour(0xff, 0x6a, 0xd5);
constexpr QColor routeColour(0x8c, 0xf0, 0x78);
constexpr QColor sightColour(0xff, 0xe9, 0x8a);

/// From yellow at 0 through green to violet at 1.
QColor rampColour(double share) {
    return QColor::fromHsv(50 + qRound(225 * share), 190, 255);
}

/// Each hue is far from those just before it.
QColor regionColour(int region) {
    return QColor::fromHsv((200 + region * 137) % 360, 170, 255);
}

QChar keyLetter(int key) {
    return QChar::fromLatin1(letterOf(keyTile(key)));
}

class OverlayPainter {
    Q_DECLARE_TR_FUNCTIONS(frostline::OverlayPainter)

public:
    explicit OverlayPainter(const StudiedFloor& studied)
        : studied_(studied), terrain_(studied.withLevers), tints_(terrain_) {}

    FloorOverlay reachability() {
        const std::vector<Opening> openings = openingsFrom(terrain_, studied_.floor.player);
        const QString keyless =
            openings.size() == 1 ? tr("Reachable from the start") : tr("Reachable with no key");
        for (const auto& [key, cells] : openings) {
            mark(cells, openingColour(key),
                 key ? tr("Opened by key %1").arg(keyLetter(*key)) : keyless);
        }
        return finished();
    }

    FloorOverlay regions() {
        const Grid<int> regions = regionsOf(terrain_);
        std::map<int, int> sizes;
        terrain_.passable().forEachCell([&](Point cell) {
            tints_.tint(cell, regionColour(regions[cell]));
            ++sizes[regions[cell]];
        });
        overlay_.legend << OverlayKey{{}, tr("Cells in each area that locks set apart:")};
        for (const auto& [region, size] : sizes) {
            overlay_.legend << OverlayKey{regionColour(region), QString("%L1").arg(size)};
        }
        return finished();
    }

    FloorOverlay distance() {
        int furthest = 1;
        terrain_.walkable().forEachCell(
            [&](Point cell) { furthest = std::max(furthest, studied_.distances[cell]); });
        terrain_.walkable().forEachCell([&](Point cell) {
            tints_.tint(cell, rampColour(static_cast<double>(studied_.distances[cell]) / furthest));
        });
        overlay_.legend << OverlayKey{{}, tr("Steps, with locks open:")};
        for (int quarter = 0; quarter <= 4; ++quarter) {
            overlay_.legend << OverlayKey{rampColour(quarter / 4.0),
                                          QString("%L1").arg(furthest * quarter / 4)};
        }
        return finished();
    }

    /// A floor whose stairs cannot be reached fails to generate, and so never gets this far.
    FloorOverlay route() {
        const Route route = routeToStairs(terrain_, studied_.floor.player).value();
        for (const Point cell : route.cells) {
            tints_.tint(cell, routeColour);
        }
        overlay_.trail = route.cells;
        overlay_.legend << OverlayKey{routeColour,
                                      tr("Steps to the stairs: %L1").arg(route.steps())};
        for (const int key : route.keys) {
            overlay_.legend << OverlayKey{letterColour(key),
                                          tr("Picks up key %1").arg(keyLetter(key))};
        }
        return finished();
    }

    FloorOverlay chokepoints() {
        const BitGrid cells = chokepointsOf(terrain_.walkable());
        mark(cells, chokepointColour,
             tr("Cells that, if blocked, cut the floor in two: %L1").arg(cells.count()));
        return finished();
    }

    FloorOverlay repairs() {
        if (!studied_.carved.any()) {
            return {{}, {{{}, tr("This floor was connected as generated, and needed no repair.")}}};
        }
        mark(studied_.carved, repairColour,
             tr("Cells carved to connect the floor: %L1").arg(studied_.metrics.carved));
        return finished();
    }

    FloorOverlay sight(std::optional<Point> cursor) {
        const bool isFromCursor = cursor && terrain_.walkable().test(*cursor);
        BitGrid visible(terrain_.width(), terrain_.height());
        computeSight(terrain_.transparent(), isFromCursor ? *cursor : studied_.floor.player,
                     studied_.floor.sight, visible);
        mark(visible, sightColour,
             (isFromCursor ? tr("Seen from the cursor, at radius %1")
                           : tr("Seen from the start, at radius %1. Point at any floor cell."))
                 .arg(studied_.floor.sight));
        return finished();
    }

private:
    FloorOverlay finished() {
        overlay_.image = tints_.image();
        return overlay_;
    }

    void mark(const BitGrid& cells, const QColor& colour, const QString& meaning) {
        tints_.tint(cells, colour);
        overlay_.legend << OverlayKey{colour, meaning};
    }

    const StudiedFloor& studied_;
    const Terrain& terrain_;
    CellTints tints_;
    FloorOverlay overlay_;
};

} // namespace

Result<StudiedFloor> StudiedFloor::of(const Ruleset& rules, Seed seed, int depth) {
    if (const Problems errors = floorErrors(rules, depth); !errors.empty()) {
        return errors.front();
    }
    const Result<Layout> layout = layoutAt(rules, seed, depth);
    if (!layout) {
        return layout.problem();
    }
    Result<Floor> floor = populate(rules, seed, depth, *layout);
    if (!floor) {
        return floor.problem();
    }
    return StudiedFloor{measureFloor(rules, depth, *layout, *floor),
                        *std::move(floor),
                        layout->carved,
                        distancesFrom(layout->terrain.walkable(), layout->start),
                        layout->vaults,
                        withLeversAsKeys(layout->terrain, layout->placements)};
}

FloorOverlay overlayOf(OverlayKind kind, const StudiedFloor& studied, std::optional<Point> cursor) {
    OverlayPainter painter(studied);
    switch (kind) {
    case OverlayKind::Reachability:
        return painter.reachability();
    case OverlayKind::Regions:
        return painter.regions();
    case OverlayKind::Distance:
        return painter.distance();
    case OverlayKind::Route:
        return painter.route();
    case OverlayKind::Chokepoints:
        return painter.chokepoints();
    case OverlayKind::Repairs:
        return painter.repairs();
    case OverlayKind::Sight:
        return painter.sight(cursor);
    case OverlayKind::None:
        break;
    }
    return {};
}

} // namespace frostline
