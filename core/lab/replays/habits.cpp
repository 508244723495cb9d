#include "core/lab/replays/habits.h"

namespace frostline {
namespace {

constexpr std::size_t mostSlowest = 10;
constexpr int longestTenths = 6000;

DecisionKind decisionOf(const Command& command) {
    return std::holds_alternative<Swap>(command)       ? DecisionKind::Swap
           : std::holds_alternative<PlayPage>(command) ? DecisionKind::Page
           : std::holds_alternative<EndRound>(command) ? DecisionKind::EndOfRound
           : std::holds_alternative<UseItem>(command)  ? DecisionKind::Item
           : std::holds_alternative<Choose>(command)   ? DecisionKind::Choice
                                                       : DecisionKind::Step;
}

void keepIfSlow(std::vector<DecisionTimes::Slow>& slowest, DecisionTimes::Slow one) {
    slowest.insert(std::ranges::find_if(slowest,
                                        [&](const DecisionTimes::Slow& other) {
                                            return other.milliseconds < one.milliseconds;
                                        }),
                   one);
    slowest.resize(std::min(slowest.size(), mostSlowest));
}

} // namespace

std::span<const EnumName> namesOf(Footprint) {
    static constexpr EnumName names[] = {{"walked", FROSTLINE_TR("Walked")},
                                         {"backtracked", FROSTLINE_TR("Backtracked")},
                                         {"died", FROSTLINE_TR("Died there")}};
    return names;
}

std::span<const EnumName> namesOf(DecisionKind) {
    static constexpr EnumName names[] = {{"step", FROSTLINE_TR("A step or a journey")},
                                         {"swap", FROSTLINE_TR("A swap")},
                                         {"page", FROSTLINE_TR("Playing a page")},
                                         {"end_of_round", FROSTLINE_TR("Ending a round")},
                                         {"item", FROSTLINE_TR("Using an item")},
                                         {"choice", FROSTLINE_TR("Answering an offer")}};
    return names;
}

void addWalks(Walks& sum, const Walks& more) {
    for (const auto& [place, walks] : more) {
        PlaceWalks& all = sum.try_emplace(place, PlaceWalks{walks.terrain}).first->second;
        all.runs += walks.runs;
        for (std::size_t kind = 0; kind < all.cells.size(); ++kind) {
            for (const auto& [cell, prints] : walks.cells[kind]) {
                all.cells[kind]
                    .try_emplace(cell, PlaceWalks::Prints{0, prints.first})
                    .first->second.count += prints.count;
            }
        }
    }
}

void WalkKeeper::read(const Game& game) {
    const GameState& state = game.state();
    if (!state.floor) {
        return;
    }
    if (state.depth != depth_) {
        enterFloor(state);
    }
    if (const Point cell = state.floor->player; std::exchange(player_, cell) != cell) {
        note(Footprint::Walked, state);
        if (walked_.test(cell)) {
            note(Footprint::Backtracked, state);
        }
        walked_.set(cell);
    }
    if (state.isOver() && !state.hero.actor.isAlive()) {
        note(Footprint::Died, state);
    }
}

void WalkKeeper::enterFloor(const GameState& state) {
    const Ruleset& rules = start_.rules();
    const bool isFirst = std::exchange(depth_, state.depth) == 0;
    walked_ = BitGrid(state.floor->terrain.width(), state.floor->terrain.height());
    player_.reset();
    whole_.reset();
    vaultCells_.clear();
    // Nothing says how the floor of a stored state was made.
    if (isFirst && !start_.options().state.empty()) {
        return;
    }
    const std::optional<LevelId> tried = rules.levels.find(isFirst ? start_.options().level : "");
    if (const std::optional<LevelId> level = tried ? tried : rules.atDepth(depth_)->level) {
        whole_ = {{rules.levels[*level].id}, &rules.levels[*level].blueprint->terrain};
        return;
    }
    if (keepsSeed_) {
        whole_ = {{{}, state.seed.value, depth_}};
        walks_.try_emplace(whole_->place, PlaceWalks{state.floor->terrain, 1});
    }
    const Result<Layout> layout = layoutAt(rules, state.seed, depth_);
    for (const PlacedVault& placed : layout ? layout->vaults : std::vector<PlacedVault>()) {
        const Blueprint& vault = *rules.levels[*rules.levels.find(placed.id)].blueprint;
        vault.drawn.forEachCell([&](Point cell) {
            vaultCells_[placed.stamp(cell)] = {{placed.id}, &vault.terrain, cell};
        });
    }
}

void WalkKeeper::note(Footprint kind, const GameState& state) {
    if (whole_) {
        whole_->cell = *player_;
        note(kind, *whole_, state.commands);
    }
    if (const auto spot = vaultCells_.find(*player_); spot != vaultCells_.end()) {
        note(kind, spot->second, state.commands);
    }
}

void WalkKeeper::note(Footprint kind, const Spot& spot, int position) {
    if (!walks_.contains(spot.place)) {
        walks_[spot.place] = {*spot.terrain, 1};
    }
    auto& cells = walks_[spot.place].cells[static_cast<std::size_t>(kind)];
    ++cells.try_emplace(spot.cell, PlaceWalks::Prints{0, {run_, position}}).first->second.count;
}

void DecisionTimes::add(Slow one) {
    ++count;
    ++byTenths[std::min((one.milliseconds / 50 + 1) / 2, longestTenths)];
    keepIfSlow(slowest, one);
}

int DecisionTimes::percentile(int percent) const {
    std::int64_t soFar = 0;
    for (const auto& [tenths, decisions] : byTenths) {
        soFar += decisions;
        if (soFar * 100 >= count * percent) {
            return tenths;
        }
    }
    return 0;
}

void addTimings(Timings& sum, const Timings& more) {
    for (const auto& [decision, times] : more) {
        DecisionTimes& all = sum[decision];
        all.count += times.count;
        for (const auto& [tenths, decisions] : times.byTenths) {
            all.byTenths[tenths] += decisions;
        }
        for (const DecisionTimes::Slow& slow : times.slowest) {
            keepIfSlow(all.slowest, slow);
        }
    }
}

Timings timingsOf(const Replay& replay, int run) {
    Timings timings;
    for (int position = 0; position < replay.length(); ++position) {
        const RecordedCommand& given = replay.commands[position];
        if (given.milliseconds > 0 && !std::holds_alternative<Cheat>(given.command)) {
            timings[decisionOf(given.command)].add({given.milliseconds, {run, position}});
        }
    }
    return timings;
}

} // namespace frostline
