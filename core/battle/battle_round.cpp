// The course of a round: BattleScene's commands. What effects do in it is in battle_effects.cpp.

#include "core/battle/battle_scene.h"
#include "core/battle/variables.h"

namespace frostline {

void BattleScene::begin(std::span<const PageId> deck) {
    battle_.marker = startingMarker(rules_.project.battle.lineLength);
    for (const PageId page : deck) {
        battle_.piles.draw.push_back({page});
    }
    hero_.deckStream.shuffle(battle_.piles.draw);

    log_.now().wave = battle_.wave;
    log_.now().round = 1;
    if (log_.listensFor<event::BattleStarted>()) {
        event::BattleStarted started{.marker = battle_.marker};
        for (const Foe& foe : battle_.foes) {
            started.enemies.push_back(foe.enemy);
            started.met.push_back(foe.counted());
        }
        log_.add(std::move(started));
    }
    resetSwaps();
    hero_.actor.spentTraits.clear();
    triggerAll(Trigger::BattleStart);
    admitSummonses();
    startRound();
    concludeIfDecided();
}

void BattleScene::startRound() {
    log_.now().round = ++battle_.round;
    log_.add(event::RoundStarted{});
    battle_.crossings = 0;
    battle_.commands = 0;
    battle_.justCrossed = 0;
    for (int slot = 0; slot < std::ssize(battle_.foes); ++slot) {
        if (battle_.foes[slot].actor.isAlive()) {
            showOmen(slot);
        }
    }

    // Round 1 keeps the block and swaps that traits have just given.
    if (battle_.round > 1) {
        expireBlock(ActorRef::player());
        resetSwaps();
    }
    run(rules_.eachRound, playerAimingAt({}));
    battle_.piles.drawCards(rules_.project.battle.handSize, hero_.deckStream, log_);
    triggerAll(Trigger::RoundStart);
}

void BattleScene::resetSwaps() {
    battle_.swapsLeft = rules_.project.battle.swaps;
    log_.addDetail(event::SwapsReset{battle_.swapsLeft});
}

/// The player first, then by slot.
void BattleScene::triggerAll(Trigger when) {
    if (!rules_.uses(when)) {
        return;
    }
    for (int index = ActorRef::player().index; index < std::ssize(battle_.foes); ++index) {
        trigger(when, sourceFor({index}));
    }
}

void BattleScene::showOmen(int slot) {
    const BattleSettings& settings = rules_.project.battle;
    Foe& foe = battle_.foes[slot];
    const EnemyRules& enemy = rules_.enemies[foe.enemy];

    foe.seat = movedSeat(enemy.design->seat, foe.seat, battle_.marker, settings.lineLength,
                         foe.seatStream);
    foe.omen = battle_.viewOf(foe.actor, slot);
    const int length = rowLength(enemy.design->intents->count, settings.escalation, battle_.round);
    foe.drawnAs = foe.enemy;
    foe.row = drawRow(enemy, length, foe.omen, foe.intentStream, [this, slot] {
        return RandomStream(battle_.seed, Purpose::Power, battle_.wave,
                            battle_.round * maxFoes + slot);
    });
    if (log_.listensFor<event::Omen>()) {
        event::Omen omen{who({slot}), foe.seat.position, battle_.marker};
        for (const auto [intent, roll] : foe.row) {
            omen.intents.push_back(intent);
            omen.powerRolls.push_back(roll);
        }
        log_.add(std::move(omen));
    }
}

void BattleScene::carryOut(const Swap& swap) {
    ++battle_.commands;
    --battle_.swapsLeft;
    hero_.board.swap(swap.first, swap.second, log_,
                     [&](const Clearing& clearing) { reward(clearing, swap.target); });
    concludeIfDecided();
}

void BattleScene::reward(const Clearing& clearing, std::optional<int> target) {
    gainInk(std::popcount(clearing.cells) * rules_.project.battle.inkPerGem);
    for (std::size_t kind = 0; kind < rules_.gems.size(); ++kind) {
        if (clearing.tiles[kind] > 0) {
            EffectSource source = playerAimingAt(target);
            source.tiles = clearing.tiles[kind];
            source.cascade = clearing.cascade;
            source.longest = clearing.longest[kind];
            run(rules_.gems[GemId(kind)].effects, source);
        }
    }
    answer(clearing.uncovered, target);
    admitSummonses();
}

void BattleScene::carryOut(const PlayPage& play) {
    ++battle_.commands;
    Pile& hand = battle_.piles.hand;
    auto held = std::ranges::find(hand, play.card);
    if (held == hand.end()) {
        held = std::ranges::find(hand, play.card.page, &Card::page);
    }
    const Card card = *held;
    hand.erase(held);
    battle_.piles.played.push_back(card);

    const PageRules& page = rules_.pages[card.page];
    const int from = battle_.marker;
    battle_.ink -= page.design->cost;
    battle_.marker = movedMarker(from, page.design->inscription, rules_.project.battle.lineLength);
    log_.add(event::PagePlayed{card.page, card.blanked, from, battle_.marker, battle_.ink});
    crossSeats(from, overlooksCrossings_ ? from : battle_.marker);
    if (!card.blanked && hero_.actor.isAlive()) {
        run(page.effects, playerAimingAt(play.target));
    }
    concludeIfDecided();
}

void BattleScene::crossSeats(int from, int to) {
    battle_.justCrossed = 0;
    for (int slot = 0; slot < std::ssize(battle_.foes); ++slot) {
        const Foe& foe = battle_.foes[slot];
        if (foe.actor.isAlive() && crosses(from, to, foe.seat.position)) {
            ++battle_.crossings;
            battle_.justCrossed |= 1U << slot;
            log_.add(event::SeatCrossed{who({slot})});
            strike({slot}, 1);
            trigger(Trigger::Crossed, sourceFor({slot}));
            trigger(Trigger::Crossed, playerAimingAt(slot));
        }
    }
}

void BattleScene::useItem(const Effects& effects, std::optional<int> target) {
    ++battle_.commands;
    run(effects, playerAimingAt(target));
    concludeIfDecided();
}

void BattleScene::carryOut(EndRound) {
    enemiesAct();
    battle_.piles.discardRound();
    log_.addDetail(event::RoundDiscarded{});
    if (!isDecided()) {
        if (battle_.round == maxRounds) {
            battle_.outcome = Outcome::Stalemate;
            return;
        }
        startRound();
    }
    concludeIfDecided();
}

void BattleScene::rehearseEnemies() {
    rehearsing_ = true;
    enemiesAct();
    rehearsing_ = false;
}

void BattleScene::enemiesAct() {
    iceAsEnemiesBegan_ = hero_.board.ice().cellCount();
    if (!hero_.board.hazards().empty()) {
        hazardsGoOff();
    }
    for (int slot = 0; slot < std::ssize(battle_.foes); ++slot) {
        Foe& foe = battle_.foes[slot];
        expireBlock({slot});
        if (foe.row.empty()) {
            continue;
        }
        const Variables atTheDraw = enemyVariables(foe.omen);
        while (!foe.row.empty() && !isDecided()) {
            const DrawnIntent intent = foe.row.front();
            foe.row.erase(foe.row.begin());
            fire(slot, intent, atTheDraw);
            admitSummonses();
        }
    }
    for (int index = ActorRef::player().index; index < std::ssize(battle_.foes); ++index) {
        if (!actorAt({index}).statuses.empty() && !isDecided()) {
            tickStatuses({index});
            admitSummonses();
        }
    }
    if (rules_.uses(Trigger::RoundEnd) && !isDecided()) {
        triggerAll(Trigger::RoundEnd);
        admitSummonses();
    }
    iceAsEnemiesBegan_.reset();
}

void BattleScene::setOff(HazardId hazard) {
    if (!isDecided()) {
        runAsThing(hazard, rules_.hazards[hazard].onExpire,
                   sourceFor({*battle_.firstLivingSlot()}));
        admitSummonses();
    }
}

void BattleScene::hazardsGoOff() {
    for (const HazardId hazard : hero_.board.countDown(log_)) {
        setOff(hazard);
    }
    if (!rehearsing_) {
        hero_.board.settle(log_);
    }
}

inline void BattleScene::fire(int slot, DrawnIntent intent, const Variables& atTheDraw) {
    const Foe& foe = battle_.foes[slot];
    const EnemyRules& form = rules_.enemies[foe.drawnAs];
    if (log_.listensFor<event::IntentFired>()) {
        log_.add(event::IntentFired{who({slot}), intent.id, foe.drawnAs});
    }
    const EffectSource source{{slot}, ActorRef::player()};
    PowerScale scaled(*form.design, intent.powerRoll);
    bool isAttack = false;
    for (const Effect& effect : form.intents[intent.id].effects) {
        const std::optional<int> amount = settle(effect, atTheDraw);
        if (!amount || !foe.actor.isAlive()) {
            continue;
        }
        isAttack = isAttack || (effect.action == Action::Damage && effect.target != Target::Allies);
        // A hit on the player is most of what bots rehearse, so it goes the short way.
        if (hitsFoes(effect) && hero_.actor.isAlive()) {
            damage({slot}, ActorRef::player(), scaled(effect, *amount));
        } else {
            perform(effect, scaled(effect, *amount), source);
        }
    }
    if (isAttack && !rehearsing_) {
        hero_.board.sufferAttack(rules_, battle_.depth, battle_.wave, log_);
    }
}

void BattleScene::concludeIfDecided() {
    admitSummonses();
    if (!hero_.actor.isAlive()) {
        battle_.outcome = Outcome::Death;
    } else if (isDecided()) {
        battle_.outcome = Outcome::Victory;
        expireBlock(ActorRef::player());
        log_.add(event::BattleWon{});
    }
}

} // namespace frostline
