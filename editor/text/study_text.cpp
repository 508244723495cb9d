#include "editor/text/study_text.h"

#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>

#include <cmath>

namespace frostline {

namespace {

struct StudyText {
    Q_DECLARE_TR_FUNCTIONS(StudyText)
};

} // namespace

QString bandText(const Band& band, Scale scale, bool isDifference) {
    const auto textOf = [&](double end) {
        return isDifference ? differenceText(Estimate{end, Band().low, Band().high}, scale)
                            : valueText(end, scale);
    };
    if (std::isfinite(band.low) && std::isfinite(band.high)) {
        return StudyText::tr("%1 to %2").arg(textOf(band.low), textOf(band.high));
    }
    if (std::isfinite(band.low)) {
        return StudyText::tr("at least %1").arg(textOf(band.low));
    }
    return std::isfinite(band.high) ? StudyText::tr("at most %1").arg(textOf(band.high))
                                    : StudyText::tr("any value");
}

QString bandText(const StudyRow& row) {
    return bandText(*row.band, row.figure.scale(), row.basis != RowBasis::Alone);
}

QString estimateText(const StudyRow& row) {
    return row.basis == RowBasis::Alone ? estimateText(row.estimate(), row.figure.scale())
                                        : differenceText(row.estimate(), row.figure.scale());
}

QString verdictText(const Finding& finding) {
    if (finding.row->problem) {
        return StudyText::tr("cannot be played: %1").arg(problemLine(*finding.row->problem));
    }
    return finding.row->seeds() == 0 ? QString() : labelText(finding.verdict);
}

QString verdictText(const GoalResult& result) {
    if (result.row->problem) {
        return StudyText::tr("cannot be played: %1").arg(problemLine(*result.row->problem));
    }
    if (result.isCertain || result.verdict == GoalVerdict::NoFigure) {
        return result.row->seeds() == 0 ? QString() : labelText(result.verdict);
    }
    return result.isMet() ? StudyText::tr("met, narrowly") : StudyText::tr("missed, narrowly");
}

QString goalPlayText(const Goal& goal, const Project& project) {
    QString text = botName(botOf(goal));
    if (!goal.enemy.empty()) {
        const Path opponent{project.enemies.find(goal.enemy) ? "enemies" : "encounters",
                            goal.enemy};
        text = StudyText::tr("%1 against %2").arg(text, entryName(project, opponent));
    }
    if (goal.depth > 1) {
        text = StudyText::tr("%1 at depth %2").arg(text, QString::number(goal.depth));
    }
    if (goal.versus) {
        const QString other = botName(versusBotOf(goal));
        text = goal.versus->set.empty() ? StudyText::tr("%1, minus that of %2").arg(text, other)
                                        : StudyText::tr("%1, minus that of %2 with %3")
                                              .arg(text, other, toQt(goal.versus->set));
    }
    return text;
}

QString missedGoalSentence(const GoalResult& result, const Project& project) {
    const StudyRow& row = *result.row;
    if (row.problem) {
        return StudyText::tr("This goal cannot be played. %1").arg(problemLine(*row.problem));
    }
    if (!row.estimate()) {
        return StudyText::tr("%1 never came up, so this goal is not met.")
            .arg(figureName(row.figure, project));
    }
    return StudyText::tr("Missed: %1 is %2, and should be %3.")
        .arg(figureName(row.figure, project), estimateText(row), bandText(row));
}

QString blameSentences(const Blame& blame, const Project& project) {
    const StudyRow& row = *blame.total.row;
    const Scale scale = row.figure.scale();
    if (!row.estimate() || blame.total.verdict == Verdict::Identical) {
        return verdictSentence(row.report, row.figure, blame.total.verdict, project);
    }
    const QString total = StudyText::tr("With all changes, %1 went from %2 to %3: %4, %5.")
                              .arg(figureName(row.figure, project),
                                   valueText(row.report.before.estimate(row.figure)->value, scale),
                                   valueText(row.report.after.estimate(row.figure)->value, scale),
                                   estimateText(row), labelText(blame.total.verdict));
    return isClear(blame.together.verdict)
               ? StudyText::tr(
                     "%1 The clear effects of single changes do not add up to that, but leave %2: "
                     "some changes act together or overlap, or are too small to see alone.")
                     .arg(total, differenceText(blame.together.difference, scale))
               : total;
}

QString flagSentence(const CoverageFlag& flag, const Project& project) {
    switch (flag.kind) {
    case CoverageFlag::Kind::CommandLimit:
        return StudyText::tr("Runs with a round that hit the limit on commands, which suggests an "
                             "endless loop: %L1.")
            .arg(flag.value);
    case CoverageFlag::Kind::PeakDamageDealt:
        return StudyText::tr("The most damage to enemies in one round: %L1.").arg(flag.value);
    case CoverageFlag::Kind::PeakDamageTaken:
        return StudyText::tr("The most damage to the player in one round: %L1.").arg(flag.value);
    case CoverageFlag::Kind::NeverHurts:
        return StudyText::tr("%2 took no HP in any of its %L1 fights.")
            .arg(flag.value)
            .arg(subjectName(flag.figure, project));
    case CoverageFlag::Kind::CannotBeLost:
        break;
    }
    return StudyText::tr("A fight with %1 alone cannot be lost, even by only ending each round.")
        .arg(subjectName(flag.figure, project));
}

QString goalTuningSentence(const GoalTuning& tuning, const Project& project) {
    QStringList names;
    for (const std::string& id : tuning.obstacles) {
        names << entryName(project, {"goals", id});
    }
    return (labelText(*tuning.verdict) + ' ' + names.join(", ")).trimmed();
}

} // namespace frostline
