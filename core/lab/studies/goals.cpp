#include "core/lab/studies/goals.h"

#include "core/base/words.h"
#include "core/content/assignment.h"
#include "core/content/differences.h"
#include "core/lab/arrivals.h"

#include <cmath>

namespace frostline {

namespace {

constexpr ProblemKind figureNotHere{"unknown_figure",
                                    FROSTLINE_TR("The project has no figure “%1”.")};
constexpr ProblemKind fallingBand{"impossible_band",
                                  FROSTLINE_TR("No value is at least %1 and at most %2.")};
constexpr ProblemKind bandOfNoShare{
    "impossible_band",
    FROSTLINE_TR("“%1” is a share, so %2 cannot be an end of its band: 35% is written 0.35.")};
constexpr ProblemKind bandBelowZero{"impossible_band", FROSTLINE_TR("“%1” is never below 0.")};
constexpr ProblemKind bandWithoutEnds{
    "impossible_band",
    FROSTLINE_TR("This goal has neither “low” nor “high”, so it cannot be missed."),
    Severity::Warning};

/// `page_use.*`, `death_cause.enemy.*` and `survival.2..5` stand for several.
bool fitsSubject(const Figure& figure, const std::string& subject) {
    if (subject.ends_with('*')) {
        return figure.subjectKey().starts_with(subject.substr(0, subject.size() - 1));
    }
    const std::optional<SeedRange> range =
        subject.find("..") != std::string::npos ? parseSeedRange(subject) : std::nullopt;
    const Seed number{static_cast<std::uint64_t>(figure.number)};
    return range ? range->first <= number && number <= range->last : figure.subjectKey() == subject;
}

Result<std::vector<Figure>> figuresNamed(const std::string& typed, const Ruleset& rules) {
    const std::string key = fullWidthToAscii(typed);
    const std::size_t dot = key.find('.');
    const std::string subject = dot == std::string::npos ? "" : key.substr(dot + 1);
    const Result<Figure> any = parseFigure(subject.empty() ? key : key.substr(0, dot) + ".1");
    if (!any) {
        return any.problem();
    }
    std::vector<Figure> figures;
    std::vector<std::string> known;
    for (const Figure& figure : figuresOf(any->measure, rules)) {
        known.push_back(figure.key());
        if (fitsSubject(figure, subject)) {
            figures.push_back(figure);
        }
    }
    if (figures.empty()) {
        return Problem{
            .kind = figureNotHere, .arguments = {key}, .suggestion = nearestWord(key, known)};
    }
    return figures;
}

std::optional<Problem> problemOfBand(const Goal& goal, const Path& path, const Figure& figure) {
    const Scale scale = figure.scale();
    if (goal.low > goal.high) {
        return Problem{fallingBand, path / "low", {goal.low.toString(), goal.high.toString()}};
    }
    for (const auto& [key, end] : {std::pair{"low", goal.low}, {"high", goal.high}}) {
        const double value = end.toDouble();
        if (scale == Scale::Share && std::abs(value) < Goal::farthest &&
            (value > 1 || value < (goal.versus ? -1 : 0))) {
            return Problem{bandOfNoShare, path / key, {goal.figure, end.toString()}};
        }
    }
    // Healing in battle can make the HP lost negative.
    const bool canBeNegative = goal.versus || figure.measure == Measure::MeanHpLost ||
                               figure.measure == Measure::HpLostByWave;
    if (goal.high < Decimal() && !canBeNegative) {
        return Problem{bandBelowZero, path / "high", {goal.figure}};
    }
    return std::nullopt;
}

/// Fails with what is wrong with the goal, at its place.
Result<std::vector<Figure>> figuresOfGoal(const std::string& id, const Ruleset& rules) {
    const Goal& goal = *rules.project.goals.find(id);
    const Path path{"goals", id};
    const auto at = [](Problem problem, Path place) {
        problem.path = std::move(place);
        return problem;
    };
    Result<std::vector<Figure>> figures = figuresNamed(goal.figure, rules);
    if (!figures) {
        return at(figures.problem(), path / "figure");
    }
    if (!goal.enemy.empty() && !infoOf(figures->front().measure).inFights) {
        return Problem{figureNotInFights, path / "figure", {goal.figure}};
    }
    if (const std::optional<Problem> problem = problemOfBand(goal, path, figures->front())) {
        return *problem;
    }
    if (goal.versus && !goal.versus->set.empty()) {
        if (const Result<Project> set = withAssignment(rules.project, goal.versus->set); !set) {
            return at(set.problem(), path / "versus" / "set");
        }
    }
    return figures;
}

void ignoreToo(BotSettings& bot, Ignored ignored) {
    if (ignored != Ignored::Nothing) {
        bot.ignore(*enumFromKey<GameSystem>(keyOf(ignored)));
    }
}

/// Makes the starts of goals so that those which play the same are the very same.
class GoalStarts {
public:
    GoalStarts(std::shared_ptr<const Ruleset> rules, std::function<bool()> goesOn)
        : rules_(std::move(rules)), goesOn_(std::move(goesOn)) {}

    Result<Start> of(const Goal& goal, const BotSettings& bot, const std::string& assignment) {
        std::shared_ptr<const Ruleset>& rules = versions_[assignment];
        if (!rules) {
            rules = assignment.empty()
                        ? rules_
                        : compile(*withAssignment(rules_->project, assignment), rules_.get());
        }
        StartOptions options{.depth = goal.depth};
        options.enemies.assign(goal.enemy.empty() ? 0 : 1, goal.enemy);
        if (goal.typical) {
            const auto key =
                std::tuple(assignment, goal.depth, bot.kind, bot.skill, bot.ignored.to_ulong());
            if (!arrivals_.contains(key)) {
                arrivals_.emplace(key, findArrivals(rules, goal.depth, bot, goesOn_));
            }
            if (!arrivals_.at(key)) {
                return arrivals_.at(key).problem();
            }
            options.arrivals = *arrivals_.at(key);
        }
        return Start::prepare(rules, options);
    }

private:
    std::shared_ptr<const Ruleset> rules_;
    std::function<bool()> goesOn_;
    std::map<std::string, std::shared_ptr<const Ruleset>> versions_;
    std::map<std::tuple<std::string, int, BotKind, Chance, unsigned long>, FoundArrivals> arrivals_;
};

void addRowsOfGoal(const std::string& id, const Ruleset& rules, GoalStarts& starts,
                   std::vector<StudyRow>& rows) {
    const Goal& goal = *rules.project.goals.find(id);
    StudyRow row{.id = id,
                 .paths = {{"goals", id}},
                 .basis = goal.versus ? RowBasis::Unpaired : RowBasis::Alone,
                 .band = bandOf(goal)};
    const Result<std::vector<Figure>> figures = figuresOfGoal(id, rules);
    const Problems errors = rules.errorsAffecting(row.paths);
    row.playFrom(!figures          ? figures.problem()
                 : !errors.empty() ? errors.front()
                                   : starts.of(goal, botOf(goal), {}),
                 botOf(goal));
    if (goal.versus && !row.problem) {
        if (const Result<Start> other = starts.of(goal, versusBotOf(goal), goal.versus->set)) {
            row.before = Variant(*other, versusBotOf(goal));
        } else {
            row.problem = other.problem();
        }
    }
    for (const Figure& figure : figures ? *figures : std::vector<Figure>(1)) {
        row.figure = figure;
        rows.push_back(row);
    }
}

bool hasSettledGoal(const Study&, const StudyRow& row) {
    const std::optional<Estimate> estimate = row.estimate();
    return estimate && (row.band->contains(*estimate) || row.band->excludes(*estimate));
}

bool isAllOrNothing(const StudyRow& row) {
    return row.basis == RowBasis::Alone && row.figure.scale() == Scale::Share &&
           (row.band->high == 0 || row.band->low == 1);
}

/// Of the rows of one goal.
GoalResult resultOf(std::span<const StudyRow> rows) {
    GoalResult result{rows.data(),
                      rows.front().problem ? GoalVerdict::Unplayable : GoalVerdict::NoFigure};
    double leastRoom = std::numeric_limits<double>::infinity();
    bool areAllInside = true;
    bool isAnyOutside = false;
    for (const StudyRow& row : rows) {
        const std::optional<Estimate> estimate = row.estimate();
        if (!estimate) {
            continue;
        }
        const double room =
            std::min(estimate->value - row.band->low, row.band->high - estimate->value);
        if (room < leastRoom || result.verdict == GoalVerdict::NoFigure) {
            leastRoom = room;
            result = {&row, room >= 0 ? GoalVerdict::Met : GoalVerdict::Missed};
        }
        // No interval could fit into a band such as “never”.
        areAllInside = areAllInside && (row.band->contains(*estimate) || isAllOrNothing(row));
        isAnyOutside = isAnyOutside || row.band->excludes(*estimate);
    }
    result.isCertain = result.isMet() ? areAllInside : isAnyOutside;
    return result;
}

} // namespace

bool haveSameGoals(const Project& first, const Project& second) {
    return areEqual(Node(first).child("goals"), Node(second).child("goals"));
}

Band bandOf(const Goal& goal) {
    Band band;
    band.low = goal.low > Goal().low ? goal.low.toDouble() : band.low;
    band.high = goal.high < Goal().high ? goal.high.toDouble() : band.high;
    return band;
}

BotSettings botOf(const Goal& goal) {
    BotSettings bot = goal.bot;
    bot.skill = goal.skill;
    ignoreToo(bot, goal.ignore);
    return bot;
}

BotSettings versusBotOf(const Goal& goal) {
    BotSettings bot = botOf(goal);
    bot.kind = enumFromKey<BotKind>(keyOf(goal.versus->bot)).value_or(bot.kind);
    ignoreToo(bot, goal.versus->ignore);
    return bot;
}

Problems goalProblems(const Ruleset& rules) {
    Problems problems;
    for (const auto& [id, goal] : rules.project.goals) {
        if (const Result<std::vector<Figure>> figures = figuresOfGoal(id, rules); !figures) {
            problems.push_back(figures.problem());
        } else if (bandOf(*goal) == Band()) {
            problems.push_back({bandWithoutEnds, {"goals", id}});
        }
    }
    return problems;
}

Study goalStudy(const std::shared_ptr<const Ruleset>& rules, const std::vector<std::string>& ids,
                const std::function<bool()>& goesOn) {
    Study study{.kind = StudyKind::Goals, .isSettled = hasSettledGoal};
    GoalStarts starts(rules, goesOn);
    for (const auto& [id, goal] : rules->project.goals) {
        if (ids.empty() || std::ranges::count(ids, id) > 0) {
            addRowsOfGoal(id, *rules, starts, study.rows);
        }
    }
    return study;
}

std::span<const EnumName> namesOf(GoalVerdict) {
    static constexpr EnumName names[] = {{"met", FROSTLINE_TR("met")},
                                         {"missed", FROSTLINE_TR("missed")},
                                         {"no_figure", FROSTLINE_TR("never came up")},
                                         {"unplayable", FROSTLINE_TR("cannot be played")}};
    return names;
}

std::vector<GoalResult> goalResultsIn(const Study& study) {
    std::vector<GoalResult> results;
    for (auto first = study.rows.begin(); first != study.rows.end();) {
        const auto end = std::find_if(first, study.rows.end(),
                                      [&](const StudyRow& row) { return row.id != first->id; });
        results.push_back(resultOf({first, end}));
        first = end;
    }
    return results;
}

bool meetsAllGoals(const Study& study) {
    return std::ranges::all_of(goalResultsIn(study), &GoalResult::isMet);
}

} // namespace frostline
