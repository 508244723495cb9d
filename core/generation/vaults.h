#pragma once

#include "core/generation/floor_request.h"
#include "core/generation/layout.h"

namespace frostline {

/// Where a vault's cells go on the floor.
struct VaultStamp {
    int width = 0;
    int height = 0;
    int quarterTurns = 0;
    bool mirrored = false;
    Point corner;

    /// Turned and mirrored as the vault allows, with its corner still to be chosen.
    static VaultStamp draw(const Blueprint& vault, RandomStream& stream);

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

/// The vault must have no groups.
void stampVault(Layout& layout, const Blueprint& vault, const VaultStamp& stamp);

/// Stamps up to the zone's count of vaults, turned as each allows, into rock where there is enough
/// and over the floor where there is not. One that fits nowhere is left out. Repair must join them
/// up afterwards.
void addVaults(Layout& layout, const VaultTable& vaults, const FloorRequest& request,
               RandomStream& stream);

/// Lays down a key, within reach of the start, for each lock that has no key or lever. False if it
/// cannot.
[[nodiscard]] bool addMissingKeys(Layout& layout, RandomStream& stream);

} // namespace frostline
