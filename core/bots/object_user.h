#pragma once

#include "core/bots/appraiser.h"
#include "core/bots/explorer.h"

namespace frostline {

/// A bot's dealings with the objects that it knows of on one floor: which to go to, and which to
/// walk round. It finds out by trying each kind.
class ObjectUser {
public:
    /// Notes those that have come into view or been spent, and whether the player has just stepped
    /// on one. True if `judge` is due.
    bool look(const PlayerView& view);
    void judge(Appraiser& appraiser);

    /// The cells of those that it would rather not step on.
    std::vector<Point> traps() const;
    bool knowsAny() const { return !known_.empty(); }
    /// Goes to and uses one that helps, or a lever that does no harm.
    std::optional<Command> next(const PlayerView& view, bool mayDetour);
    /// For when there is no other way on: goes to any lever, over traps if need be.
    std::optional<Command> pullAnyLever(const PlayerView& view, Explorer& explorer);

private:
    struct Known {
        ObjectId object;
        Point cell;
        const Object* design = nullptr;
        Worth worth = 0;
        int uses = 0;

        bool isUnpulledLever() const { return design->opens != LockLetter::None && uses == 0; }
    };

    Command use(Known& known);

    std::vector<Known> known_;
    /// What the worths were judged at; the wave is 0 when they are out of date.
    int wave_ = 0;
    int hp_ = 0;
};

} // namespace frostline
