#pragma once

#include "widgets/qt_fwd.h"

#include <QImage>

namespace frostline {

/// The widgets one under another below the caption, in the host's font and colours.
QImage captionedPicture(const QWidget& host, const QString& caption,
                        const QList<QWidget*>& widgets);

} // namespace frostline
