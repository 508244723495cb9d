#pragma once

/// Marks text for translation without depending on Qt. `tools/translations.py` extracts it, into
/// the context "Core".
#define FROSTLINE_TR(text) text

namespace frostline {

/// English text marked with FROSTLINE_TR, to be translated where it is shown.
using Label = const char*;

} // namespace frostline
