#include "core/generation/vaults.h"

#include "core/reachability/reachability.h"

namespace frostline {
namespace {

constexpr int triesInRock = 30;
constexpr int triesAnywhere = 60;
/// The border, and a way for corridors to go round.
constexpr int margin = 2;

/// Where a vault's cells go on the floor.
struct Stamp {
    int width = 0;
    int height = 0;
    int quarterTurns = 0;
    bool mirrored = false;
    Point corner;

    Rect area() const {
        return quarterTurns % 2 == 0 ? Rect::at(corner, width, height)
                                     : Rect::at(corner, height, width);
    }

    Point operator()(Point cell) const {
        cell.x = mirrored ? width - 1 - cell.x : cell.x;
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {(turn % 2 == 0 ? height : width) - 1 - cell.y, cell.x};
        }
        return cell + corner;
    }
};

std::optional<Stamp> findPlace(const Layout& layout, const Blueprint& vault, RandomStream& stream) {
    for (int attempt = 0; attempt < triesInRock + triesAnywhere; ++attempt) {
        Stamp stamp{vault.terrain.width(), vault.terrain.height()};
        stamp.quarterTurns = vault.mayRotate ? stream.below(4) : 0;
        stamp.mirrored = vault.mayMirror && stream.below(2) == 0;
        const int rightmost = layout.terrain.width() - margin - stamp.area().width();
        const int lowest = layout.terrain.height() - margin - stamp.area().height();
        if (rightmost < margin || lowest < margin) {
            continue;
        }
        stamp.corner.x = stream.between(margin, rightmost);
        stamp.corner.y = stream.between(margin, lowest);
        const Rect surroundings = stamp.area().grown(1);
        const bool isInRock = !layout.terrain.transparent().anyIn(surroundings);
        if (!layout.vaultCells.anyIn(surroundings) && (isInRock || attempt >= triesInRock)) {
            return stamp;
        }
    }
    return std::nullopt;
}

void stampVault(Layout& layout, const Blueprint& vault, const Stamp& stamp) {
    layout.vaults.push_back({vault.id, stamp.area()});
    vault.drawn.forEachCell([&](Point cell) {
        layout.terrain.set(stamp(cell), vault.terrain.at(cell));
        layout.vaultCells.set(stamp(cell));
    });
    for (Placements::Monster monster : vault.placements.monsters) {
        monster.cell = stamp(monster.cell);
        std::ranges::transform(monster.patrol, monster.patrol.begin(), stamp);
        layout.placements.monsters.push_back(monster);
    }
    for (const Placements::Item& item : vault.placements.items) {
        layout.placements.items.push_back({item.id, stamp(item.cell)});
    }
}

} // namespace

void addVaults(Layout& layout, const VaultTable& vaults, int count, RandomStream& stream) {
    for (int drawn = 0; drawn < count && !vaults.empty(); ++drawn) {
        const Blueprint& vault = *vaults.draw(stream);
        if (const std::optional<Stamp> stamp = findPlace(layout, vault, stream)) {
            stampVault(layout, vault, *stamp);
        }
    }
}

bool addMissingKeys(Layout& layout, RandomStream& stream) {
    Terrain& terrain = layout.terrain;
    if (layout.vaults.empty()) {
        return true;
    }
    KeyRing needed;
    KeyRing present;
    terrain.fixtures().forEachCell([&](Point cell) {
        if (const Tile tile = terrain.at(cell); isLock(tile) || isKey(tile)) {
            (isLock(tile) ? needed : present).add(letterIndex(tile));
        }
    });
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        if (!needed.has(letter) || present.has(letter)) {
            continue;
        }
        const BitGrid places = reachableWith(terrain, layout.start, {}) &
                               terrain.plainFloor().without(layout.vaultCells);
        if (!places.any()) {
            return false;
        }
        terrain.set(places.nthCell(stream.below(places.count())), keyTile(letter));
    }
    return true;
}

} // namespace frostline
