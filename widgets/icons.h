#pragma once

#include <QIcon>

namespace frostline {

/// One of `resources/icons`. Line icons take the colour of the palette's text whenever they are
/// drawn, so they follow a change between light and dark.
QIcon appIcon(const QString& name);

} // namespace frostline
