#pragma once

#include <QIcon>

#include <functional>

namespace frostline {

using IconPainting = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;

/// An icon that is painted afresh at whatever size it is shown, and so is always sharp.
QIcon paintedIcon(IconPainting painting);

} // namespace frostline
