#include "core/generation/vaults.h"

#include "core/reachability/reachability.h"
#include "core/reachability/variations.h"

namespace frostline {
namespace {

constexpr int triesInRock = 30;
constexpr int triesAnywhere = 60;
/// The border, and a way for corridors to go round.
constexpr int margin = 2;

std::optional<VaultStamp> findPlace(const Layout& layout, const Blueprint& vault,
                                    RandomStream& stream) {
    for (int attempt = 0; attempt < triesInRock + triesAnywhere; ++attempt) {
        VaultStamp stamp = VaultStamp::draw(vault, stream);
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

} // namespace

void stampVault(Layout& layout, const Blueprint& vault, const VaultStamp& stamp) {
    layout.vaults.push_back({vault.id, stamp.area(), stamp});
    vault.drawn.forEachCell([&](Point cell) {
        layout.terrain.set(stamp(cell), vault.terrain.at(cell));
        layout.vaultCells.set(stamp(cell));
    });
    for (std::size_t sort = 0; sort < vault.placements.lists().size(); ++sort) {
        for (Placements::Placed placed : *vault.placements.lists()[sort]) {
            placed.cell = stamp(placed.cell);
            std::ranges::transform(placed.patrol, placed.patrol.begin(), stamp);
            layout.placements.lists()[sort]->push_back(std::move(placed));
        }
    }
}

VaultStamp VaultStamp::draw(const Blueprint& vault, RandomStream& stream) {
    VaultStamp stamp{vault.terrain.width(), vault.terrain.height()};
    stamp.quarterTurns = vault.mayRotate ? stream.below(4) : 0;
    stamp.mirrored = vault.mayMirror && stream.below(2) == 0;
    return stamp;
}

void addVaults(Layout& layout, const VaultTable& vaults, const FloorRequest& request,
               RandomStream& stream) {
    const int count = vaults.empty() ? 0 : request.zone.vaults.count.at(request.depth);
    std::optional<RandomStream> variations;
    for (int drawn = 0; drawn < count; ++drawn) {
        const Blueprint& vault = *vaults.draw(stream);
        const std::optional<VaultStamp> stamp = findPlace(layout, vault, stream);
        if (stamp && vault.groups.empty()) {
            stampVault(layout, vault, *stamp);
        } else if (stamp) {
            variations = variations.value_or(request.streamFor(Feature::Variations));
            stampVault(layout, varied(vault, drawVariation(vault, *variations)), *stamp);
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
    BitGrid taken = layout.vaultCells;
    for (const Placements::Placed& object : layout.placements.objects) {
        taken.set(object.cell);
        if (object.opens) {
            present.add(*object.opens);
        }
    }
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        if (!needed.has(letter) || present.has(letter)) {
            continue;
        }
        const BitGrid places =
            reachableWith(terrain, layout.start, {}) & terrain.plainFloor().without(taken);
        if (!places.any()) {
            return false;
        }
        terrain.set(places.nthCell(stream.below(places.count())), keyTile(letter));
    }
    return true;
}

} // namespace frostline
