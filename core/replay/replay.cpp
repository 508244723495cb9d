#include "core/replay/replay.h"

namespace frostline {

std::span<const EnumName> namesOf(RunKind) {
    static constexpr EnumName names[] = {{"test", FROSTLINE_TR("Core", "Test run")},
                                         {"regular", FROSTLINE_TR("Core", "Run")},
                                         {"daily", FROSTLINE_TR("Core", "Daily run")}};
    return names;
}

} // namespace frostline
