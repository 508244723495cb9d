#pragma once

#include "core/base/named_enum.h"

#include <boost/mp11/algorithm.hpp>

#include <array>
#include <cstdint>

namespace frostline {

enum class Action : std::uint8_t {
    Damage,
    LoseHp,
    Heal,
    Block,
    Status,
    Cure,
    Ink,
    Draw,
    Swaps,
    Strike,
    Blank,
    Freeze,
    Melt,
    Feed,
    Identify,
    Reveal,
    Teleport
};
std::span<const EnumName> namesOf(Action);

enum class Target : std::uint8_t { Self, Foe, All, Crossed };
std::span<const EnumName> namesOf(Target);

/// What an action changes. That decides where it works, and which file has its `rule`.
enum class Domain {
    /// The HP, block or statuses of whoever it is aimed at: `core/combat/scene.cpp`.
    Actors,
    /// It does nothing outside a battle: `core/battle/battle_effects.cpp`.
    Battle,
    /// `core/battle/board.cpp`
    Board,
    /// In battle it waits for the command's end: `core/run/run_actions.cpp`.
    Run,
    /// It does nothing in battle: `core/run/dungeon_effects.cpp`.
    Floor
};

/// An optional amount is 1 unless given.
enum class Argument { None, Optional, Required };
enum class UsableBy { Player, Anyone };

struct ActionInfo {
    /// The word in effect text, and what it means.
    EnumName name;
    Domain domain = Domain::Actors;
    UsableBy usableBy = UsableBy::Player;
    Argument amount = Argument::Optional;
    Argument status = Argument::None;
    /// Where it goes without a `to`.
    Target target = Target::Self;
};

/// The table of actions. It is a switch so that the compiler names an action that has no row.
constexpr ActionInfo describeAction(Action action) {
    using enum Argument;
    using enum Domain;
    using enum UsableBy;
    switch (action) {
    case Action::Damage:
        return {{"damage", FROSTLINE_TR("Deal damage, less defence and block")},
                Actors,
                Anyone,
                Required,
                None,
                Target::Foe};
    case Action::LoseHp:
        return {{"lose_hp", FROSTLINE_TR("Take HP, whatever the defence and block")},
                Actors,
                Anyone,
                Required};
    case Action::Heal:
        return {{"heal", FROSTLINE_TR("Restore HP")}, Actors, Anyone, Required};
    case Action::Block:
        return {
            {"block", FROSTLINE_TR("Gain block, which absorbs damage")}, Actors, Anyone, Required};
    case Action::Status:
        return {{"status", FROSTLINE_TR("Give a status for a number of turns")},
                Actors,
                Anyone,
                Optional,
                Required};
    case Action::Cure:
        return {{"cure", FROSTLINE_TR("Remove one status, or all harmful ones")},
                Actors,
                Anyone,
                None,
                Optional};
    case Action::Ink:
        return {{"ink", FROSTLINE_TR("Gain ink")}, Battle};
    case Action::Draw:
        return {{"draw", FROSTLINE_TR("Draw pages")}, Battle};
    case Action::Swaps:
        return {{"swaps", FROSTLINE_TR("Gain swaps for this round")}, Battle};
    case Action::Strike:
        return {{"strike", FROSTLINE_TR("Strike Intents from the front of a row")},
                Battle,
                Player,
                Optional,
                None,
                Target::Foe};
    case Action::Blank:
        return {
            {"blank", FROSTLINE_TR("Blank random pages until the battle ends")}, Battle, Anyone};
    case Action::Freeze:
        return {{"freeze", FROSTLINE_TR("Put ice on random cells")}, Board, Anyone};
    case Action::Melt:
        return {{"melt", FROSTLINE_TR("Melt layers of ice, oldest first")}, Board, Anyone};
    case Action::Feed:
        return {{"feed", FROSTLINE_TR("Restore food")}, Run, Player, Required};
    case Action::Identify:
        return {{"identify", FROSTLINE_TR("Identify carried items")}, Run};
    case Action::Reveal:
        return {{"reveal", FROSTLINE_TR("Map the whole floor")}, Run, Player, None};
    case Action::Teleport:
        return {{"teleport", FROSTLINE_TR("Move to a random reachable cell")}, Floor, Player, None};
    }
    return {};
}

inline constexpr std::size_t actionCount = [] {
    std::size_t count = 0;
    while (!describeAction(static_cast<Action>(count)).name.key.empty()) {
        ++count;
    }
    return count;
}();

inline constexpr auto actionInfos = [] {
    std::array<ActionInfo, actionCount> infos{};
    for (std::size_t index = 0; index < actionCount; ++index) {
        infos[index] = describeAction(static_cast<Action>(index));
    }
    return infos;
}();

constexpr const ActionInfo& infoOf(Action action) {
    return actionInfos[static_cast<std::size_t>(action)];
}

/// Calls `perform<action>()` if the action is of this domain. It is compiled for each of the
/// domain's actions, so one that has no rule is a compile error.
template <Domain domain, class Perform>
void ifInDomain(Action action, Perform perform) {
    boost::mp11::mp_with_index<actionCount>(static_cast<std::size_t>(action), [&](auto index) {
        constexpr auto known = static_cast<Action>(decltype(index)::value);
        if constexpr (infoOf(known).domain == domain) {
            perform.template operator()<known>();
        }
    });
}

} // namespace frostline
