#include "widgets/charts/bins.h"

#include "core/base/arithmetic.h"

#include <initializer_list>

namespace frostline {

Bins Bins::covering(std::int64_t low, std::int64_t high, int most) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t width : {power, 2 * power, 5 * power}) {
            const std::int64_t first = divideDown(low, width) * width;
            if (const std::int64_t count = (high - first) / width + 1; count <= most) {
                return {first, width, static_cast<int>(count)};
            }
        }
    }
}

} // namespace frostline
