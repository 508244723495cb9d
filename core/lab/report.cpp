#include "core/lab/report.h"

namespace frostline {
namespace {

template <class IsMoreExtreme>
void keep(SeedValue seed, std::vector<SeedValue>& kept, IsMoreExtreme isMoreExtreme) {
    const auto precedes = [&](SeedValue a, SeedValue b) {
        return a.value == b.value ? a.seed < b.seed : isMoreExtreme(a.value, b.value);
    };
    if (kept.size() == Extremes::most) {
        if (!precedes(seed, kept.back())) {
            return;
        }
        kept.pop_back();
    }
    kept.insert(std::ranges::upper_bound(kept, seed, precedes), seed);
}

} // namespace

void Extremes::add(SeedValue seed) {
    keep(seed, highest, std::greater<>());
    keep(seed, lowest, std::less<>());
}

Extremes& Extremes::operator+=(const Extremes& other) {
    for (const SeedValue seed : other.highest) {
        keep(seed, highest, std::greater<>());
    }
    for (const SeedValue seed : other.lowest) {
        keep(seed, lowest, std::less<>());
    }
    return *this;
}

void Report::add(Seed seed, const Observations& observations) {
    ++runs;
    for (const auto& [figure, count] : observations) {
        Summary& summary = figures[figure];
        summary.tally.add(count);
        summary.seeds.add({seed, count.value()});
    }
}

Report& Report::operator+=(const Report& other) {
    runs += other.runs;
    for (const auto& [figure, summary] : other.figures) {
        Summary& sum = figures[figure];
        sum.tally += summary.tally;
        sum.seeds += summary.seeds;
    }
    return *this;
}

Summary Report::summary(const Figure& figure) const {
    const auto found = figures.find(figure);
    return found == figures.end() ? Summary() : found->second;
}

Tally Report::tally(const Figure& figure) const {
    const auto found = figures.find(figure);
    return found == figures.end() ? Tally() : found->second.tally;
}

std::optional<Estimate> Report::estimate(const Figure& figure) const {
    return tally(figure).estimate(figure.scale());
}

std::vector<Figure> Report::figuresOf(Measure measure) const {
    std::vector<Figure> found;
    for (auto entry = figures.lower_bound({measure});
         entry != figures.end() && entry->first.measure == measure; ++entry) {
        if (measure != Measure::DeathCause || entry->second.tally.amount > 0) {
            found.push_back(entry->first);
        }
    }
    return found;
}

} // namespace frostline
