#pragma once

#include <cstdlib>

namespace frostline::test {

/// How many random cases a property test tries. Under a sanitizer, which is ten times as slow, it
/// tries a tenth of them.
inline int trials(int usual) {
    return std::getenv("FROSTLINE_SANITIZED") != nullptr ? usual / 10 : usual;
}

} // namespace frostline::test
