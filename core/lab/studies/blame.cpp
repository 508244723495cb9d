#include "core/lab/studies/blame.h"

#include "core/content/differences.h"

#include <cmath>

namespace frostline {

namespace {

constexpr ProblemKind nothingToBlame{"no_changes",
                                     FROSTLINE_TR("The two versions have no change to blame.")};

using ChangeGroup = std::vector<Path>;

/// Joins each group to the first before it that it belongs with.
void joinGroups(std::vector<ChangeGroup>& groups,
                const std::function<bool(const ChangeGroup&, const ChangeGroup&)>& belong) {
    std::vector<ChangeGroup> joined;
    for (ChangeGroup& group : groups) {
        const auto home = std::ranges::find_if(
            joined, [&](const ChangeGroup& known) { return belong(known, group); });
        if (home == joined.end()) {
            joined.push_back(std::move(group));
        } else {
            home->insert(home->end(), group.begin(), group.end());
        }
    }
    groups = std::move(joined);
}

/// An entity that is new or gone takes over the groups that making or reverting it would change
/// too.
void joinUses(const ProjectDiff& diff, const Path& entity, std::vector<ChangeGroup>& groups) {
    std::vector<Path> places = differingPlaces(diff.renamed, withOnly(diff, {entity}));
    std::ranges::move(differingPlaces(diff.after, withReverted(diff, entity)),
                      std::back_inserter(places));
    const auto isTouched = [&](const ChangeGroup& group) {
        return std::ranges::any_of(group, [&](const Path& path) {
            return std::ranges::any_of(places, [&](const Path& place) {
                return path.startsWith(place) || place.startsWith(path);
            });
        });
    };
    joinGroups(groups, [&](const ChangeGroup& a, const ChangeGroup& b) {
        return isTouched(a) && isTouched(b);
    });
}

double sizeOf(const Finding& finding) {
    return finding.difference ? std::abs(finding.difference->value) : -1;
}

/// A change is settled once its effect is clearly under a third of the largest. The others get all
/// the seeds, so that they can be set against the total.
bool hasSettledBlame(const Study& study, const StudyRow& row) {
    const std::optional<Estimate> own = row.estimate();
    if (!own || &row == &study.rows.front()) {
        return false;
    }
    double largest = 0;
    for (const StudyRow& other : study.rows) {
        if (const std::optional<Estimate> estimate = other.estimate()) {
            largest = std::max({largest, estimate->low, -estimate->high});
        }
    }
    return std::max(own->high, -own->low) <= largest / 3;
}

/// Whether reverting it clearly fails to undo just what it does alone.
bool actsWithOthers(const Blame::Suspect& suspect) {
    if (!suspect.reverted.difference || !suspect.alone.difference ||
        (!isClear(suspect.reverted.verdict) && !isClear(suspect.alone.verdict))) {
        return false;
    }
    const Estimate& reverted = *suspect.reverted.difference;
    return Band{-reverted.high, -reverted.low}.excludes(*suspect.alone.difference);
}

// Adding the widths holds however the effects depend on each other.
Finding leftOver(const Blame& blame) {
    Finding left = blame.total;
    for (const auto& [alone, reverted] : blame.suspects) {
        if (left.difference && isClear(alone.verdict)) {
            const auto [value, low, high] = *left.difference;
            left.difference = Estimate{value - alone.difference->value,
                                       low - alone.difference->high, high - alone.difference->low};
            left.verdict = left.difference->covers(0)   ? Verdict::WithinNoise
                           : left.difference->value > 0 ? Verdict::Higher
                                                        : Verdict::Lower;
        }
    }
    return left;
}

} // namespace

std::vector<ChangeGroup> separableChanges(const ProjectDiff& diff, const StartOptions& options) {
    std::vector<ChangeGroup> groups;
    for (const Change& change : diff.changes) {
        const Path& path = change.path;
        const bool isDrawn = path[0] == "levels" || path[0] == "plans";
        if (groups.empty() || !isDrawn || groups.back().front().prefix(2) != path.prefix(2)) {
            groups.emplace_back();
        }
        groups.back().push_back(path);
    }
    if (tooManyVersions(groups.size())) {
        return groups;
    }
    for (const Change& change : diff.changes) {
        if (change.path.size() == 2 && (!change.before || !change.after)) {
            joinUses(diff, change.path, groups);
        }
    }
    // Such as the last depth of one zone and the first of the next.
    std::set<Path> faulty;
    for (const ChangeGroup& group : groups) {
        if (!Start::prepare(compile(withOnly(diff, group)), options) ||
            !Start::prepare(compile(withReverted(diff, group)), options)) {
            faulty.insert(group.front());
        }
    }
    joinGroups(groups, [&](const ChangeGroup& a, const ChangeGroup& b) {
        return faulty.contains(a.front()) && faulty.contains(b.front());
    });
    return groups;
}

Result<Study> blameStudy(const ProjectDiff& diff, const StartOptions& options,
                         const Figure& figure) {
    const Result<Start> before = Start::prepare(compile(diff.renamed), options);
    const Result<Start> after = Start::prepare(compile(diff.after), options);
    if (!before || !after) {
        return (after ? before : after).problem();
    }
    const std::vector<ChangeGroup> groups = separableChanges(diff, options);
    if (const std::optional<Problem> excess = tooManyVersions(2 * groups.size());
        excess || groups.empty()) {
        return excess.value_or(Problem{.kind = nothingToBlame});
    }
    Study study{StudyKind::Blame,
                {{.id = "total", .figure = figure, .before = *before, .after = *after}},
                hasSettledBlame};
    const auto add = [&](const char* id, const ChangeGroup& group, const Start& from,
                         const Project& version) {
        study.rows.push_back({.id = id, .paths = group, .figure = figure, .before = from});
        study.rows.back().playFrom(Start::prepare(compile(version, &from.rules()), options));
    };
    for (const ChangeGroup& group : groups) {
        add("alone", group, *before, withOnly(diff, group));
    }
    for (const ChangeGroup& group : groups) {
        add("reverted", group, *after, withReverted(diff, group));
    }
    return study;
}

Blame blameIn(const Study& study) {
    const std::span<const StudyRow> rows = study.rows;
    const std::size_t count = rows.size() / 2;
    const std::vector<Finding> alone = findingsOf(rows.subspan(1, count));
    const std::vector<Finding> reverted = findingsOf(rows.last(count));
    Blame blame{findingsOf(rows.first(1)).front()};
    for (std::size_t index = 0; index < count; ++index) {
        if (actsWithOthers(
                blame.suspects.emplace_back(Blame::Suspect{alone[index], reverted[index]}))) {
            std::ranges::copy(alone[index].row->paths, std::back_inserter(blame.accomplices));
        }
    }
    std::ranges::stable_sort(blame.suspects, std::greater<>(), [](const Blame::Suspect& suspect) {
        return std::tuple(isClear(suspect.alone.verdict), isClear(suspect.reverted.verdict),
                          sizeOf(suspect.alone));
    });
    blame.together = leftOver(blame);
    return blame;
}

std::vector<BlameLine> linesOf(const Blame& blame) {
    std::vector<BlameLine> lines;
    for (const auto& [alone, reverted] : blame.suspects) {
        lines.push_back({alone.row->paths, alone, reverted});
    }
    if (isClear(blame.together.verdict) && blame.accomplices.size() > 1) {
        const auto isLess = [&](const BlameLine& line) {
            return !isClear(line.effect.verdict) || sizeOf(line.effect) < sizeOf(blame.together);
        };
        lines.insert(std::ranges::find_if(lines, isLess), {blame.accomplices, blame.together});
    }
    return lines;
}

} // namespace frostline
