// libFuzzer's entry. FROSTLINE_FUZZ names the target; `./dev fuzz` sets it.

#include "tests/fuzz/targets/targets.h"

#include <QString>

#include <algorithm>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using frostline::test::FuzzTarget;
    static const std::string name = qEnvironmentVariable("FROSTLINE_FUZZ").toStdString();
    const std::span<const FuzzTarget> targets = frostline::test::fuzzTargets();
    const auto target = std::ranges::find(targets, name, &FuzzTarget::name);
    if (target == targets.end()) {
        qFatal("FROSTLINE_FUZZ names no target.");
    }
    target->run(std::string(data, data + size));
    return 0;
}
