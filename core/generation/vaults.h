#pragma once

#include "core/generation/layout.h"

namespace frostline {

/// Stamps up to `count` vaults, turned as each allows, into rock where there is enough and over the
/// floor where there is not. One that fits nowhere is left out. Repair must join them up
/// afterwards.
void addVaults(Layout& layout, const VaultTable& vaults, int count, RandomStream& stream);

/// Lays down a key, within reach of the start, for each lock that has none. False if it cannot.
[[nodiscard]] bool addMissingKeys(Layout& layout, RandomStream& stream);

} // namespace frostline
