#pragma once

#include "core/run/game.h"

#include <QImage>

namespace frostline {

/// The first ammunition in the pack.
std::optional<ItemId> firstAmmunition(const Game& game);

/// The choice of a monster to use an item on in the dungeon, among those that the game accepts.
class Aim {
public:
    /// At the nearest monster. Nothing if there is none to choose, or if the item, as far as the
    /// player knows it, is not aimed at one.
    static std::optional<Aim> with(const Game& game, ItemId item);

    ItemId item() const { return item_; }
    Point cell() const { return marks_.front().cell; }
    UseItem command() const { return {item_, marks_.front().monster}; }
    /// The cells in range and sight, and the monsters on them, as a map's overlay.
    QImage overlay(const Game& game) const;

    /// Goes through the targets from the nearest, and wraps round.
    void next();
    void previous();
    /// Whether there is a monster to choose in the cell.
    bool turnTo(Point cell);

private:
    struct Mark {
        int monster = 0;
        Point cell;
    };

    explicit Aim(ItemId item) : item_(item) {}

    ItemId item_;
    /// The chosen one is at the front.
    std::vector<Mark> marks_;
};

} // namespace frostline
