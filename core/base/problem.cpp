#include "core/base/problem.h"

#include <algorithm>

namespace frostline {

std::span<const EnumName> namesOf(Severity) {
    static constexpr EnumName names[] = {{"error", FROSTLINE_TR("Error")},
                                         {"warning", FROSTLINE_TR("Warning")}};
    return names;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, &Problem::isError);
}

} // namespace frostline
