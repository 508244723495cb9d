#include "core/rules/validation.h"

#include "core/base/words.h"
#include "core/content/differences.h"
#include "core/levels/idle_locks.h"
#include "core/rules/choice_checks.h"
#include "core/rules/design_checks.h"
#include "core/rules/field_checks.h"
#include "core/rules/form_checks.h"
#include "core/rules/table_weights.h"
#include "core/rules/zone_checks.h"

#include <algorithm>
#include <set>

namespace frostline {
namespace {

constexpr ProblemKind danglingId{"unknown_id", FROSTLINE_TR("There is no “%1” in %2.")};

constexpr ProblemKind counterForEnemy{
    "effect_not_allowed",
    FROSTLINE_TR("An enemy cannot read the counter “%1”: of the player's side, enemies know only "
                 "the marker. Use a constant, or let it become another enemy.")};
constexpr ProblemKind emptyPart{
    "empty_table",
    FROSTLINE_TR("The table “%1” lists nothing of this kind, so it never comes up here."),
    Severity::Warning};
constexpr ProblemKind nestedTable{
    "nested_table", FROSTLINE_TR("“%1” is a named table, and one cannot list another.")};
constexpr ProblemKind idOfAnother{
    "id_taken", FROSTLINE_TR("“%1” is an id in %2 as well, and the two could not be told apart.")};

/// Looking for a near id takes a pass over a whole table, so a project with thousands of
/// problems gets suggestions for the first only.
constexpr std::size_t mostSuggestions = 50;

Path partOf(const Path& path) {
    return path.prefix(fieldAt(path.prefix(1))->kind == FieldKind::Table ? 2 : 1);
}

/// Those in the `changed` parts count as unknown.
Problems problemsUnknownTo(const Project& project, std::initializer_list<const Project*> others,
                           const std::set<Path>& changed) {
    const auto identityOf = [](const Problem& problem) {
        return std::pair(problem.path, problem.kind.sentence + join(problem.arguments, "\n"));
    };
    const Validation validation(project);
    std::set<std::pair<Path, std::string>> known;
    for (const Project* other : others) {
        std::ranges::transform(Validation(*other, &validation).problems(),
                               std::inserter(known, known.end()), identityOf);
    }
    Problems problems = validation.problems();
    std::erase_if(problems, [&](const Problem& problem) {
        return known.contains(identityOf(problem)) && !changed.contains(partOf(problem.path));
    });
    return problems;
}

} // namespace

Validation::Validation(Project project, const Validation* previous)
    : project_(std::move(project)), levers_(leversAmong(project_.objects)) {
    for (const Field& field : projectField().members) {
        if (field.kind != FieldKind::Table) {
            checkPart({field.key}, nullptr);
            continue;
        }
        for (const std::string& id : Node(project_).child(field.key).keys()) {
            checkPart({field.key, id}, previous);
        }
    }

    checkPlans();
    // A value that is out of range needs no second complaint about what follows from that.
    std::set<Path> faulty;
    for (const Problem& problem : problems_) {
        if (problem.isError()) {
            faulty.insert(problem.path);
        }
    }
    for (const Problem& problem : crossProblems()) {
        if (!faulty.contains(problem.path)) {
            problems_.push_back(problem);
        }
    }
    std::ranges::stable_partition(problems_, &Problem::isError);
}

void Validation::checkPlans() {
    const auto findVault = [this](const std::string& id) {
        const auto level = project_.levels.find(id);
        return level && level->kind == LevelKind::Vault ? blueprintOf(id) : nullptr;
    };
    for (const auto& [id, plan] : project_.plans) {
        const auto graph = std::make_shared<PlanGraph>(readPlan(*plan, id, findVault, levers_));
        graphs_[id] = graph;
        std::ranges::copy(graph->problems, std::back_inserter(problems_));
        std::ranges::move(planSizeProblems(project_, *graph), std::back_inserter(problems_));
    }
}

Problems Validation::crossProblems() const {
    std::vector<Reference> deeds;
    for (const auto& [part, report] : reports_) {
        std::ranges::copy_if(report->references, std::back_inserter(deeds),
                             [](const Reference& use) {
                                 return use.action && !takesStatus(*use.action) && !use.dormant;
                             });
    }
    Problems problems = designProblems(project_);
    std::ranges::move(formProblems(project_, deeds), std::back_inserter(problems));
    std::ranges::move(choiceProblems(project_, deeds), std::back_inserter(problems));
    return problems;
}

Validation::PartReport Validation::reportOn(const Node& node, const Path& part) const {
    PartReport report{node.identity(), fieldProblems(node, part), referencesIn(node, part)};
    if (part[0] == "levels") {
        const Level& level = *project_.levels.find(part[1]);
        report.blueprint = std::make_shared<Blueprint>(readBlueprint(level, part[1], levers_));
        const Problems& faults = report.blueprint->problems;
        std::ranges::copy(faults.empty() ? idleLocks(*report.blueprint, level) : faults,
                          std::back_inserter(report.problems));
    }
    return report;
}

std::shared_ptr<const Blueprint> Validation::blueprintOf(const std::string& levelId) const {
    return reports_.at({"levels", levelId})->blueprint;
}

void Validation::checkPart(const Path& part, const Validation* previous) {
    const Node node = Node(project_).at(part);
    if (!node) {
        return;
    }
    std::shared_ptr<const PartReport>& report = reports_[part];
    if (previous != nullptr && (part[0] != "levels" || previous->levers_ == levers_)) {
        const auto earlier = previous->reports_.find(part);
        report = earlier != previous->reports_.end() ? earlier->second : nullptr;
    }
    if (!report || report->identity != node.identity()) {
        report = std::make_shared<PartReport>(reportOn(node, part));
    }

    problems_.insert(problems_.end(), report->problems.begin(), report->problems.end());
    for (const Reference& reference : report->references) {
        if (const auto problem = referenceProblem(project_, reference,
                                                  reference.form == Reference::Form::EffectText
                                                      ? fieldAt(reference.path)->context
                                                      : EffectContext::Anywhere,
                                                  problems_.size() < mostSuggestions)) {
            problems_.push_back(*problem);
        }
    }
    if (part[0] == "encounters" || part[0] == "counters" || part[0] == "tables") {
        if (const std::optional<Path> other = namesakeOf(project_, part)) {
            problems_.push_back({idOfAnother, part, {part[1], (*other)[0]}});
        }
    }
}

Problems Validation::errorsAffecting(std::vector<Path> parts) const {
    if (!hasErrors(problems_)) {
        return {};
    }
    std::set<Path> used;
    while (!parts.empty()) {
        const Path part = parts.back();
        parts.pop_back();
        if (!used.insert(part).second || !reports_.contains(part)) {
            continue;
        }
        for (const Reference& reference : reports_.at(part)->references) {
            if (const auto entity = reference.resolve(project_); entity && !reference.dormant) {
                parts.push_back(*entity);
            }
        }
    }
    Problems errors = problems_;
    std::erase_if(errors, [&](const Problem& problem) {
        return !problem.isError() || !used.contains(partOf(problem.path));
    });
    return errors;
}

std::set<Path> Validation::withUsers(std::set<Path> parts) const {
    std::multimap<std::string, std::pair<const Reference*, const Path*>> usesById;
    for (const auto& [part, report] : reports_) {
        for (const Reference& reference : report->references) {
            usesById.emplace(reference.id, std::pair(&reference, &part));
        }
    }
    for (std::vector<Path> open(parts.begin(), parts.end()); !open.empty();) {
        const Path used = std::move(open.back());
        open.pop_back();
        for (auto [use, end] = usesById.equal_range(used.back()); use != end; ++use) {
            const auto [reference, user] = use->second;
            if (reference->resolve(project_) == used && parts.insert(*user).second) {
                open.push_back(*user);
            }
        }
    }
    return parts;
}

std::optional<Problem> referenceProblem(const Project& project, const Reference& use,
                                        EffectContext context, bool suggest) {
    if (const std::optional<Path> entity = use.resolve(project)) {
        if ((*entity)[0] == "tables" &&
            partFor(*project.tables.find(use.id), tableKindAt(use.path)).empty()) {
            return Problem{emptyPart, use.path, {use.id}};
        }
        const bool isHidden = use.form == Reference::Form::EffectText && !use.action &&
                              (*entity)[0] == "counters" && isEnemySide(context);
        return isHidden ? std::optional(Problem{.kind = counterForEnemy,
                                                .path = use.path,
                                                .arguments = {use.id},
                                                .place = use.place})
                        : std::nullopt;
    }
    if (use.path.startsWith({"tables"}) && project.tables.find(use.id)) {
        return Problem{nestedTable, use.path, {use.id}};
    }
    std::vector<std::string> tables(use.tables.begin(), use.tables.end());
    if (project.tables.empty()) {
        std::erase(tables, "tables");
    }
    Problem problem{.kind = danglingId,
                    .path = use.path,
                    .arguments = {use.id, join(tables, ", ")},
                    .place = use.place};
    for (const std::string& table : tables) {
        if (suggest && problem.suggestion.empty()) {
            problem.suggestion = nearestWord(use.id, Node(project).child(table).keys());
        }
    }
    return problem;
}

Problems newProblems(const Project& project, std::initializer_list<const Project*> others) {
    return problemsUnknownTo(project, others, {});
}

Problems problemsOfEdit(const Project& before, const Project& after) {
    std::set<Path> changed;
    for (const Path& place : differingPlaces(before, after)) {
        changed.insert(partOf(place));
    }
    return problemsUnknownTo(after, {&before}, changed);
}

} // namespace frostline
