#include "editor/play/battle/shown_battle.h"

#include <bit>

namespace frostline {
namespace {

/// A visitor of events.
class Follower {
public:
    Follower(ShownBattle& shown, Moment moment, const Game& after)
        : shown_(shown), battle_(shown.battle), player_(shown.player), moment_(moment),
          after_(after) {}

    void operator()(const event::BattleStarted& started) {
        const Ruleset& rules = after_.rules();
        player_ = after_.state().hero.actor;
        player_.block = 0;
        shown_.equipment = after_.state().hero.equipment;
        shown_.ice = after_.state().hero.board.ice().cells();
        battle_ = {.depth = moment_.depth,
                   .wave = moment_.wave,
                   .marker = startingMarker(rules.project.battle.lineLength),
                   .swapsLeft = rules.project.battle.swaps};
        for (const PageId page : after_.state().deck) {
            battle_.piles.draw.push_back({page});
        }
        for (const EnemyId enemy : started.enemies) {
            Actor actor = Actor::from(*rules.enemies[enemy].design);
            if (const Battle* later = sameBattleAfter()) {
                // An enemy that a trait kills at once has no omen.
                const Foe& foe = later->foes[battle_.foes.size()];
                actor = foe.actor;
                actor.hp = foe.omen.hp > 0 ? foe.omen.hp : actor.maxHp;
                actor.block = 0;
            }
            battle_.addFoe(rules, {}, enemy, actor);
        }
    }

    void operator()(const event::RoundStarted&) {
        battle_.round = moment_.round;
        // Round 1 keeps what traits have just given, and block from the dungeon, of which no event
        // tells.
        if (battle_.round == 1) {
            player_.block = after_.state().hero.actor.block;
            return;
        }
        battle_.swapsLeft = after_.rules().project.battle.swaps;
        battle_.piles.discardRound();
        player_.block = 0;
        countDownStatuses(player_);
        for (Foe& foe : battle_.foes) {
            countDownStatuses(foe.actor);
        }
    }

    void operator()(const event::StatusGained& gained) {
        actor(gained.who).setStatus(gained.status, gained.turns, after_.rules());
    }

    void operator()(const event::StatusEnded& ended) {
        actor(ended.who).setStatus(ended.status, 0, after_.rules());
    }

    void operator()(const event::EquipmentChanged& changed) {
        const Ruleset& rules = after_.rules();
        player_.addToBase(rules.items[changed.item].design->modifiers, changed.equipped ? 1 : -1,
                          rules);
        shown_.equipment = after_.state().hero.equipment;
    }

    void operator()(const event::IceMelted& melted) {
        if (melted.layers == 0) {
            shown_.ice &= ~maskOf(melted.cell);
        }
    }

    void operator()(const event::Omen& omen) {
        Foe& foe = battle_.foes[omen.who.number];
        foe.seat.position = omen.seat;
        if (const Battle* later = sameBattleAfter()) {
            foe.row.assign(omen.intents.begin(), omen.intents.end());
            foe.omen = later->foes[omen.who.number].omen;
            foe.actor.block = later->foes[omen.who.number].actor.block;
        }
    }

    void operator()(const event::PagesDrawn& drawn) {
        Piles& piles = battle_.piles;
        const Battle* later = sameBattleAfter();
        for (const PageId page : drawn.pages) {
            if (piles.draw.empty()) {
                piles.draw.swap(piles.discard);
            }
            if (!piles.draw.empty()) {
                piles.draw.pop_back();
            }
            const std::size_t place = piles.hand.size();
            const bool isKnown = later && place < later->piles.hand.size();
            piles.hand.push_back({page, isKnown && later->piles.hand[place].blanked});
        }
    }

    void operator()(const event::PagePlayed& played) {
        const Card card{played.page, played.blanked};
        Pile& hand = battle_.piles.hand;
        if (const auto held = std::ranges::find(hand, card); held != hand.end()) {
            hand.erase(held);
        }
        battle_.piles.played.push_back(card);
        battle_.marker = played.to;
        battle_.ink = played.ink;
    }

    void operator()(const event::Damaged& damaged) {
        actor(damaged.who).hp = damaged.hp;
        actor(damaged.who).block = damaged.block;
    }

    void operator()(const event::Died& died) {
        if (!died.who.isPlayer()) {
            battle_.foes[died.who.number].row.clear();
        }
    }

    void operator()(const event::Healed& healed) { actor(healed.who).hp = healed.hp; }
    void operator()(const event::BlockGained& gained) { actor(gained.who).block = gained.block; }
    void operator()(const event::InkGained& gained) { battle_.ink = gained.ink; }
    void operator()(const event::SwapsGained& gained) { battle_.swapsLeft += gained.amount; }
    void operator()(const event::GemsSwapped&) { --battle_.swapsLeft; }
    void operator()(const event::IntentStruck& struck) { dropFrontIntent(struck.who); }
    void operator()(const event::IntentFired& fired) { dropFrontIntent(fired.who); }
    void operator()(const event::IceSpawned& spawned) { shown_.ice |= maskOf(spawned.cell); }
    void operator()(const event::PageLearned& learned) {
        battle_.piles.discard.push_back({learned.page});
    }
    void operator()(const auto&) {}

private:
    /// Null if the command went on to win this battle.
    const Battle* sameBattleAfter() const {
        const std::optional<Battle>& later = after_.state().battle;
        return later && later->wave == moment_.wave ? &*later : nullptr;
    }

    Actor& actor(const Who& who) {
        return who.isPlayer() ? player_ : battle_.foes[who.number].actor;
    }

    /// No event tells of a turn that passes, only of the last.
    static void countDownStatuses(Actor& bearer) {
        for (ActiveStatus& active : bearer.statuses) {
            active.turns = std::max(active.turns - 1, 1);
        }
    }

    void dropFrontIntent(const Who& who) {
        IntentRow& row = battle_.foes[who.number].row;
        if (!row.empty()) {
            row.erase(row.begin());
        }
    }

    ShownBattle& shown_;
    Battle& battle_;
    Actor& player_;
    Moment moment_;
    const Game& after_;
};

} // namespace

ShownBattle ShownBattle::of(const GameState& state) {
    return {*state.battle, state.hero.actor, state.hero.equipment, state.hero.board.ice().cells()};
}

KnownValues ShownBattle::knownValues() const {
    return {{Variable::Attack, player.attack},  {Variable::Hp, player.hp},
            {Variable::MaxHp, player.maxHp},    {Variable::Depth, battle.depth},
            {Variable::Wave, battle.wave},      {Variable::Round, std::max(battle.round, 1)},
            {Variable::Ice, std::popcount(ice)}};
}

void ShownBattle::follow(const LoggedEvent& logged, const Game& after) {
    std::visit(Follower(*this, logged.moment, after), logged.event);
}

} // namespace frostline
