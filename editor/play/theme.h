#pragma once

#include "editor/text/event_text.h"
#include "widgets/qt_fwd.h"

#include <QColor>
#include <QIcon>

namespace frostline {

/// Play mode is always dark, whatever the editor's palette.
QString playStyleSheet();

QColor colourOf(Tone tone);

/// One of the editor's icons, in the colour of play mode's text.
QIcon playIcon(const QString& name);

/// A label for plain text. Its name picks its style.
QLabel* plainLabel(const QString& name, const QString& text = {});

} // namespace frostline
