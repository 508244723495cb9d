#pragma once

#include "core/rules/ruleset.h"
#include "core/rules/table_weights.h"

#include <QString>

namespace frostline {

/// The entry's share of the weights, from 0 to 1.
double shareOf(const std::vector<EntryWeight>& weights, const std::string& id);

/// "12.5%" for 0.125.
QString percentText(double share);

/// The zone whose monster and loot tables fill this depth; null if none does.
const Zone* populatingZone(const Ruleset& rules, int depth);

} // namespace frostline
