#pragma once

#include "core/base/seed.h"

class QDateTime;

namespace frostline {

/// A seed that is short enough to read out.
Seed randomSeed();

/// The number YYYYMMDD of the UTC date at that moment.
Seed dailySeed(const QDateTime& moment);

} // namespace frostline
