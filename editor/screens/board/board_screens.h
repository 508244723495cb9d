#pragma once

#include "editor/screens/common/screen.h"

namespace frostline {

// The caller gives each a parent.
Screen* makeIceScreen(const EditorContext& context);
Screen* makeHazardsScreen(const EditorContext& context);

} // namespace frostline
