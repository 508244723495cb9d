#pragma once

#include "editor/screens/common/screen.h"

namespace frostline {

// Screens that are a list, a form and a preview, and no more. The caller gives each a parent.

Screen* makeItemsScreen(const EditorContext& context);
Screen* makeStatusesScreen(const EditorContext& context);
Screen* makeUnlocksScreen(const EditorContext& context);
Screen* makeTablesScreen(const EditorContext& context);
Screen* makeObjectsScreen(const EditorContext& context);
Screen* makeEncountersScreen(const EditorContext& context);

} // namespace frostline
