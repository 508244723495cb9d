#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// Asks for an id, and whether to use the level at this depth, and then adds the viewpoint's
/// generated floor as a level, in one step. Gives the id; nothing if the user declines or there is
/// no such floor.
std::optional<std::string> makeEditable(const EditorContext& context, QWidget* parent);

} // namespace frostline
