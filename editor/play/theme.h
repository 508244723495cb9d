#pragma once

#include "editor/text/event_text.h"
#include "widgets/qt_fwd.h"

#include <QColor>
#include <QIcon>

namespace frostline {

/// Play mode is always dark, whatever the editor's palette.
QString playStyleSheet(double scale = 1);
/// How much larger than usual to draw words and panels beside a stage of this size, so that they
/// keep up with the battle, which fills it. At least 1.
double playScale(QSize stage);

QColor colourOf(Tone tone);

/// One of the editor's icons, in the colour of play mode's text.
QIcon playIcon(const QString& name);

/// A label for plain text. Its name picks its style.
QLabel* plainLabel(const QString& name, const QString& text = {});

} // namespace frostline
