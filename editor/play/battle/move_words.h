#pragma once

#include "core/battle/forecast.h"

#include <QCoreApplication>

namespace frostline {

/// Says what a move in battle would do, as plain text.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    /// All three must outlive it.
    MoveWords(const Ruleset& rules, const Hero& hero, const Battle& battle)
        : rules_(rules), hero_(hero), battle_(battle) {}

    QString ofPage(const QString& name, const PagePreview& preview) const;
    /// The first match of each swap that the gem can make. Empty if it can make none.
    QString ofSwaps(Point cell, std::optional<int> target) const;
    /// Empty unless ice takes some of a round's ink.
    QString ofInkLostToIce() const;

private:
    /// A few words for each kind of thing that happens, with its amounts added up.
    QStringList outcomeOf(std::span<const LoggedEvent> events) const;

    const Ruleset& rules_;
    const Hero& hero_;
    const Battle& battle_;
};

} // namespace frostline
