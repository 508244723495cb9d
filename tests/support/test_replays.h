#pragma once

#include "core/replay/replay.h"

namespace frostline::test {

/// A greedy bot's run, or its first `most` commands.
Replay botReplay(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed,
                 const StartOptions& options = {}, int most = 100'000);

/// The text with one of its lines, counted from 1, replaced. The line feed is the caller's to give.
std::string withLine(const std::string& text, int number, const std::string& line);

} // namespace frostline::test
