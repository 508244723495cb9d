#include "core/analysis/run_metrics.h"

namespace frostline {
namespace {

void countEvent(const Event& event, RunMetrics& metrics) {
    if (const auto* battle = std::get_if<event::BattleStarted>(&event)) {
        metrics.fought.insert(battle->enemies.begin(), battle->enemies.end());
    } else if (const auto* death = std::get_if<event::Died>(&event); death && death->who.enemy) {
        metrics.slain.insert(*death->who.enemy);
    } else if (const auto* play = std::get_if<event::PagePlayed>(&event)) {
        metrics.played.insert(play->page);
    } else if (const auto* use = std::get_if<event::ItemUsed>(&event)) {
        metrics.used.insert(use->item.id);
    }
}

void observe(const GameState& state, EventLog& log, RunMetrics& metrics) {
    metrics.lowestHp = std::min(metrics.lowestHp, state.hero.actor.hp);
    metrics.peakIce = std::max(metrics.peakIce, state.hero.board.ice().cellCount());
    metrics.longestBattle = std::max(metrics.longestBattle, state.battle ? state.battle->round : 0);
    for (const LoggedEvent& logged : log.events()) {
        countEvent(logged.event, metrics);
    }
    log.clear();
}

} // namespace

std::span<const EnumName> namesOf(RunMetric) {
    static constexpr EnumName names[] = {
        {"won", FROSTLINE_TR("Core", "the run was won")},
        {"died", FROSTLINE_TR("Core", "the player died, of any cause")},
        {"starved", FROSTLINE_TR("Core", "the player died of hunger")},
        {"stalemate", FROSTLINE_TR("Core", "a battle ran out of rounds")},
        {"stalled", FROSTLINE_TR("Core", "the bot ran out of commands")},
        {"depth", FROSTLINE_TR("Core", "the depth at the end")},
        {"wave", FROSTLINE_TR("Core", "the wave of the final battle, or of the next")},
        {"hp", FROSTLINE_TR("Core", "HP at the end")},
        {"max_hp", FROSTLINE_TR("Core", "the player's full HP")},
        {"lowest_hp", FROSTLINE_TR("Core", "the least HP after any command")},
        {"food", FROSTLINE_TR("Core", "food at the end")},
        {"ice", FROSTLINE_TR("Core", "iced cells at the end")},
        {"peak_ice", FROSTLINE_TR("Core", "the most iced cells after any command")},
        {"battles_won", FROSTLINE_TR("Core", "battles won")},
        {"longest_battle", FROSTLINE_TR("Core", "the rounds of the longest battle")},
        {"score", FROSTLINE_TR("Core", "the score")},
        {"commands", FROSTLINE_TR("Core", "commands played")}};
    return names;
}

int RunMetrics::operator[](RunMetric metric) const {
    switch (metric) {
    case RunMetric::Won:
        return outcome == Outcome::Victory;
    case RunMetric::Died:
        return outcome == Outcome::Death;
    case RunMetric::Starved:
        return std::holds_alternative<Starvation>(end.hero.killer);
    case RunMetric::Stalemate:
        return outcome == Outcome::Stalemate;
    case RunMetric::Stalled:
        return outcome == Outcome::Stalled;
    case RunMetric::Depth:
        return end.depth;
    case RunMetric::Wave:
        return end.wave;
    case RunMetric::Hp:
        return end.hero.actor.hp;
    case RunMetric::MaxHp:
        return end.hero.actor.maxHp;
    case RunMetric::LowestHp:
        return lowestHp;
    case RunMetric::Food:
        return end.food;
    case RunMetric::Ice:
        return end.hero.board.ice().cellCount();
    case RunMetric::PeakIce:
        return peakIce;
    case RunMetric::BattlesWon:
        return end.battlesWon;
    case RunMetric::LongestBattle:
        return longestBattle;
    case RunMetric::Score:
        return score;
    case RunMetric::Commands:
        break;
    }
    return end.commands;
}

Result<RunMetrics> measureRun(Game& game, BotKind bot, EventLog& log) {
    RunMetrics metrics{.lowestHp = game.state().hero.actor.hp};
    observe(game.state(), log, metrics);
    const Result<Outcome> outcome =
        playOut(game, bot, log, [&](const Command&) { observe(game.state(), log, metrics); });
    if (!outcome) {
        return outcome.problem();
    }
    metrics.outcome = *outcome;
    metrics.end = game.state();
    metrics.score = game.score();
    return metrics;
}

} // namespace frostline
