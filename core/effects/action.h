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
    Teleport,
    Become,
    Summon,
    Hazard,
    Clear,
    Gain,
    Spend,
    Offer,
    Learn,
    Forget,
    Give
};
std::span<const EnumName> namesOf(Action);

enum class Target : std::uint8_t { Self, Foe, All, Crossed, Allies };
std::span<const EnumName> namesOf(Target);

/// What an action changes. That decides where it works, and which file has its `rule`.
enum class Domain {
    /// The HP, block or statuses of whoever it is aimed at: `core/combat/scene.cpp`.
    Actors,
    /// The owner's side, in battle or not: its counters, forms and summons.
    /// `core/combat/scene_sides.cpp`.
    Side,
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
enum class UsableBy { Player, Enemy, Anyone };

/// The id that follows an action's word.
struct Naming {
    /// The top-level table that it is from; empty if the action takes none.
    std::string_view table;
    bool isOptional = false;
};

struct ActionInfo {
    /// The word in effect text, and what it means.
    EnumName name;
    Domain domain = Domain::Actors;
    UsableBy usableBy = UsableBy::Player;
    Argument amount = Argument::Optional;
    Naming names{};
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
                {},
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
                {"statuses"}};
    case Action::Cure:
        return {{"cure", FROSTLINE_TR("Remove one status, or all harmful ones")},
                Actors,
                Anyone,
                None,
                {"statuses", true}};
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
                {},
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
    case Action::Become:
        return {
            {"become", FROSTLINE_TR("Turn into another enemy")}, Side, Enemy, None, {"enemies"}};
    case Action::Summon:
        return {{"summon", FROSTLINE_TR("Call more enemies")}, Side, Enemy, Optional, {"enemies"}};
    case Action::Hazard:
        return {{"hazard", FROSTLINE_TR("Put a hazard on random cells")},
                Board,
                Anyone,
                Optional,
                {"hazards"}};
    case Action::Clear:
        return {{"clear", FROSTLINE_TR("Remove hazards, oldest first")},
                Board,
                Anyone,
                Optional,
                {"hazards"}};
    case Action::Gain:
        return {{"gain", FROSTLINE_TR("Add to a counter")}, Side, Player, Optional, {"counters"}};
    case Action::Spend:
        return {
            {"spend", FROSTLINE_TR("Take from a counter")}, Side, Player, Optional, {"counters"}};
    case Action::Offer:
        return {
            {"offer", FROSTLINE_TR("Offer the player a choice")}, Run, Player, None, {"choices"}};
    case Action::Learn:
        return {
            {"learn", FROSTLINE_TR("Add a page to the deck")}, Run, Player, Optional, {"pages"}};
    case Action::Forget:
        return {{"forget", FROSTLINE_TR("Have the player pick pages to lose")}, Run};
    case Action::Give:
        return {
            {"give", FROSTLINE_TR("Put an item in the pack")}, Run, Player, Optional, {"items"}};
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
