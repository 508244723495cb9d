#pragma once

#include <algorithm>
#include <sys/resource.h>

namespace frostline::test {

/// From now on, no file of this process or its children can grow past the size.
inline void limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

} // namespace frostline::test
