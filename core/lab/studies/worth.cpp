#include "core/lab/studies/worth.h"

#include "core/base/words.h"
#include "core/content/references.h"
#include "core/lab/arrivals.h"

#include <cmath>

namespace frostline {

namespace {

constexpr ProblemKind unknownToWorth{"unknown_id", FROSTLINE_TR("There is no “%1” in %2.")};
constexpr ProblemKind verminHasNoMatchup{"unknown_id",
                                         FROSTLINE_TR("“%1” is vermin, and fights no battles.")};
constexpr ProblemKind nothingToRank{"nothing_to_rank",
                                    FROSTLINE_TR("The project has no %1 to rank.")};
constexpr ProblemKind needsWholeRuns{
    "needs_whole_runs",
    FROSTLINE_TR("An enemy can be taken out of whole runs only, not out of a single fight.")};

/// Edits the kit that the options give, or that of each arrival.
StartOptions withKit(StartOptions options, const Project& project,
                     const std::function<void(Kit&)>& edit) {
    options.kit = options.kit.value_or(kitOf(project));
    edit(*options.kit);
    if (const std::shared_ptr<const Arrivals> usual = options.arrivals) {
        const auto onSeed = [usual, edit](Seed seed) {
            Arrival arrival = usual->onSeed(seed);
            edit(arrival.kit);
            return arrival;
        };
        options.arrivals = std::make_shared<const Arrivals>(Arrivals{onSeed, usual->replaced});
    }
    return options;
}

Result<Start> withNone(const Start& start, const Path& entity) {
    const auto rules = compile(withoutMeeting(start.rules().project, entity), &start.rules());
    const StartOptions& options = start.options();
    if (entity[0] == "enemies" || (!options.kit && !options.arrivals)) {
        return Start::prepare(rules, options);
    }
    return Start::prepare(rules, withKit(options, rules->project, [entity](Kit& kit) {
                              (entity[0] == "pages" ? kit.deck : kit.items).erase(entity[1]);
                              for (std::string* worn : {&kit.weapon, &kit.armour}) {
                                  *worn = entity == Path{"items", *worn} ? "" : *worn;
                              }
                          }));
}

/// Where the row's difference may be after all the seeds: within 2.3 standard errors, of which the
/// seeds that are already played leave less and less.
Estimate finalValueOf(const Study& study, const StudyRow& row) {
    const double left = 1 - static_cast<double>(row.seeds()) / static_cast<double>(study.mostSeeds);
    return row.report.difference(row.figure)->widened(2.3 / 1.96 * std::sqrt(left));
}

/// A row is settled once the other seeds would hardly move it into or out of either `rankedEnds`,
/// or first or last place. For those two, a near tie is not worth breaking.
bool hasSettledRank(const Study& study, const StudyRow& row) {
    std::vector<double> values;
    for (const StudyRow& other : study.rows) {
        if (const std::optional<Estimate> estimate = other.estimate()) {
            values.push_back(estimate->value);
        }
    }
    if (!row.estimate() || values.size() <= 2 * rankedEnds) {
        return false;
    }
    std::ranges::sort(values);
    const auto cutAbove = [&](std::size_t count) {
        return (values[count - 1] + values[count]) / 2;
    };
    const double bottom = cutAbove(rankedEnds);
    const double top = cutAbove(values.size() - rankedEnds);
    const Estimate own = finalValueOf(study, row);
    const bool mayChangeAnEnd = own.covers(cutAbove(1)) || own.covers(cutAbove(values.size() - 1));
    return !own.covers(bottom) && !own.covers(top) &&
           (!mayChangeAnEnd || own.high - own.low < (top - bottom) / 5);
}

std::vector<std::string> candidatesOf(const Ruleset& rules, WorthOf of) {
    if (of == WorthOf::Systems) {
        return keysOf(namesOf(GameSystem{}));
    }
    std::vector<std::string> ids =
        Node(rules.project)
            .child(of == WorthOf::Matchups ? "enemies" : std::string(keyOf(of)))
            .keys();
    std::erase_if(ids, [&](const std::string& id) {
        return of == WorthOf::Matchups && !rules.project.enemies.find(id)->intents;
    });
    return ids;
}

Result<std::vector<std::string>> idsAskedAbout(const Ruleset& rules,
                                               const WorthQuestion& question) {
    const std::vector<std::string> all = candidatesOf(rules, question.of);
    const std::string what(keyOf(question.of));
    for (const std::string& id : question.ids) {
        if (question.of == WorthOf::Matchups && std::ranges::count(all, id) == 0 &&
            rules.enemies.find(id)) {
            return Problem{.kind = verminHasNoMatchup, .arguments = {id}};
        }
        if (std::ranges::count(all, id) == 0) {
            return Problem{.kind = unknownToWorth,
                           .arguments = {id, what},
                           .suggestion = nearestWord(id, all)};
        }
    }
    std::vector<std::string> ids = all;
    std::erase_if(ids, [&](const std::string& id) {
        return !question.ids.empty() && std::ranges::count(question.ids, id) == 0;
    });
    if (ids.empty()) {
        return Problem{.kind = nothingToRank, .arguments = {what}};
    }
    const std::optional<Problem> excess = tooManyVersions(ids.size());
    return excess ? Result<std::vector<std::string>>(*excess) : ids;
}

Study matchupStudy(const Start& start, const BotSettings& bot, const Figure& figure,
                   const std::vector<std::string>& enemies, const std::function<bool()>& goesOn) {
    Study study{.kind = StudyKind::Matchups, .topic = "matchups"};
    for (int depth = 1; depth <= start.rules().lastDepth(); ++depth) {
        const FoundArrivals arrivals = findArrivals(start.sharedRules(), depth, bot, goesOn);
        for (const std::string& id : enemies) {
            StudyRow& row = study.rows.emplace_back(StudyRow{
                id + '.' + std::to_string(depth), {{"enemies", id}}, figure, RowBasis::Alone});
            row.playFrom(
                arrivals ? Start::prepare(start.sharedRules(),
                                          {.depth = depth, .enemies = {id}, .arrivals = *arrivals})
                         : arrivals.problem());
        }
    }
    return study;
}

StudyRow worthRow(const Start& start, BotSettings bot, const WorthQuestion& question,
                  const std::string& id) {
    StudyRow row{.id = id, .figure = question.figure, .before = start};
    if (question.of == WorthOf::Systems) {
        bot.ignore(*enumFromKey<GameSystem>(id));
        row.playFrom(start, bot);
    } else {
        const Path& entity = row.paths.emplace_back(Path{std::string(keyOf(question.of)), id});
        row.playFrom(question.removes || question.of == WorthOf::Enemies
                         ? withNone(start, entity)
                         : withOneMore(start, entity));
    }
    return row;
}

} // namespace

Result<Start> withOneMore(const Start& start, const Path& entity) {
    const Project& project = start.rules().project;
    const bool isPage = entity[0] == "pages";
    const int count = isPage ? 1 : project.items.find(entity[1])->quantity;
    return Start::prepare(start.sharedRules(), withKit(start.options(), project,
                                                       [isPage, count, id = entity[1]](Kit& kit) {
                                                           (isPage ? kit.deck : kit.items)[id] +=
                                                               count;
                                                       }));
}

std::span<const EnumName> namesOf(WorthOf) {
    static constexpr EnumName names[] = {{"pages", FROSTLINE_TR("Pages")},
                                         {"items", FROSTLINE_TR("Items")},
                                         {"enemies", FROSTLINE_TR("Enemies")},
                                         {"systems", FROSTLINE_TR("Systems")},
                                         {"matchups", FROSTLINE_TR("Matchups")}};
    return names;
}

// The entity itself stays, so that ids keep their meaning and runs can be reused.
Project withoutMeeting(const Project& project, const Path& entity) {
    Project edited =
        withValue(withDeleted(project, entity), entity, Node(project).at(entity).copy());
    for (const Reference& use : usesOf(project, entity)) {
        const Path user = use.path.prefix(2);
        const bool isLeaf =
            entity[0] == "pages" && user[0] == "items" && use.form == Reference::Form::Value;
        if (isLeaf ||
            (user[0] == "encounters" && edited.encounters.find(user[1])->enemies.empty())) {
            edited = withValue(withDeleted(edited, user), user, Node(project).at(user).copy());
        }
    }
    return edited;
}

Result<Study> worthStudy(const Start& start, const BotSettings& bot, const WorthQuestion& question,
                         const std::function<bool()>& goesOn) {
    const Result<std::vector<std::string>> ids = idsAskedAbout(start.rules(), question);
    if (!ids) {
        return ids.problem();
    }
    if (question.of == WorthOf::Matchups) {
        if (!infoOf(question.figure.measure).inFights) {
            return Problem{.kind = figureNotInFights, .arguments = {question.figure.key()}};
        }
        return matchupStudy(start, bot, question.figure, *ids, goesOn);
    }
    if (question.of == WorthOf::Enemies && start.isSingleFight()) {
        return Problem{.kind = needsWholeRuns};
    }
    Study study{.kind = StudyKind::Worth,
                .isSettled = ids->size() > 2 * rankedEnds ? hasSettledRank : nullptr};
    const bool isOfKit = question.of == WorthOf::Pages || question.of == WorthOf::Items;
    study.topic = std::string(keyOf(question.of)) + (isOfKit && question.removes ? "_removed" : "");
    for (const std::string& id : *ids) {
        study.rows.push_back(worthRow(start, bot, question, id));
    }
    return study;
}

std::vector<Finding> rankingOf(const Study& study) {
    std::vector<Finding> findings = findingsOf(study.rows);
    std::ranges::stable_sort(findings, std::greater<>(), [](const Finding& finding) {
        return finding.difference ? finding.difference->value
                                  : -std::numeric_limits<double>::infinity();
    });
    return findings;
}

int depthOfMatchup(const StudyRow& row) {
    return std::atoi(Path::parse(row.id).back().c_str());
}

} // namespace frostline
