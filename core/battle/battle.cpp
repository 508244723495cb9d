#include "core/battle/battle.h"

namespace frostline {
namespace {

void seat(Foe& foe, int slot, const Ruleset& rules, const Battle& battle) {
    foe.seat = {rules.enemies[foe.enemy].design->seat.position};
    foe.intentStream =
        RandomStream(battle.seed, Purpose::Intents, battle.wave, foe.streamKey(slot));
    foe.seatStream = RandomStream(battle.seed, Purpose::Seat, battle.wave, foe.streamKey(slot));
    foe.drawnAs = foe.enemy;
}

} // namespace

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

Foe& Battle::addFoe(const Ruleset& rules, EnemyId enemy, const Actor& actor) {
    Foe foe{.enemy = enemy, .actor = actor};
    seat(foe, static_cast<int>(foes.size()), rules, *this);
    return foes.emplace_back(std::move(foe));
}

std::optional<int> Battle::summon(const Ruleset& rules, EnemyId enemy) {
    const int latest = std::ranges::max(foes, {}, &Foe::summoned).summoned;
    const auto place =
        foes.size() < maxFoes
            ? foes.emplace(foes.end())
            : std::ranges::find_if(foes, [](const Foe& foe) { return !foe.actor.isAlive(); });
    if (place == foes.end()) {
        return std::nullopt;
    }
    const int slot = static_cast<int>(place - foes.begin());
    *place = {.enemy = enemy,
              .actor = Actor::from(*rules.enemies[enemy].design),
              .summoned = latest + 1,
              .lastFormOfFirst = place->lastFormOfFirst};
    seat(*place, slot, rules, *this);
    justCrossed &= ~(1U << slot);
    return slot;
}

std::optional<Refusal> refusalOf(const Swap& swap, const Battle& battle, const Board& board) {
    if (const auto refusal = refusalOfAiming(swap.target, battle)) {
        return refusal;
    }
    // Ice comes first, so that an iced gem shakes whenever it is tried.
    const std::optional<Refusal> ofBoard = board.refusalOfSwap(swap.first, swap.second);
    return ofBoard != Refusal::Iced && ofBoard != Refusal::Held && battle.swapsLeft == 0
               ? Refusal::NoSwapsLeft
               : ofBoard;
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
