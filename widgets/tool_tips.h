#pragma once

#include <QString>

namespace frostline {

/// Plain text as a tool tip, which would otherwise be taken for markup.
QString plainToolTip(const QString& text);

/// The same, with the first of several lines in bold.
QString titledToolTip(const QString& text);

} // namespace frostline
