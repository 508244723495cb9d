#include "core/analysis/balance/figure.h"

#include "core/base/words.h"

#include <charconv>

namespace frostline {
namespace {

constexpr ProblemKind unknownMeasure{"unknown_figure",
                                     FROSTLINE_TR("Core", "There is no figure “%1”.")};
constexpr ProblemKind needsNumber{
    "unknown_figure", FROSTLINE_TR("Core", "“%1” needs a depth or wave after it, as in %1.3.")};
constexpr ProblemKind needsId{"unknown_figure",
                              FROSTLINE_TR("Core", "“%1” needs an id after it, as in %1.ID.")};
constexpr ProblemKind takesNothing{"unknown_figure",
                                   FROSTLINE_TR("Core", "“%1” takes nothing after it.")};

/// In the order of the enum.
constexpr MeasureInfo measures[] = {
    {Subject::None, Scale::Share,
     FROSTLINE_TR("Core", "The share of runs, or of single fights, that were won."), true},
    {Subject::None, Scale::Mean, FROSTLINE_TR("Core", "The depth at which a run ended."), false},
    {Subject::None, Scale::Mean, FROSTLINE_TR("Core", "The score at the end of a run."), false},
    {Subject::None, Scale::Mean, FROSTLINE_TR("Core", "The battles fought in a run."), false},
    {Subject::None, Scale::Mean,
     FROSTLINE_TR("Core", "HP at the start of a battle less HP at its end."), true},
    {Subject::None, Scale::Mean, FROSTLINE_TR("Core", "The rounds that a battle lasted."), true},
    {Subject::None, Scale::Mean,
     FROSTLINE_TR("Core", "The times that ice landed on the board in a battle."), true},
    {Subject::None, Scale::Mean,
     FROSTLINE_TR("Core", "The cells that were cleared of ice in a battle."), true},
    {Subject::None, Scale::Share,
     FROSTLINE_TR("Core", "The share of runs in which a battle ran out of rounds."), true},
    {Subject::None, Scale::Share,
     FROSTLINE_TR("Core", "The share of runs in which the bot ran out of commands."), false},
    {Subject::None, Scale::Share,
     FROSTLINE_TR("Core", "The share of seeds that met a floor which cannot be generated. No other "
                          "figure counts them."),
     false},
    {Subject::Depth, Scale::Share,
     FROSTLINE_TR("Core", "The share of all runs that left the depth alive."), false},
    {Subject::Depth, Scale::Share,
     FROSTLINE_TR("Core", "The share of all runs that died at the depth."), false},
    {Subject::Depth, Scale::Mean, FROSTLINE_TR("Core", "HP on arriving at the depth."), false},
    {Subject::Depth, Scale::Mean, FROSTLINE_TR("Core", "Food on arriving at the depth."), false},
    {Subject::Cause, Scale::Share,
     FROSTLINE_TR("Core", "The share of deaths in which it struck the last blow."), false},
    {Subject::Enemy, Scale::Mean,
     FROSTLINE_TR("Core", "The HP that one such enemy took, by its hits and the statuses it gave, "
                          "before any healing."),
     true},
    {Subject::Enemy, Scale::Share,
     FROSTLINE_TR("Core",
                  "The share of those fought that killed the player, by a hit or a status."),
     true},
    {Subject::Enemy, Scale::Mean,
     FROSTLINE_TR("Core", "The rounds of a battle in which it fought."), true},
    {Subject::Page, Scale::Share,
     FROSTLINE_TR("Core", "The share of the times it was drawn that it was played."), true},
    {Subject::Page, Scale::Mean, FROSTLINE_TR("Core", "The times it was played in a run."), false},
    {Subject::Item, Scale::Share,
     FROSTLINE_TR("Core", "The share of those carried that were used up; for equipment, of the "
                          "runs that had it, those that wore it."),
     true},
    {Subject::Item, Scale::Mean, FROSTLINE_TR("Core", "How many were picked up in a run."), false},
    {Subject::Wave, Scale::Mean,
     FROSTLINE_TR("Core", "The iced cells at the start of a round of that wave."), false},
    {Subject::Wave, Scale::Mean,
     FROSTLINE_TR("Core", "HP at the start of that wave’s battle less HP at its end."), false},
};

template <class Catalogue>
void addIds(const Catalogue& entries, const std::string& prefix, std::vector<std::string>& ids) {
    for (const auto& entry : entries) {
        ids.push_back(prefix + entry.id);
    }
}

std::vector<std::string> idsOf(Subject subject, const Ruleset& rules) {
    std::vector<std::string> ids;
    if (subject == Subject::Cause) {
        addIds(rules.enemies, "enemy.", ids);
        ids.insert(ids.end(), {"hunger", "self"});
        addIds(rules.statuses, "status.", ids);
    } else if (subject == Subject::Enemy) {
        addIds(rules.enemies, "", ids);
    } else if (subject == Subject::Page) {
        addIds(rules.pages, "", ids);
    } else if (subject == Subject::Item) {
        addIds(rules.items, "", ids);
    } else if (subject == Subject::None) {
        ids.emplace_back();
    }
    return ids;
}

Result<Figure> figureAt(Measure measure, const std::string& subject) {
    const std::string name(keyOf(measure));
    switch (infoOf(measure).subject) {
    case Subject::None:
        return subject.empty() ? Result(Figure{measure})
                               : Problem{.kind = takesNothing, .arguments = {name}};
    case Subject::Depth:
    case Subject::Wave: {
        int number = 0;
        const char* end = subject.data() + subject.size();
        const bool isNumber = std::from_chars(subject.data(), end, number).ptr == end && number > 0;
        return isNumber ? Result(Figure{measure, number})
                        : Problem{.kind = needsNumber, .arguments = {name}};
    }
    default:
        return subject.empty() ? Problem{.kind = needsId, .arguments = {name}}
                               : Result(Figure{measure, 0, subject});
    }
}

} // namespace

std::span<const EnumName> namesOf(Measure) {
    static constexpr EnumName names[] = {
        {"win_rate", FROSTLINE_TR("Core", "Win rate")},
        {"mean_depth", FROSTLINE_TR("Core", "Depth reached")},
        {"mean_score", FROSTLINE_TR("Core", "Score")},
        {"mean_battles", FROSTLINE_TR("Core", "Battles a run")},
        {"mean_hp_lost", FROSTLINE_TR("Core", "HP lost a battle")},
        {"mean_rounds", FROSTLINE_TR("Core", "Rounds a battle")},
        {"ice_spawned", FROSTLINE_TR("Core", "Ice spawned a battle")},
        {"ice_melted", FROSTLINE_TR("Core", "Ice melted a battle")},
        {"stalemate_rate", FROSTLINE_TR("Core", "Stalemates")},
        {"stall_rate", FROSTLINE_TR("Core", "Stalled runs")},
        {"floor_failure_rate", FROSTLINE_TR("Core", "Failed floors")},
        {"survival", FROSTLINE_TR("Core", "Survival")},
        {"deaths_by_depth", FROSTLINE_TR("Core", "Deaths")},
        {"hp_by_depth", FROSTLINE_TR("Core", "HP on arrival")},
        {"food_by_depth", FROSTLINE_TR("Core", "Food on arrival")},
        {"death_cause", FROSTLINE_TR("Core", "Cause of death")},
        {"enemy_cost", FROSTLINE_TR("Core", "Cost before healing")},
        {"enemy_kills", FROSTLINE_TR("Core", "Kill rate")},
        {"enemy_rounds", FROSTLINE_TR("Core", "Rounds")},
        {"page_use", FROSTLINE_TR("Core", "Page use")},
        {"page_plays", FROSTLINE_TR("Core", "Plays a run")},
        {"item_use", FROSTLINE_TR("Core", "Item use")},
        {"item_finds", FROSTLINE_TR("Core", "Finds a run")},
        {"ice_by_wave", FROSTLINE_TR("Core", "Ice on the board")},
        {"hp_lost_by_wave", FROSTLINE_TR("Core", "HP lost")}};
    static_assert(std::size(names) == std::size(measures));
    return names;
}

const MeasureInfo& infoOf(Measure measure) {
    return measures[static_cast<std::size_t>(measure)];
}

std::string Figure::subjectKey() const {
    return number > 0 ? std::to_string(number) : id;
}

std::string Figure::key() const {
    const std::string subject = subjectKey();
    return std::string(keyOf(measure)) + (subject.empty() ? "" : "." + subject);
}

Result<Figure> parseFigure(std::string_view key) {
    const std::string plain = narrowed(key);
    const std::size_t dot = plain.find('.');
    const std::string name = plain.substr(0, dot);
    const std::optional<Measure> measure = enumFromKey<Measure>(name);
    if (!measure) {
        return Problem{.kind = unknownMeasure,
                       .arguments = {name},
                       .suggestion = nearestWord(name, keysOf(namesOf(Measure{})))};
    }
    return figureAt(*measure, dot == std::string::npos ? "" : plain.substr(dot + 1));
}

std::vector<Figure> figuresOf(Measure measure, const Ruleset& rules) {
    const Subject subject = infoOf(measure).subject;
    const int numbers = subject == Subject::Depth  ? rules.lastDepth()
                        : subject == Subject::Wave ? lastReportedWave
                                                   : 0;
    std::vector<Figure> figures;
    for (int number = 1; number <= numbers; ++number) {
        figures.push_back({measure, number});
    }
    for (std::string& id : idsOf(subject, rules)) {
        figures.push_back({measure, 0, std::move(id)});
    }
    return figures;
}

} // namespace frostline
