#pragma once

/// Marks text for translation without depending on Qt. `lupdate -tr-function-alias
/// QT_TRANSLATE_NOOP+=FROSTLINE_TR` extracts it; the context is always "Core".
#define FROSTLINE_TR(context, text) text

namespace frostline {

/// English text marked with FROSTLINE_TR, to be translated where it is shown.
using Label = const char*;

} // namespace frostline
