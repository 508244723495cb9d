#pragma once

#include "core/base/named_enum.h"

namespace frostline {

/// Why a command was not accepted. Its label is a sentence for the player.
enum class Refusal {
    RunOver,
    InBattle,
    NotInBattle,
    Blocked,
    Locked,
    NotOnStairs,
    FloorFailed,
    TooManyCommands,
    NoSuchTarget,
    NotInHand,
    NotEnoughInk,
    NoSwapsLeft,
    NotSideBySide,
    Iced,
    NoMatch,
    Barred,
    NotCarried,
    OutOfRange,
    DeckFull,
    NoRoom,
    FaultyDesign,
    Held,
    Choosing,
    NotChoosing,
    NotOnOffer,
    MustChoose,
    CannotPay,
    ConditionFails,
    NothingToUse
};
std::span<const EnumName> namesOf(Refusal);

} // namespace frostline
