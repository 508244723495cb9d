#pragma once

#include "core/base/decimal.h"
#include "core/base/named_enum.h"
#include "core/content/goal.h"

#include <bitset>
#include <vector>

namespace frostline {

/// Rises whenever a bot would choose otherwise, and the lab's figures move with it.
inline constexpr int botsVersion = 2;

/// A part of the game that a bot can be made to ignore, to measure how much it matters.
enum class GameSystem { Crossings, Ice, Gems, Items };
std::span<const EnumName> namesOf(GameSystem);

/// Who plays.
struct BotSettings {
    BotKind kind;
    /// The chance that a move in battle, or an answer to an offer, is the bot's own choice.
    /// Otherwise it is a random one.
    Chance skill = Chance::whole(1);
    /// By GameSystem.
    std::bitset<4> ignored;

    // NOLINTNEXTLINE(google-explicit-constructor): a kind alone is that bot at its best.
    BotSettings(BotKind botKind = BotKind::Greedy) : kind(botKind) {}

    bool ignores(GameSystem system) const { return ignored[static_cast<std::size_t>(system)]; }

    void ignore(GameSystem system) { ignored.set(static_cast<std::size_t>(system)); }
    std::vector<GameSystem> ignoredSystems() const;

    friend bool operator==(const BotSettings&, const BotSettings&) = default;
};

} // namespace frostline
