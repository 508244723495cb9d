#pragma once

#include "editor/pages/editor_page.h"

namespace frostline {

// Pages that are a list, a form and a preview, and no more. The caller gives each a parent.

EditorPage* makeItemsPage(const EditorContext& context);
EditorPage* makeStatusesPage(const EditorContext& context);
EditorPage* makeUnlocksPage(const EditorContext& context);
EditorPage* makeEncountersPage(const EditorContext& context);

} // namespace frostline
