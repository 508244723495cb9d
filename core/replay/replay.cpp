#include "core/replay/replay.h"

namespace frostline {

std::span<const EnumName> namesOf(RunKind) {
    static constexpr EnumName names[] = {{"test", FROSTLINE_TR("Test run")},
                                         {"regular", FROSTLINE_TR("Run")},
                                         {"daily", FROSTLINE_TR("Daily run")}};
    return names;
}

std::span<const EnumName> namesOf(Demand) {
    static constexpr EnumName names[] = {{"must", FROSTLINE_TR("Must")},
                                         {"never", FROSTLINE_TR("Never")}};
    return names;
}

} // namespace frostline
