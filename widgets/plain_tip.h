#pragma once

#include <QString>

namespace frostline {

/// Plain text as a tool tip, which would otherwise be taken for markup. Of several lines, the first
/// is bold.
QString plainTip(const QString& text);

} // namespace frostline
