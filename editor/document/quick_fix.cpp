#include "editor/document/quick_fix.h"

#include "core/levels/level_fixes.h"
#include "core/rules/value_fixes.h"
#include "editor/text/core_text.h"

namespace frostline {
namespace {

constexpr ProblemKind outdated{"outdated_problem",
                               FROSTLINE_TR("The project no longer has this problem.")};

bool isStillThere(const Document& document, const Problem& problem) {
    return std::ranges::any_of(document.rules()->problems(), [&](const Problem& current) {
        return current.kind.code == problem.kind.code && current.path == problem.path &&
               current.cell == problem.cell && current.arguments == problem.arguments;
    });
}

struct QuickFix {
    Q_DECLARE_TR_FUNCTIONS(QuickFix)
};

} // namespace

QString quickFixText(const Project& project, const Problem& problem) {
    if (const std::optional<ValueFix> fix = valueFixFor(project, problem)) {
        return QuickFix::tr("Change it to %1").arg(toQt(fix->value));
    }
    const std::optional<LevelFix> fix = fixFor(problem);
    return fix ? labelText(*fix) : QString();
}

std::optional<Problem> applyQuickFix(Document& document, const Problem& problem) {
    const QString text = quickFixText(document.project(), problem);
    if (text.isEmpty() || !isStillThere(document, problem)) {
        return Problem{outdated, problem.path};
    }
    if (const std::optional<ValueFix> fix = valueFixFor(document.project(), problem)) {
        const Path part = problem.path.prefix(2);
        document.apply({text, part, part, part}, fix->project);
        return std::nullopt;
    }
    const std::string& id = problem.path[1];
    const Result<Level> fixed = withFix(*document.project().levels.find(id), problem,
                                        leversAmong(document.project().objects));
    if (!fixed) {
        return fixed.problem();
    }
    Project edited = document.project();
    edited.levels.edit(id) = *fixed;
    const Path level{"levels", id};
    document.apply({text, level, level, level}, edited);
    return std::nullopt;
}

Path placeOf(const Problem& problem) {
    return problem.cell && problem.path.startsWith({"levels"})
               ? problem.path.prefix(2) / "rows" / cellText(*problem.cell)
               : problem.path;
}

} // namespace frostline
