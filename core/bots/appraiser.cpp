#include "core/bots/appraiser.h"

#include "core/battle/battle_scene.h"
#include "core/battle/forecast.h"
#include "core/bots/battle_trials.h"
#include "core/bots/belongings.h"
#include "core/bots/dungeon_trials.h"
#include "core/bots/provisions.h"

namespace frostline {
namespace {

constexpr Worth deathWorth = -1'000'000 * hpWorth;

/// What a bot expects of a battle before it has played a round.
constexpr int usualRounds = 3;
/// A battle seldom lasts long enough for more of a status to matter.
constexpr int mostRoundsAhead = 6;

constexpr Worth percentOf(Worth worth, int percent) {
    return worth * percent / 100;
}

int hpOfFoes(const Battle& battle) {
    int hp = 0;
    for (const Foe& foe : battle.foes) {
        hp += foe.actor.hp;
    }
    return hp;
}

int costOf(const Pile& cards, const Ruleset& rules) {
    int cost = 0;
    for (const Card card : cards) {
        cost += rules.pages[card.page].design->cost;
    }
    return cost;
}

int blankedCards(const Piles& piles) {
    const auto blanked = [](const Pile& pile) {
        return static_cast<int>(std::ranges::count(pile, true, &Card::blanked));
    };
    return blanked(piles.draw) + blanked(piles.hand) + blanked(piles.played) +
           blanked(piles.discard);
}

int usualCostOfFourPages(const PlayerView& view) {
    int cost = 0;
    for (const PageId page : view.deck()) {
        cost += view.rules().pages[page].design->cost;
    }
    return std::max(4 * cost / std::max(static_cast<int>(view.deck().size()), 1), 1);
}

} // namespace

bool Appraisal::isFatal() const {
    return ending < deathWorth / 2;
}

Appraiser::Appraiser(const PlayerView& view, const BotSettings& settings, Experience& experience,
                     RandomStream& chance)
    : view_(view), settings_(settings), experience_(experience), chance_(chance) {
    setPrices();
}

void Appraiser::observe(const Position& now) {
    Experience& known = experience_;
    const Battle& battle = now.battle;
    if (known.wave == battle.wave && known.round == battle.round) {
        return;
    }
    if (known.wave == battle.wave) {
        known.pace.add(hpWorth * (known.foesHp - hpOfFoes(battle)));
    } else {
        known.foes.clear();
        for (const Foe& foe : battle.foes) {
            if (foe.summoned == 0 || known.foes.empty()) {
                known.foes.push_back(foe.enemy);
            }
        }
        known.deferred.clear();
        known.inkPerRound = usualCostOfFourPages(view_);
    }
    known.threat.add(hpWorth * forecastHpLoss(rules(), now.hero, battle));
    known.wave = battle.wave;
    known.round = battle.round;
    known.foesHp = hpOfFoes(battle);
    setPrices();
    tryCountersIfDue(*this);
}

// Harm to the enemies is worth the rounds that it saves, so the prices suit a design of any scale.
void Appraiser::setPrices() {
    const Worth foesHp = hpWorth * std::max(experience_.foesHp, 1);
    const Worth pace = std::max(experience_.pace.valueOr(foesHp / usualRounds), hpWorth);
    threat_ = std::max(experience_.threat.valueOr(hpWorth * view_.player().maxHp / 8), hpWorth);
    foeHpWorth_ = std::max<Worth>(threat_ / 2 * hpWorth / pace, 1);
    inkWorth_ = threat_ * 2 / 5 / experience_.inkPerRound;
    iceWorth_ = settings_.ignores(GameSystem::Ice) ? 0 : percentOf(threat_, 20);
    killWorth_ = percentOf(threat_, 30);
    roundsLeft_ =
        static_cast<int>(std::clamp<Worth>((foesHp + pace / 2) / pace, 1, mostRoundsAhead));
    // A page's effects are about a fifth of a round's work, each time that it is drawn.
    const int deckSize = std::max(static_cast<int>(view_.deck().size()), 1);
    blankCost_ =
        threat_ / 5 * roundsLeft_ * std::min(rules().project.battle.handSize, deckSize) / deckSize;
}

template <class Act>
void Appraiser::inScene(Position& position, Act act) {
    BattleScene scene(rules(), position.hero, position.battle, log_);
    if (settings_.ignores(GameSystem::Crossings)) {
        scene.overlookCrossings();
    }
    const int foesHp = hpOfFoes(position.battle);
    act(scene);
    if (!scene.deferredEffects().empty()) {
        position.gainedInRun += worthOf(benefitOf(*this, scene.deferredEffects()));
    }
    // What a wound or a death brings must be faced sooner or later, so it is no reason to hold
    // back.
    if (scene.newcomers() > 0 && scene.hpTakenFromEnemies() > 0) {
        const Worth brought = hpOfFoes(position.battle) - (foesHp - scene.hpTakenFromEnemies());
        position.gainedInRun +=
            foeHpWorth_ * std::max<Worth>(brought, 0) + killWorth_ * scene.newcomers();
    }
}

void Appraiser::begin(Position& position) {
    inScene(position, [&](BattleScene& scene) { scene.begin(view_.deck()); });
}

void Appraiser::play(Position& position, const Swap& swap) {
    inScene(position, [&](BattleScene& scene) { scene.carryOut(swap); });
}

void Appraiser::play(Position& position, const PlayPage& page) {
    inScene(position, [&](BattleScene& scene) { scene.carryOut(page); });
}

void Appraiser::play(Position& position, EndRound end) {
    inScene(position, [&](BattleScene& scene) { scene.carryOut(end); });
}

void Appraiser::play(Position& position, const Clearing& clearing, int target) {
    --position.battle.swapsLeft;
    inScene(position, [&](BattleScene& scene) { scene.reward(clearing, target); });
}

void Appraiser::play(Position& position, const ItemRules& item, int target) {
    inScene(position, [&](BattleScene& scene) { scene.useItem(item.effects, target); });
}

void Appraiser::playExpiry(Position& position, HazardId hazard) {
    inScene(position, [&](BattleScene& scene) { scene.setOff(hazard); });
}

Appraisal Appraiser::appraise(Position&& position) {
    ++positionsSeen_;
    const Actor& player = position.hero.actor;
    if (!player.isAlive()) {
        return {2 * deathWorth};
    }
    const Worth promise = promiseOf(position);
    const Worth cover = hpWorth * (player.hp + player.block);
    inScene(position, [](BattleScene& scene) { scene.rehearseEnemies(); });
    if (player.isAlive()) {
        return {worthOf(position), promise};
    }
    // Of two ways to die, the nearer to surviving may be a step on the way out.
    Worth shortfall = 0;
    for (const Foe& foe : position.battle.foes) {
        shortfall += threat_ * std::ssize(foe.row);
    }
    return {deathWorth + worthOf(position) + cover - shortfall, promise};
}

Worth Appraiser::worthOf(const Position& position) {
    const Battle& battle = position.battle;
    Worth worth = position.gainedInRun + hpWorth * position.hero.actor.hp +
                  worthOfStatuses(position.hero.actor, false) + inkWorth_ / 4 * battle.ink -
                  iceWorth() * position.hero.board.ice().cellCount();
    if (!position.hero.board.hazards().empty()) {
        worth += worthOfHazards(position.hero.board.hazards());
    }
    for (std::size_t counter = 0; counter < experience_.counters.size(); ++counter) {
        worth += experience_.counters[counter] * position.hero.counters[counter];
    }
    for (const Foe& foe : battle.foes) {
        if (foe.actor.isAlive()) {
            // No status is as good as the enemy's death.
            const Worth life = foeHpWorth_ * foe.actor.hp;
            worth -= killWorth_ + life - std::min(worthOfStatuses(foe.actor, true), life);
        }
    }
    return battle.firstLivingSlot() ? worth - blankCost_ * blankedCards(battle.piles) : worth;
}

Worth Appraiser::worthOf(const Benefit& benefit) const {
    return benefit.belongings + hpWorth * benefit.hp +
           foodWorth(view_, experience_) * benefit.food + iceWorth() * benefit.thawedCells +
           percentOf(threat_, 30) * benefit.identifiedItems +
           percentOf(threat_ / 2, benefit.revealedPercent);
}

// The longer its countdown and the thinner it is, the likelier it is to be cleared in time anyway.
Worth Appraiser::worthOfHazards(const CoverSheet& hazards) {
    Worth cost = 0;
    for (const CoverSheet::Patch& patch : hazards.patches()) {
        if (patch.grip.blocksSwap || patch.grip.blocksMatch) {
            cost += percentOf(threat_, 5) * std::min<int>(patch.layers, 3);
        }
        if (patch.countdown > 0) {
            cost += costOfExpiry(*this, *patch.hazard) * (patch.layers + 1) /
                    (patch.layers + patch.countdown + 1);
        }
    }
    return -cost;
}

Worth Appraiser::worthOfStatuses(const Actor& actor, bool isFoe) {
    Worth worth = 0;
    for (const auto [status, turns] : actor.statuses) {
        const int inBattle = std::min(turns, roundsLeft_ - 1);
        worth += worthPerRound(*this, status, isFoe) * inBattle;
        if (!isFoe && turns > inBattle) {
            worth += worthAfterBattle(*this, status) * std::min(turns - inBattle, lingeringTurns);
        }
    }
    return worth;
}

Worth Appraiser::promiseOf(const Position& position) {
    const Battle& battle = position.battle;
    if (!battle.firstLivingSlot()) {
        return threat_;
    }
    const int usableInk = std::min(battle.ink, costOf(battle.piles.hand, rules()));
    Worth promise = inkWorth_ * usableInk + swapWorth() * battle.swapsLeft +
                    threat_ / 128 * std::ssize(battle.piles.hand);
    // A status that helps this round's pages should come before them.
    const auto addStatuses = [&](const Actor& actor, bool isFoe) {
        for (const ActiveStatus& active : actor.statuses) {
            const Worth perRound = std::max<Worth>(worthPerRound(*this, active.status, isFoe), 0);
            promise += perRound * usableInk / std::max(experience_.inkPerRound, usableInk);
        }
    };
    addStatuses(position.hero.actor, false);
    for (const Foe& foe : battle.foes) {
        addStatuses(foe.actor, true);
    }
    return promise;
}

} // namespace frostline
