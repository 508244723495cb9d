#include "core/lab/run_ledger.h"

#include "core/run/state_description.h"

namespace frostline {

// Beginning may already have cost HP or frozen cells, so both start from the options.
LedgerKeeper::LedgerKeeper(const Start& start, const Game& game, Counting counting)
    : game_(&game), hp_(start.options().hp.value_or(game.rules().project.player.hp)),
      givers_(game.rules().statuses.size()) {
    const Ruleset& rules = game.rules();
    ledger_.enemies.resize(rules.enemies.size());
    ledger_.pages.resize(rules.pages.size());
    ledger_.items.resize(rules.items.size());
    ledger_.objectFirings.resize(rules.objects.size());
    ledger_.hazards.resize(rules.hazards.size());
    ledger_.options.resize(rules.options.size());
    for (const auto [item, count] : game.state().pack.stacks()) {
        ledger_.items[item.index()] = {.atStart = count,
                                       .worn = game.state().hero.equipment.holds(item)};
    }
    for (const Point cell : start.options().icedCells) {
        ice_ |= maskOf(cell);
    }
    ledger_.lowestHp = game.state().hero.actor.hp;
    if (!start.options().state.empty()) {
        takeUpState(readState(start.options().state, start.sharedRules())->state());
    }
    if (counting == Counting::WithCoverage) {
        coverage_.emplace(start, game);
    }
}

EventLog LedgerKeeper::makeLog(Counting counting) {
    EventLog log =
        EventLog::ignoring<event::Moved, event::MonsterSighted, event::Omen, event::GemsFell>();
    if (counting == Counting::WithCoverage) {
        log.listenFor<event::ConditionRead>();
    }
    return log;
}

RunLedger LedgerKeeper::ledger() const {
    RunLedger soFar = ledger_;
    if (coverage_) {
        soFar.exercised = coverage_->exercised();
    }
    return soFar;
}

/// A battle that is under way counts from its present round. One in round 0 opens with the run,
/// and so has its events in the log.
void LedgerKeeper::takeUpState(const GameState& state) {
    hp_ = state.hero.actor.hp;
    ice_ = state.hero.board.ice().cells();
    wave_ = state.wave;
    if (state.battle && state.battle->round > 0) {
        event::BattleStarted started;
        for (const Foe& foe : state.battle->foes) {
            started.met.push_back(foe.counted());
        }
        count(started);
        count(event::RoundStarted());
    } else if (state.offer) {
        count(event::ChoiceOffered{*state.offer});
    }
}

void LedgerKeeper::read(const Game& game, EventLog& log) {
    game_ = &game;
    culprit_.reset();
    for (const LoggedEvent& logged : log.events()) {
        wave_ = logged.moment.wave;
        std::visit([this](const auto& event) { count(event); }, logged.event);
    }
    if (coverage_) {
        coverage_->read(game, log.events());
    }
    log.clear();
    const GameState& state = game_->state();
    ledger_.lowestHp = std::min(ledger_.lowestHp, state.hero.actor.hp);
    ledger_.peakIce = std::max(ledger_.peakIce, state.hero.board.ice().cellCount());
    ledger_.longestBattle = std::max(ledger_.longestBattle, state.battle ? state.battle->round : 0);
    ledger_.hitCommandLimit =
        ledger_.hitCommandLimit || (state.battle && state.battle->commands >= maxCommandsPerRound);
}

void LedgerKeeper::setHp(int hp) {
    if (isInBattle_) {
        ledger_.battles.back().hpLost += hp_ - hp;
    }
    hp_ = hp;
}

void LedgerKeeper::count(const event::FloorEntered&) {
    ledger_.arrivals.push_back({game_->state().depth, hp_, game_->state().food});
    verminFought_.clear();
}

void LedgerKeeper::count(const event::Bumped& bump) {
    culprit_ = bump.attacker.counted();
    const Who& monster = bump.attacker.isPlayer() ? bump.defender : bump.attacker;
    if (game_->rules().enemies[*monster.enemy].isVermin() &&
        verminFought_.insert(monster.number).second) {
        ++ledger_.enemies[monster.counted()->index()].bumped;
    }
}

void LedgerKeeper::countDamageOfRound(const event::Damaged& hit) {
    std::int64_t& peak = hit.who.isPlayer() ? ledger_.peakDamageTaken : ledger_.peakDamageDealt;
    peak = std::max(peak, (hit.who.isPlayer() ? takenThisRound_ : dealtThisRound_) += hit.amount);
}

void LedgerKeeper::count(const event::Damaged& hit) {
    if (isInBattle_) {
        countDamageOfRound(hit);
    }
    if (!hit.who.isPlayer() || hit.hpLost == 0) {
        return;
    }
    setHp(hit.hp);
    const std::optional<EnemyId> enemy = hit.source.enemy ? hit.source.counted() : culprit_;
    if (!enemy) {
        return;
    }
    RunLedger::EnemyEntry& entry = ledger_.enemies[enemy->index()];
    entry.hpTaken += hit.hpLost;
    entry.killedPlayer = hit.hp == 0;
    // An enemy whose opening bump kills has been fought, though no battle opens.
    const bool struckFirst = hit.hp == 0 && hit.source.enemy && !isInBattle_ &&
                             !game_->rules().enemies[*hit.source.enemy].isVermin();
    entry.bumped += struckFirst ? 1 : 0;
}

void LedgerKeeper::count(const event::Healed& healing) {
    if (healing.who.isPlayer()) {
        setHp(healing.hp);
    }
}

void LedgerKeeper::count(const event::Died& death) {
    if (death.who.enemy) {
        ++ledger_.enemies[death.who.counted()->index()].slain;
    }
}

void LedgerKeeper::count(const event::StatusGained& gain) {
    if (gain.who.isPlayer()) {
        givers_[gain.status.index()] = culprit_;
    }
}

void LedgerKeeper::count(const event::StatusActed& act) {
    culprit_ = act.who.isPlayer() ? givers_[act.status.index()] : act.who.counted();
}

// The player's traits answer an Intent in its middle, and what follows is still that Intent's.
void LedgerKeeper::count(const event::TraitFired& trait) {
    culprit_ = trait.who.isPlayer() ? culprit_ : trait.who.counted();
}

void LedgerKeeper::count(const event::BattleStarted& battle) {
    isInBattle_ = true;
    dealtThisRound_ = takenThisRound_ = 0;
    culprit_.reset();
    ledger_.battles.push_back({.wave = wave_, .enemies = {battle.met.begin(), battle.met.end()}});
    for (const EnemyId enemy : battle.met) {
        ++ledger_.enemies[enemy.index()].battled;
    }
}

void LedgerKeeper::count(const event::RoundStarted&) {
    culprit_.reset();
    dealtThisRound_ = takenThisRound_ = 0;
    ++ledger_.battles.back().rounds;
    ledger_.battles.back().icedCells += std::popcount(ice_);
}

void LedgerKeeper::count(const event::PagesDrawn& draw) {
    for (const PageId page : draw.pages) {
        ++ledger_.pages[page.index()].drawn;
    }
}

void LedgerKeeper::count(const event::ItemTaken& taking) {
    ledger_.items[taking.item.id.index()].found += taking.count;
}

void LedgerKeeper::count(const event::EquipmentChanged& change) {
    ledger_.items[change.item.index()].worn = true;
}

void LedgerKeeper::count(const event::ChoiceOffered& offered) {
    for (const OptionId option : offered.offer.options) {
        ledger_.options[option.index()].offered += offered.isResumed ? 0 : 1;
    }
}

void LedgerKeeper::count(const event::OptionChosen& chosen) {
    if (chosen.option) {
        RunLedger::OptionEntry& entry = ledger_.options[chosen.option->index()];
        // A run from a state may take up a shop whose opening it never saw.
        entry.offered = std::max(entry.offered, ++entry.chosen);
    }
}

void LedgerKeeper::count(const event::IceSpawned& ice) {
    ice_ |= maskOf(ice.cell);
    if (isInBattle_) {
        ++ledger_.battles.back().iceSpawned;
    }
}

void LedgerKeeper::count(const event::IceMelted& ice) {
    if (ice.layers == 0) {
        ice_ &= ~maskOf(ice.cell);
        if (isInBattle_) {
            ++ledger_.battles.back().iceMelted;
        }
    }
}

} // namespace frostline
