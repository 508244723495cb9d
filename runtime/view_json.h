#pragma once

#include "core/battle/forecast.h"
#include "core/run/game.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

// Programs depend on these names.

/// What the player may see, and no more. Unlike the state's description, it has every key always.
nlohmann::ordered_json viewJson(const Game& game);

/// Without its events.
nlohmann::ordered_json previewJson(const PagePreview& preview, const Battle& battle);

} // namespace frostline
