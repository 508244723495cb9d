#include "core/battle/battle.h"

namespace frostline {

std::optional<Refusal> refusalOfAiming(std::optional<int> target, const Battle& battle) {
    if (battle.commands >= maxCommandsPerRound) {
        return Refusal::TooManyCommands;
    }
    const bool isValid = !target || (*target >= 0 && *target < std::ssize(battle.foes) &&
                                     battle.foes[*target].actor.isAlive());
    return isValid ? std::nullopt : std::optional(Refusal::NoSuchTarget);
}

std::vector<EnemyId> Battle::enemies() const {
    std::vector<EnemyId> kinds(foes.size());
    std::ranges::transform(foes, kinds.begin(), &Foe::enemy);
    return kinds;
}

void Battle::addFoe(const Ruleset& rules, Seed seed, EnemyId enemy, const Actor& actor) {
    const int slot = static_cast<int>(foes.size());
    foes.push_back({.enemy = enemy,
                    .actor = actor,
                    .seat = {rules.enemies[enemy].design->seat.position},
                    .intentStream = RandomStream(seed, Purpose::Intents, wave, slot),
                    .seatStream = RandomStream(seed, Purpose::Seat, wave, slot)});
}

std::optional<Refusal> refusalOf(const Swap& swap, const Battle& battle, const Board& board) {
    if (const auto refusal = refusalOfAiming(swap.target, battle)) {
        return refusal;
    }
    // Ice comes first, so that an iced gem shakes whenever it is tried.
    const std::optional<Refusal> ofBoard = board.refusalOfSwap(swap.first, swap.second);
    return ofBoard != Refusal::Iced && battle.swapsLeft == 0 ? Refusal::NoSwapsLeft : ofBoard;
}

std::optional<Refusal> refusalOf(const PlayPage& play, const Battle& battle, const Ruleset& rules) {
    if (const auto refusal = refusalOfAiming(play.target, battle)) {
        return refusal;
    }
    if (std::ranges::count(battle.piles.hand, play.card.page, &Card::page) == 0) {
        return Refusal::NotInHand;
    }
    const bool isAffordable = battle.canPayFor(rules.pages[play.card.page]);
    return isAffordable ? std::nullopt : std::optional(Refusal::NotEnoughInk);
}

} // namespace frostline
