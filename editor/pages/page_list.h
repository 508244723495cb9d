#pragma once

#include "editor/pages/editor_page.h"

namespace frostline {

/// The pages that edit, in the order of the window's list. The caller gives them a parent. Every
/// member of the project is on exactly one of them: Rules takes what the others leave.
std::vector<EditorPage*> makePages(const EditorContext& context);

} // namespace frostline
