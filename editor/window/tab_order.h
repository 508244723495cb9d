#pragma once
#include "widgets/qt_fwd.h"

namespace frostline {

/// Moves the focus to the next or previous control as the window reads: pane by pane, and in each
/// row by row. Qt's own order is the one in which the controls were made. False if there is none.
bool tabInReadingOrder(QWidget& window, bool isForward);

} // namespace frostline
