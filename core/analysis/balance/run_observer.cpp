#include "core/analysis/balance/run_observer.h"

#include "core/analysis/balance/run_ledger.h"

namespace frostline {
namespace {

Count yesOrNo(bool happened) {
    return {happened ? 1 : 0, 1};
}

std::string causeKey(const Killer& killer, const Ruleset& rules) {
    if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
        return "enemy." + rules.enemies[*enemy].id;
    }
    if (const auto* status = std::get_if<StatusId>(&killer)) {
        return "status." + rules.statuses[*status].id;
    }
    return std::holds_alternative<Starvation>(killer) ? "hunger" : "self";
}

/// Turns a finished run into its figures.
class Observer {
public:
    Observer(const Start& start, const GameState& end, Outcome outcome, const RunLedger& ledger)
        : start_(start), rules_(start.rules()), end_(end), outcome_(outcome), ledger_(ledger) {}

    Observations observations() && {
        observeEnd();
        observeBattles();
        observeDepths();
        observeCause();
        observeEnemies();
        observePages();
        observeItems();
        std::ranges::sort(found_, std::less<>(), &Observation::figure);
        return std::move(found_);
    }

private:
    void add(Measure measure, Count count, int number = 0, const std::string& id = {}) {
        if (count.trials > 0 && (start_.enemies().empty() || infoOf(measure).inFights)) {
            found_.push_back({{measure, number, id}, cutToSize(count)});
        }
    }

    static Count cutToSize(Count count) {
        return {std::clamp(count.amount, -Count::largest, Count::largest),
                std::min(count.trials, Count::largest)};
    }

    void observeEnd() {
        add(Measure::WinRate, yesOrNo(outcome_ == Outcome::Victory));
        add(Measure::MeanDepth, {end_.depth, 1});
        add(Measure::MeanScore, {end_.score(rules_.project.score), 1});
        add(Measure::StalemateRate, yesOrNo(outcome_ == Outcome::Stalemate));
        add(Measure::StallRate, yesOrNo(outcome_ == Outcome::Stalled));
        add(Measure::FloorFailureRate, yesOrNo(false));
    }

    void observeBattles() {
        const std::int64_t battles = std::ssize(ledger_.battles);
        std::int64_t hpLost = 0;
        std::int64_t rounds = 0;
        for (const RunLedger::BattleEntry& battle : ledger_.battles) {
            hpLost += battle.hpAtStart - battle.hpAtEnd;
            rounds += battle.rounds;
            if (battle.wave <= lastReportedWave) {
                add(Measure::IceByWave, {battle.icedCells, battle.rounds}, battle.wave);
                add(Measure::HpLostByWave, {battle.hpAtStart - battle.hpAtEnd, 1}, battle.wave);
            }
        }
        add(Measure::MeanBattles, {battles, 1});
        add(Measure::MeanHpLost, {hpLost, battles});
        add(Measure::MeanRounds, {rounds, battles});
        add(Measure::IceSpawned, {ledger_.iceSpawned, battles});
        add(Measure::IceMelted, {ledger_.iceMelted, battles});
    }

    void observeDepths() {
        for (int depth = start_.options().depth; depth <= rules_.lastDepth(); ++depth) {
            add(Measure::Survival, yesOrNo(depth < end_.depth || outcome_ == Outcome::Victory),
                depth);
            add(Measure::DeathsByDepth, yesOrNo(depth == end_.depth && outcome_ == Outcome::Death),
                depth);
        }
        for (const RunLedger::Arrival& arrival : ledger_.arrivals) {
            add(Measure::HpByDepth, {arrival.hp, 1}, arrival.depth);
            add(Measure::FoodByDepth, {arrival.food, rules_.project.hunger ? 1 : 0}, arrival.depth);
        }
    }

    void observeCause() {
        if (outcome_ != Outcome::Death || !start_.enemies().empty()) {
            return;
        }
        const std::string cause = causeKey(end_.hero.killer, rules_);
        for (const Figure& figure : figuresOf(Measure::DeathCause, rules_)) {
            add(Measure::DeathCause, yesOrNo(figure.id == cause), 0, figure.id);
        }
    }

    Count roundsAgainst(EnemyId enemy) const {
        Count rounds;
        for (const RunLedger::BattleEntry& battle : ledger_.battles) {
            if (std::ranges::count(battle.enemies, enemy) > 0) {
                rounds = {rounds.amount + battle.rounds, rounds.trials + 1};
            }
        }
        return rounds;
    }

    void observeEnemies() {
        for (std::size_t index = 0; index < ledger_.enemies.size(); ++index) {
            const RunLedger::EnemyEntry& entry = ledger_.enemies[index];
            // One that was slain from afar may still have done harm, by a trait.
            const int fought = std::max(entry.fought, entry.hpTaken > 0 ? 1 : 0);
            if (fought > 0) {
                const std::string& id = rules_.enemies[EnemyId(index)].id;
                add(Measure::EnemyCost, {entry.hpTaken, fought}, 0, id);
                add(Measure::EnemyKills, {entry.killedPlayer ? 1 : 0, fought}, 0, id);
                add(Measure::EnemyRounds, roundsAgainst(EnemyId(index)), 0, id);
            }
        }
    }

    void observePages() {
        for (std::size_t index = 0; index < ledger_.pages.size(); ++index) {
            const RunLedger::PageEntry& entry = ledger_.pages[index];
            const std::string& id = rules_.pages[PageId(index)].id;
            add(Measure::PageUse, {entry.played, entry.drawn}, 0, id);
            add(Measure::PagePlays, {entry.played, 1}, 0, id);
        }
    }

    void observeItems() {
        for (std::size_t index = 0; index < ledger_.items.size(); ++index) {
            const RunLedger::ItemEntry& entry = ledger_.items[index];
            const ItemRules& item = rules_.items[ItemId(index)];
            const std::int64_t carried = entry.atStart + entry.found;
            const Count use = isEquipment(item.kind()) && carried > 0
                                  ? yesOrNo(entry.worn)
                                  : Count{carried - end_.pack.countOf(ItemId(index)), carried};
            add(Measure::ItemUse, use, 0, item.id);
            add(Measure::ItemFinds, {entry.found, 1}, 0, item.id);
        }
    }

    const Start& start_;
    const Ruleset& rules_;
    const GameState& end_;
    Outcome outcome_;
    const RunLedger& ledger_;
    Observations found_;
};

Observations floorFailure() {
    return {{{Measure::FloorFailureRate}, yesOrNo(true)}};
}

} // namespace

Observations observeRun(const Start& start, Seed seed, BotKind bot) {
    EventLog log = LedgerKeeper::makeLog();
    Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        return floorFailure();
    }
    LedgerKeeper keeper(start, *game);
    keeper.read(log);
    const Result<Outcome> outcome =
        playOut(*game, bot, log, [&](const Command&) { keeper.read(log); });
    return outcome ? Observer(start, game->state(), *outcome, keeper.ledger()).observations()
                   : floorFailure();
}

} // namespace frostline
