#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"

namespace frostline {

enum class BotKind { Random, Greedy, Planner, Expert };
std::span<const EnumName> namesOf(BotKind);

/// The bot that a goal is measured against: its own, or a BotKind.
enum class VersusBot { Same, Random, Greedy, Planner, Expert };
std::span<const EnumName> namesOf(VersusBot);

/// The part of the game that a goal's bot ignores: none, or a GameSystem.
enum class Ignored { Nothing, Crossings, Ice, Gems, Items };
std::span<const EnumName> namesOf(Ignored);

/// How the runs that a goal is measured against differ from its own.
struct Versus {
    VersusBot bot = VersusBot::Same;
    Ignored ignore = Ignored::Nothing;
    /// An assignment as `--set` takes it, or empty.
    std::string set;
};

/// A band in which a figure of the lab should lie. It has no effect on play.
struct Goal : Entity {
    /// A band that reaches this far is open at that end.
    static constexpr int farthest = 1'000'000;

    /// A figure's key. `page_use.*` and `survival.2..5` stand for each of several.
    std::string figure = "win_rate";
    Decimal low = Decimal::whole(-farthest);
    Decimal high = Decimal::whole(farthest);
    BotKind bot = BotKind::Greedy;
    Chance skill = Chance::whole(1);
    Ignored ignore = Ignored::Nothing;
    int depth = 1;
    /// The enemy or encounter of single fights; empty for whole runs.
    std::string enemy;
    bool typical = false;
    /// With it, the band is on the goal's own figure less that of these other runs.
    std::optional<Versus> versus;
};

} // namespace frostline
