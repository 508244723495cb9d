#pragma once

#include "core/generation/floor_request.h"
#include "core/generation/layout.h"

namespace frostline {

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
