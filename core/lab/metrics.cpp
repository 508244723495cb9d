#include "core/lab/metrics.h"

#include "core/lab/run_observer.h"

#include <algorithm>

namespace frostline {
namespace {

using Run = const ObservedRun&;
using BattleEntry = RunLedger::BattleEntry;

constexpr bool inFightsToo = true;

constexpr MeasureInfo mean(Measure measure, const char* key, Label title, Label help,
                           bool inFights = false) {
    return {measure, {key, title}, Scale::Mean, help, inFights};
}

constexpr MeasureInfo share(Measure measure, const char* key, Label title, Label help,
                            bool inFights = false) {
    return {measure, {key, title}, Scale::Share, help, inFights};
}

Count once(std::int64_t amount) {
    return {amount, 1};
}

Count yesOrNo(bool happened) {
    return once(happened ? 1 : 0);
}

Count perBattle(Run run, int BattleEntry::*number) {
    Count sum{0, std::ssize(run.ledger.battles)};
    for (const BattleEntry& battle : run.ledger.battles) {
        sum.amount += battle.*number;
    }
    return sum;
}

Count fromFirstDepth(Run run, int depth, bool happened) {
    return depth >= run.firstDepth ? yesOrNo(happened) : Count();
}

Count onArrival(Run run, int depth, int RunLedger::Arrival::*number) {
    const auto arrival = std::ranges::find(run.ledger.arrivals, depth, &RunLedger::Arrival::depth);
    return arrival != run.ledger.arrivals.end() ? once((*arrival).*number) : Count();
}

/// The `which` of the killer among the `subjectsOf` a cause.
int causeOf(Run run) {
    const Killer& killer = run.end.hero.killer;
    if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
        return static_cast<int>(enemy->index());
    }
    const int hunger = static_cast<int>(run.rules->enemies.size());
    if (const auto* status = std::get_if<StatusId>(&killer)) {
        return hunger + 2 + static_cast<int>(status->index());
    }
    if (const auto* hazard = std::get_if<HazardId>(&killer)) {
        return hunger + 2 + static_cast<int>(run.rules->statuses.size() + hazard->index());
    }
    if (const auto* object = std::get_if<ObjectId>(&killer)) {
        return hunger + 2 +
               static_cast<int>(run.rules->statuses.size() + run.rules->hazards.size() +
                                object->index());
    }
    return std::holds_alternative<Starvation>(killer) ? hunger : hunger + 1;
}

/// One that was slain from afar may still have done harm, by a trait.
Count perFought(Run run, int enemy, std::int64_t amount) {
    const RunLedger::EnemyEntry& entry = run.ledger.enemies[enemy];
    return {amount, std::max(entry.battled + entry.bumped, entry.hpTaken > 0 ? 1 : 0)};
}

Count roundsAgainst(Run run, int enemy) {
    Count rounds;
    for (const BattleEntry& battle : run.ledger.battles) {
        if (std::ranges::count(battle.enemies, EnemyId(enemy)) > 0) {
            rounds = {rounds.amount + battle.rounds, rounds.trials + 1};
        }
    }
    return rounds;
}

Count itemUse(Run run, int item) {
    const RunLedger::ItemEntry& entry = run.ledger.items[item];
    const std::int64_t carried = entry.atStart + entry.found;
    return isEquipment(run.rules->items[ItemId(item)].kind()) && carried > 0
               ? yesOrNo(entry.worn)
               : Count{carried - run.end.pack.countOf(ItemId(item)), carried};
}

Count iceInWave(Run run, int wave) {
    const auto battle = std::ranges::find(run.ledger.battles, wave, &BattleEntry::wave);
    return battle != run.ledger.battles.end() ? Count{battle->icedCells, battle->rounds} : Count();
}

Count hpLostInWave(Run run, int wave) {
    const auto battle = std::ranges::find(run.ledger.battles, wave, &BattleEntry::wave);
    return battle != run.ledger.battles.end() ? once(battle->hpLost) : Count();
}

/// Conditions list their names in this order.
constexpr Metric catalogue[] = {
    {.condition = {"won", FROSTLINE_TR("the run was won")},
     .figure =
         share(Measure::WinRate, "win_rate", FROSTLINE_TR("Win rate"),
               FROSTLINE_TR("The share of runs, or of single fights, that were won."), inFightsToo),
     .count = [](Run run, int) { return yesOrNo(run.outcome == Outcome::Victory); }},
    {.condition = {"died", FROSTLINE_TR("the player died, of any cause")},
     .count = [](Run run, int) { return yesOrNo(run.outcome == Outcome::Death); }},
    {.condition = {"starved", FROSTLINE_TR("the player died of hunger")},
     .count = [](Run run,
                 int) { return yesOrNo(std::holds_alternative<Starvation>(run.end.hero.killer)); }},
    {.condition = {"stalemate", FROSTLINE_TR("a battle ran out of rounds")},
     .figure =
         share(Measure::StalemateRate, "stalemate_rate", FROSTLINE_TR("Stalemates"),
               FROSTLINE_TR("The share of runs in which a battle ran out of rounds."), inFightsToo),
     .count = [](Run run, int) { return yesOrNo(run.outcome == Outcome::Stalemate); }},
    {.condition = {"stalled", FROSTLINE_TR("the bot ran out of commands")},
     .figure = share(Measure::StallRate, "stall_rate", FROSTLINE_TR("Stalled runs"),
                     FROSTLINE_TR("The share of runs in which the bot ran out of commands.")),
     .count = [](Run run, int) { return yesOrNo(run.outcome == Outcome::Stalled); }},
    {.condition = {"depth", FROSTLINE_TR("the depth at the end")},
     .figure = mean(Measure::MeanDepth, "mean_depth", FROSTLINE_TR("Depth reached"),
                    FROSTLINE_TR("The depth at which a run ended.")),
     .count = [](Run run, int) { return once(run.end.depth); }},
    {.condition = {"wave", FROSTLINE_TR("the wave of the final battle, or of the next")},
     .count = [](Run run, int) { return once(run.end.wave); }},
    {.condition = {"hp", FROSTLINE_TR("HP at the end")},
     .count = [](Run run, int) { return once(run.end.hero.actor.hp); }},
    {.condition = {"max_hp", FROSTLINE_TR("the player's full HP")},
     .count = [](Run run, int) { return once(run.end.hero.actor.maxHp); }},
    {.condition = {"lowest_hp", FROSTLINE_TR("the least HP after any command")},
     .count = [](Run run, int) { return once(run.ledger.lowestHp); }},
    {.condition = {"food", FROSTLINE_TR("food at the end")},
     .count = [](Run run, int) { return once(run.end.food); }},
    {.condition = {"ice", FROSTLINE_TR("iced cells at the end")},
     .count = [](Run run, int) { return once(run.end.hero.board.ice().cellCount()); }},
    {.condition = {"peak_ice", FROSTLINE_TR("the most iced cells after any command")},
     .count = [](Run run, int) { return once(run.ledger.peakIce); }},
    {.condition = {"battles_won", FROSTLINE_TR("battles won")},
     .count = [](Run run, int) { return once(run.end.battlesWon); }},
    {.condition = {"longest_battle", FROSTLINE_TR("the rounds of the longest battle")},
     .count = [](Run run, int) { return once(run.ledger.longestBattle); }},
    {.condition = {"score", FROSTLINE_TR("the score")},
     .figure = mean(Measure::MeanScore, "mean_score", FROSTLINE_TR("Score"),
                    FROSTLINE_TR("The score at the end of a run.")),
     .count = [](Run run, int) { return once(run.end.score(run.rules->project.score)); }},
    {.condition = {"commands", FROSTLINE_TR("commands played")},
     .count = [](Run run, int) { return once(run.end.commands); }},
    {.subject = Subject::Enemy,
     .condition = {"killed_by", FROSTLINE_TR("this enemy killed the player")},
     .count = [](Run run,
                 int enemy) { return yesOrNo(run.end.hero.killer == Killer(EnemyId(enemy))); }},
    {.subject = Subject::Status,
     .condition = {"died_of", FROSTLINE_TR("this status killed the player")},
     .count = [](Run run,
                 int status) { return yesOrNo(run.end.hero.killer == Killer(StatusId(status))); }},
    {.subject = Subject::Enemy,
     .condition = {"fought", FROSTLINE_TR("how many of this enemy were battled")},
     .count = [](Run run, int enemy) { return once(run.ledger.enemies[enemy].battled); }},
    {.subject = Subject::Enemy,
     .condition = {"slain", FROSTLINE_TR("how many of this enemy died")},
     .count = [](Run run, int enemy) { return once(run.ledger.enemies[enemy].slain); }},
    {.subject = Subject::Page,
     .condition = {"played", FROSTLINE_TR("how often this page was played")},
     .figure = mean(Measure::PagePlays, "page_plays", FROSTLINE_TR("Plays a run"),
                    FROSTLINE_TR("The times it was played in a run.")),
     .count = [](Run run, int page) { return once(run.ledger.pages[page].played); }},
    {.subject = Subject::Item,
     .condition = {"used", FROSTLINE_TR("how many of this item were used up")},
     .count = [](Run run, int item) { return once(run.ledger.items[item].used); }},
    {.subject = Subject::Item,
     .condition = {"carried", FROSTLINE_TR("how many of this item were held at the end")},
     .count = [](Run run, int item) { return once(run.end.pack.countOf(ItemId(item))); }},
    {.figure = mean(Measure::MeanBattles, "mean_battles", FROSTLINE_TR("Battles a run"),
                    FROSTLINE_TR("The battles fought in a run.")),
     .count = [](Run run, int) { return once(std::ssize(run.ledger.battles)); }},
    {.figure = mean(Measure::MeanHpLost, "mean_hp_lost", FROSTLINE_TR("HP lost a battle"),
                    FROSTLINE_TR("HP at the start of a battle less HP at its end."), inFightsToo),
     .count = [](Run run, int) { return perBattle(run, &BattleEntry::hpLost); }},
    {.figure = mean(Measure::MeanRounds, "mean_rounds", FROSTLINE_TR("Rounds a battle"),
                    FROSTLINE_TR("The rounds that a battle lasted."), inFightsToo),
     .count = [](Run run, int) { return perBattle(run, &BattleEntry::rounds); }},
    {.figure =
         mean(Measure::IceSpawned, "ice_spawned", FROSTLINE_TR("Ice spawned a battle"),
              FROSTLINE_TR("The times that ice landed on the board in a battle."), inFightsToo),
     .count = [](Run run, int) { return perBattle(run, &BattleEntry::iceSpawned); }},
    {.figure = mean(Measure::IceMelted, "ice_melted", FROSTLINE_TR("Ice melted a battle"),
                    FROSTLINE_TR("The cells that were cleared of ice in a battle."), inFightsToo),
     .count = [](Run run, int) { return perBattle(run, &BattleEntry::iceMelted); }},
    {.figure = share(
         Measure::FloorFailureRate, "floor_failure_rate", FROSTLINE_TR("Failed floors"),
         FROSTLINE_TR("The share of seeds that met a floor which cannot be generated. No other "
                      "figure counts them.")),
     .count = [](Run run, int) { return yesOrNo(run.floorProblem.has_value()); }},
    {.subject = Subject::Depth,
     .figure = share(Measure::Survival, "survival", FROSTLINE_TR("Survival"),
                     FROSTLINE_TR("The share of all runs that left the depth alive.")),
     .count =
         [](Run run, int depth) {
             return fromFirstDepth(run, depth,
                                   depth < run.end.depth || run.outcome == Outcome::Victory);
         }},
    {.subject = Subject::Depth,
     .figure = share(Measure::DeathsByDepth, "deaths_by_depth", FROSTLINE_TR("Deaths"),
                     FROSTLINE_TR("The share of all runs that died at the depth.")),
     .count =
         [](Run run, int depth) {
             return fromFirstDepth(run, depth,
                                   depth == run.end.depth && run.outcome == Outcome::Death);
         }},
    {.subject = Subject::Depth,
     .figure = mean(Measure::HpByDepth, "hp_by_depth", FROSTLINE_TR("HP on arrival"),
                    FROSTLINE_TR("HP on arriving at the depth.")),
     .count = [](Run run, int depth) { return onArrival(run, depth, &RunLedger::Arrival::hp); }},
    {.subject = Subject::Depth,
     .figure = mean(Measure::FoodByDepth, "food_by_depth", FROSTLINE_TR("Food on arrival"),
                    FROSTLINE_TR("Food on arriving at the depth.")),
     .count =
         [](Run run, int depth) {
             return run.rules->project.hunger ? onArrival(run, depth, &RunLedger::Arrival::food)
                                              : Count();
         }},
    {.subject = Subject::Cause,
     .figure = share(Measure::DeathCause, "death_cause", FROSTLINE_TR("Cause of death"),
                     FROSTLINE_TR("The share of deaths in which it struck the last blow.")),
     .count =
         [](Run run, int cause) {
             return run.outcome == Outcome::Death ? yesOrNo(causeOf(run) == cause) : Count();
         }},
    {.subject = Subject::Enemy,
     .figure =
         mean(Measure::EnemyCost, "enemy_cost", FROSTLINE_TR("Cost before healing"),
              FROSTLINE_TR("The HP that one such enemy took, by its hits and the statuses it gave, "
                           "before any healing."),
              inFightsToo),
     .count = [](Run run,
                 int enemy) { return perFought(run, enemy, run.ledger.enemies[enemy].hpTaken); }},
    {.subject = Subject::Enemy,
     .figure = share(
         Measure::EnemyKills, "enemy_kills", FROSTLINE_TR("Kill rate"),
         FROSTLINE_TR("The share of those fought that killed the player, by a hit or a status."),
         inFightsToo),
     .count =
         [](Run run, int enemy) {
             return perFought(run, enemy, run.ledger.enemies[enemy].killedPlayer ? 1 : 0);
         }},
    {.subject = Subject::Enemy,
     .figure = mean(Measure::EnemyRounds, "enemy_rounds", FROSTLINE_TR("Rounds"),
                    FROSTLINE_TR("The rounds of a battle in which it fought."), inFightsToo),
     .count = roundsAgainst},
    {.subject = Subject::Page,
     .figure = share(Measure::PageUse, "page_use", FROSTLINE_TR("Page use"),
                     FROSTLINE_TR("The share of the times it was drawn that it was played."),
                     inFightsToo),
     .count =
         [](Run run, int page) {
             return Count{run.ledger.pages[page].played, run.ledger.pages[page].drawn};
         }},
    {.subject = Subject::Item,
     .figure =
         share(Measure::ItemUse, "item_use", FROSTLINE_TR("Item use"),
               FROSTLINE_TR("The share of those carried that were used up; for equipment, of the "
                            "runs that had it, those that wore it."),
               inFightsToo),
     .count = itemUse},
    {.subject = Subject::Item,
     .figure = mean(Measure::ItemFinds, "item_finds", FROSTLINE_TR("Finds a run"),
                    FROSTLINE_TR("How many were picked up in a run.")),
     .count = [](Run run, int item) { return once(run.ledger.items[item].found); }},
    {.subject = Subject::Wave,
     .figure = mean(Measure::IceByWave, "ice_by_wave", FROSTLINE_TR("Ice on the board"),
                    FROSTLINE_TR("The iced cells at the start of a round of that wave.")),
     .count = iceInWave},
    {.subject = Subject::Wave,
     .figure = mean(Measure::HpLostByWave, "hp_lost_by_wave", FROSTLINE_TR("HP lost"),
                    FROSTLINE_TR("HP at the start of that wave’s battle less HP at its end.")),
     .count = hpLostInWave},
    {.subject = Subject::Hazard,
     .condition = {"spawned", FROSTLINE_TR("how many of this hazard landed")},
     .figure =
         mean(Measure::HazardSpawns, "hazard_spawns", FROSTLINE_TR("Hazards a battle"),
              FROSTLINE_TR("How many landed on the board, for each battle fought."), inFightsToo),
     .count =
         [](Run run, int hazard) {
             return Count{run.ledger.hazards[hazard].spawned, std::ssize(run.ledger.battles)};
         }},
    {.subject = Subject::Hazard,
     .condition = {"expired", FROSTLINE_TR("how many of this hazard went off")},
     .figure = share(Measure::HazardExpiry, "hazard_expiry", FROSTLINE_TR("Hazards that went off"),
                     FROSTLINE_TR("The share of those that landed which went off."), inFightsToo),
     .count =
         [](Run run, int hazard) {
             const RunLedger::HazardEntry& entry = run.ledger.hazards[hazard];
             return Count{entry.expired, std::max(entry.spawned, entry.expired)};
         }},
    {.subject = Subject::Object,
     .condition = {"set_off", FROSTLINE_TR("how often the player set off this object")},
     .figure = mean(Measure::ObjectFirings, "object_use", FROSTLINE_TR("Objects set off"),
                    FROSTLINE_TR("How often the player used it or stepped on it, for each run.")),
     .count =
         [](Run run, int object) {
             return Count{run.ledger.objectFirings[object], 1};
         }},
    {.subject = Subject::Option,
     .condition = {"chose", FROSTLINE_TR("how often this option was taken")},
     .figure = share(Measure::PickRate, "pick_rate", FROSTLINE_TR("Pick rate"),
                     FROSTLINE_TR("The share of the times it was shown that it was taken.")),
     .count =
         [](Run run, int option) {
             return Count{run.ledger.options[option].chosen, run.ledger.options[option].offered};
         }},
    {.subject = Subject::Depth,
     .figure = share(Measure::DeathDepth, "death_depth", FROSTLINE_TR("Share of deaths"),
                     FROSTLINE_TR("The share of all deaths that were at the depth.")),
     .count =
         [](Run run, int depth) {
             return run.outcome == Outcome::Death
                        ? fromFirstDepth(run, depth, depth == run.end.depth)
                        : Count();
         }},
    {.condition = {"hit_command_limit", FROSTLINE_TR("a round ran into the limit on commands")},
     .figure =
         share(Measure::CommandLimitRate, "command_limit_rate", FROSTLINE_TR("Endless rounds"),
               FROSTLINE_TR("The share of runs in which a round ran into the limit on commands."),
               inFightsToo),
     .count = [](Run run, int) { return yesOrNo(run.ledger.hitCommandLimit); }},
    {.condition = {"peak_damage_dealt", FROSTLINE_TR("the most damage to enemies in one round")},
     .figure =
         mean(Measure::PeakDamageDealt, "peak_damage_dealt", FROSTLINE_TR("Most damage dealt"),
              FROSTLINE_TR(
                  "The most damage to enemies in one round of a run, before defence and block."),
              inFightsToo),
     .count = [](Run run, int) { return once(run.ledger.peakDamageDealt); }},
    {.condition = {"peak_damage_taken", FROSTLINE_TR("the most damage to the player in one round")},
     .figure =
         mean(Measure::PeakDamageTaken, "peak_damage_taken", FROSTLINE_TR("Most damage taken"),
              FROSTLINE_TR(
                  "The most damage to the player in one round of a run, before defence and block."),
              inFightsToo),
     .count = [](Run run, int) { return once(run.ledger.peakDamageTaken); }},
    {.subject = Subject::Content,
     .figure = share(Measure::Exercised, "exercised", FROSTLINE_TR("Exercised"),
                     FROSTLINE_TR("The share of runs that exercised this part of the content."),
                     inFightsToo),
     .count = [](Run run, int part) { return yesOrNo(run.ledger.exercised[part]); }},
};

constexpr auto measureCount = std::ranges::count_if(
    catalogue, [](const Metric& metric) { return metric.figure.has_value(); });

constexpr auto metricsByMeasure = [] {
    std::array<const Metric*, measureCount> found{};
    for (const Metric& metric : catalogue) {
        if (metric.figure) {
            found.at(static_cast<std::size_t>(metric.figure->measure)) = &metric;
        }
    }
    return found;
}();

/// It does not compile if a Measure has no row, or two.
constexpr auto measureNames = [] {
    std::array<EnumName, measureCount> names{};
    std::ranges::transform(metricsByMeasure, names.begin(),
                           [](const Metric* metric) { return metric->figure->name; });
    return names;
}();

template <class Catalogue>
void addIds(const Catalogue& entries, const std::string& prefix, std::vector<SubjectKey>& keys) {
    for (const auto& entry : entries) {
        keys.push_back({static_cast<int>(keys.size()), prefix + entry.id});
    }
}

} // namespace

std::span<const Metric> metrics() {
    return catalogue;
}

const Metric& metricOf(Measure measure) {
    return *metricsByMeasure.at(static_cast<std::size_t>(measure));
}

std::span<const EnumName> namesOf(Measure) {
    return measureNames;
}

std::vector<SubjectKey> subjectsOf(Subject subject, const Ruleset& rules) {
    std::vector<SubjectKey> keys;
    switch (subject) {
    case Subject::None:
        return {{}};
    case Subject::Depth:
    case Subject::Wave:
        for (int number = 1;
             number <= (subject == Subject::Depth ? rules.lastDepth() : lastReportedWave);
             ++number) {
            keys.push_back({number});
        }
        break;
    case Subject::Cause:
        addIds(rules.enemies, "enemy.", keys);
        for (const char* id : {"hunger", "self"}) {
            keys.push_back({static_cast<int>(keys.size()), id});
        }
        addIds(rules.statuses, "status.", keys);
        addIds(rules.hazards, "hazard.", keys);
        addIds(rules.objects, "object.", keys);
        break;
    case Subject::Enemy:
        addIds(rules.enemies, "", keys);
        break;
    case Subject::Page:
        addIds(rules.pages, "", keys);
        break;
    case Subject::Item:
        addIds(rules.items, "", keys);
        break;
    case Subject::Hazard:
        addIds(rules.hazards, "", keys);
        break;
    case Subject::Object:
        addIds(rules.objects, "", keys);
        break;
    case Subject::Option:
        for (const OptionRules& option : rules.options) {
            keys.push_back(
                {static_cast<int>(keys.size()), rules.choices[option.choice].id + '.' + option.id});
        }
        break;
    case Subject::Content:
        addIds(contentPartsOf(rules), "", keys);
        break;
    case Subject::Status:
        addIds(rules.statuses, "", keys);
        break;
    }
    if (subject == Subject::Cause || subject == Subject::Option) {
        std::ranges::sort(keys, {}, &SubjectKey::id);
    }
    return keys;
}

} // namespace frostline
