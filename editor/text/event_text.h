#pragma once

#include "core/combat/events.h"
#include "core/rules/ruleset.h"

#include <QString>

namespace frostline {

/// What a message means for the player, for colouring.
enum class Tone { Plain, Quiet, Heading, Good, Bad, Warning, Ice };

struct Message {
    /// Plain text: it quotes what users wrote.
    QString text;
    Tone tone = Tone::Plain;
};

/// The event in words, with its numbers. Nothing for an event that is not worth a line of the log,
/// or that the player cannot see. `foes` are those of the battle under way, by slot.
std::optional<Message> messageOf(const LoggedEvent& event, const Ruleset& rules,
                                 std::span<const EnemyId> foes = {});

/// By row and column, counted from 1 as players do.
QString boardCellName(Point cell);

/// Its name, with A, B or C if the battle has another of its kind.
QString foeName(const Ruleset& rules, std::span<const EnemyId> foes, int slot);

} // namespace frostline
