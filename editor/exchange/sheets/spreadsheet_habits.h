#pragma once

#include <QString>

namespace frostline {

// What spreadsheets make of text, in the languages in which they are commonly used.

/// Such as `#REF!`, `#WERT!` or `Err:502`.
bool isSpreadsheetError(const QString& cell);

/// Whether one might take the text for a number, an amount of money, a date, a time or a truth
/// value, and so save something else. It must have ordinary digits, and no spaces round it.
bool looksLikeValue(const QString& text);

/// Whether `now` is what a save in a narrower encoding makes of `before`: the same, but for
/// question marks in place of letters outside ASCII.
bool hasLostLetters(const QString& before, const QString& now);

bool hasJapanese(const QString& text);

} // namespace frostline
