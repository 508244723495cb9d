#pragma once

#include "core/lab/run_trace.h"

#include <map>
#include <mutex>

namespace frostline {

/// Plays runs, and keeps some so that later versions of the design can reuse them. Results never
/// depend on what it holds. Threads may share it.
class RunCache {
public:
    /// A run as it was played.
    struct Entry {
        StartOptions options;
        BotSettings bot;
        RunTrace trace;
    };

    /// It keeps the latest run of each seed, of as many seeds as fit into about so many bytes.
    explicit RunCache(std::size_t mostBytes = std::size_t{64} << 20) : room_(mostBytes) {}

    bool keepsRuns() const { return keepsRuns_; }

    /// Reuses what it has of this seed, and keeps this run in its place.
    std::shared_ptr<const Entry> playAndKeep(const Start& start, Seed seed, const BotSettings& bot);
    /// Reuses `earlier`, which is of the same seed.
    RunTrace playAfter(const Entry* earlier, const Start& start, Seed seed, const BotSettings& bot);

private:
    /// It does not keep the versions alive.
    struct KnownChange {
        std::weak_ptr<const Ruleset> before;
        std::weak_ptr<const Ruleset> after;
        std::shared_ptr<const DesignChange> change;
    };

    std::shared_ptr<const DesignChange> changeBetween(const std::shared_ptr<const Ruleset>& before,
                                                      const std::shared_ptr<const Ruleset>& after);
    void keep(Seed seed, Entry entry);

    std::mutex mutex_;
    std::size_t room_;
    bool keepsRuns_ = room_ > 0;
    std::map<Seed, std::shared_ptr<const Entry>> entries_;
    std::vector<KnownChange> changes_;
};

} // namespace frostline
