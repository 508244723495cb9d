#pragma once

#include "core/battle/board.h"
#include "core/battle/intent_row.h"
#include "core/battle/line.h"
#include "core/battle/piles.h"
#include "core/combat/actor.h"

namespace frostline {

inline constexpr int maxFoes = 3;
inline constexpr int maxRounds = 100;
inline constexpr int maxCommandsPerRound = 100;

/// What the player brings to a battle and takes away from it.
struct Hero {
    Actor actor;
    Board board;
    RandomStream deckStream;
    RandomStream effectStream;
    Equipment equipment;
    Killer killer;
    Counters counters;
};

/// An enemy in a battle. Its slot is its place in `Battle::foes`, which it keeps when it dies,
/// until a summons needs it.
struct Foe {
    EnemyId enemy;
    Actor actor;
    SeatState seat;
    IntentRow row;
    EnemyView omen;
    RandomStream intentStream;
    RandomStream seatStream;
    /// The form whose pool the row is from.
    EnemyId drawnAs;
    /// As in `Who`.
    std::optional<EnemyId> met;
    /// 0 for one that opened the battle; otherwise which of its summonses it is, from 1.
    int summoned = 0;
    /// The latest form that the slot's first enemy has become, which outlasts that enemy.
    std::optional<EnemyId> lastFormOfFirst;

    /// The enemy that figures count it as.
    EnemyId counted() const { return met.value_or(enemy); }
    /// Tells its streams from those of every other foe of the battle.
    int streamKey(int slot) const { return summoned > 0 ? maxFoes + summoned : slot; }
};

/// The state of a battle: a plain value that bots and the forecast copy without allocating.
/// BattleScene holds its rules.
struct Battle {
    /// The run's, for the streams that begin in mid-battle.
    Seed seed;
    int depth = 1;
    int wave = 1;
    int round = 0;
    int marker = 0;
    int ink = 0;
    int swapsLeft = 0;
    /// Both count this round's.
    int crossings = 0;
    int commands = 0;
    /// A bit per slot: the seats that this round's latest page crossed.
    unsigned justCrossed = 0;
    /// Victory here is the battle's, not the run's.
    Outcome outcome = Outcome::Unfinished;
    boost::container::static_vector<Foe, maxFoes> foes;
    Piles piles;

    /// By slot.
    std::vector<EnemyId> enemies() const;
    boost::container::static_vector<int, maxFoes> livingSlots() const {
        boost::container::static_vector<int, maxFoes> living;
        for (int slot = 0; slot < std::ssize(foes); ++slot) {
            if (foes[slot].actor.isAlive()) {
                living.push_back(slot);
            }
        }
        return living;
    }
    /// The default target.
    std::optional<int> firstLivingSlot() const {
        for (int slot = 0; slot < std::ssize(foes); ++slot) {
            if (foes[slot].actor.isAlive()) {
                return slot;
            }
        }
        return std::nullopt;
    }
    /// What the actor knows of itself and of the line, with the seat of this slot.
    EnemyView viewOf(const Actor& actor, int slot) const {
        return {actor.attack, actor.hp, actor.maxHp, depth, wave, marker, foes[slot].seat.position};
    }
    bool canPayFor(const PageRules& page) const { return page.design->cost <= ink; }
    /// Seats an enemy that opens the battle, in the next slot.
    Foe& addFoe(const Ruleset& rules, EnemyId enemy, const Actor& actor);
    /// Seats a summoned one in a new slot, or else in the first of a dead one. Gives the slot;
    /// nothing if all are alive.
    std::optional<int> summon(const Ruleset& rules, EnemyId enemy);
};

// The commands of a battle. A target is an enemy's slot; by default, the first living enemy's.

struct Swap {
    Point first;
    Point second;
    std::optional<int> target;

    friend bool operator==(const Swap&, const Swap&) = default;
};

struct PlayPage {
    /// If the hand has the page only the other way, blanked or not, that copy is played.
    Card card;
    std::optional<int> target;

    friend bool operator==(const PlayPage&, const PlayPage&) = default;
};

struct EndRound {
    friend bool operator==(EndRound, EndRound) = default;
};

/// What every command that has a target must pass.
std::optional<Refusal> refusalOfAiming(std::optional<int> target, const Battle& battle);
std::optional<Refusal> refusalOf(const Swap& swap, const Battle& battle, const Board& board);
std::optional<Refusal> refusalOf(const PlayPage& play, const Battle& battle, const Ruleset& rules);

} // namespace frostline
