#include "core/lab/run_cache.h"

namespace frostline {
namespace {

/// Roughly: each checkpoint has a ledger, which is no longer than the last.
std::size_t bytesOf(const RunTrace& trace) {
    const RunLedger& ledger = trace.run.ledger;
    const std::size_t ofLedger =
        std::span(ledger.battles).size_bytes() + std::span(ledger.enemies).size_bytes() +
        std::span(ledger.pages).size_bytes() + std::span(ledger.items).size_bytes();
    return (trace.stages.size() + 1) * (sizeof(RunTrace::Checkpoint) + ofLedger);
}

} // namespace

std::shared_ptr<const RunCache::Entry> RunCache::playAndKeep(const Start& start, Seed seed,
                                                             const BotSettings& bot) {
    std::unique_lock lock(mutex_);
    const auto found = entries_.find(seed);
    const std::shared_ptr<const Entry> earlier = found != entries_.end() ? found->second : nullptr;
    lock.unlock();
    auto entry = std::make_shared<const Entry>(
        Entry{start.options(), bot, playAfter(earlier.get(), start, seed, bot)});
    if (keepsRuns_ && !(earlier && earlier->trace.run.rules == start.sharedRules() &&
                        earlier->bot == bot && earlier->options == start.options())) {
        keep(seed, *entry);
    }
    return entry;
}

RunTrace RunCache::playAfter(const Entry* earlier, const Start& start, Seed seed,
                             const BotSettings& bot) {
    if (earlier == nullptr || earlier->bot != bot || earlier->options != start.options()) {
        return traceRun(start, seed, bot);
    }
    const auto change = changeBetween(earlier->trace.run.rules, start.sharedRules());
    return traceRun(start, seed, bot, Precedent{earlier->trace, *change});
}

std::shared_ptr<const DesignChange>
RunCache::changeBetween(const std::shared_ptr<const Ruleset>& before,
                        const std::shared_ptr<const Ruleset>& after) {
    const std::scoped_lock lock(mutex_);
    for (const KnownChange& known : changes_) {
        if (known.after.lock() == after && known.before.lock() == before) {
            return known.change;
        }
    }
    std::erase_if(changes_, [](const KnownChange& known) {
        return known.before.expired() || known.after.expired();
    });
    changes_.push_back({before, after, std::make_shared<const DesignChange>(*before, *after)});
    return changes_.back().change;
}

// A floor takes as much memory as a checkpoint, and far less time to make again.
void RunCache::keep(Seed seed, Entry entry) {
    for (RunTrace::Stage& stage : entry.trace.stages) {
        stage.floor.reset();
    }
    const std::scoped_lock lock(mutex_);
    if (const auto old = entries_.extract(seed)) {
        room_ += bytesOf(old.mapped()->trace);
    }
    if (const std::size_t bytes = bytesOf(entry.trace); bytes <= room_) {
        room_ -= bytes;
        entries_[seed] = std::make_shared<const Entry>(std::move(entry));
    }
}

} // namespace frostline
