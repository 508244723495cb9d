#pragma once

#include "core/run/game.h"
#include "widgets/looks.h"

namespace frostline {

/// A line of a MenuScreen. All its text is plain.
struct MenuLine {
    Look look;
    QString name;
    /// A word or two at the end of the line.
    QString note;
    QString description;
    /// What choosing it does, and the word for that. Without one it is only there to be read.
    std::optional<Command> command;
    QString verb;
    /// Why the player may not want that.
    QString warning;
    Path definition;
};

struct MenuList {
    QString title;
    QString whenEmpty;
    std::vector<MenuLine> lines;
};

/// The pack, the deck and the player's statuses. A command to use an item has no target yet.
std::vector<MenuList> belongingsIn(const Game& game);

/// Every cheat, whether or not the game would accept it just now.
std::vector<MenuList> cheatsIn(const Game& game);

} // namespace frostline
