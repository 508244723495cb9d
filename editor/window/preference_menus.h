#pragma once
#include "widgets/qt_fwd.h"

namespace frostline {

// Each adds the choices of one of the user's settings to a menu.

void addThemeChoices(QMenu* menu);
void addLanguageChoices(QMenu* menu);

} // namespace frostline
