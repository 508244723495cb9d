#pragma once

#include "core/lab/typical_start.h"

#include <QStringList>

namespace frostline {

/// "Kit: 52 HP, deck of 12, wave 3."
QString kitSentence(const Project& project, const TypicalStart& typical);
/// A sentence on the runs that the kit is typical of.
QString kitOrigin(const TypicalStart& typical);
/// A line each for the weapon, the armour and the deck.
QStringList kitContents(const Project& project, const TypicalStart& typical);

} // namespace frostline
