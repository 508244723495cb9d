#include "editor/text/balance_text.h"

#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <cmath>

namespace frostline {
namespace {

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
};

QString dash() {
    return "–";
}

/// A share in points, with no sign for a number that rounds to nothing.
QString numberText(double value, Scale scale) {
    const int decimals = scale == Scale::Share ? 1 : 2;
    const QString text =
        QString::number(scale == Scale::Share ? 100 * value : value, 'f', decimals);
    return text.toDouble() == 0 ? QString::number(0.0, 'f', decimals) : text;
}

QString signedText(double value, Scale scale) {
    const QString text = numberText(value, scale);
    return text.toDouble() > 0 ? '+' + text : text;
}

template <class Entry>
QString nameIn(const Table<Entry>& entries, const std::string& id) {
    const auto entry = entries.find(id);
    return entry ? displayName(*entry, id) : toQt(id);
}

/// Of `shrine.study` or `draft.page.lunge`.
QString optionFigureName(const std::string& id, const Project& project) {
    const Path keys = Path::parse(id);
    const Path choice{"choices", keys[0]};
    const Path option = keys.size() == 2                        ? choice / "options" / keys[1]
                        : keys.size() == 3 && keys[1] == "page" ? Path{"pages", keys[2]}
                                                                : Path{"items", keys.back()};
    return entryName(project, choice) + " › " + entryName(project, option);
}

QString contentPartName(const std::string& id, const Project& project) {
    const Path path = Path::parse(id);
    if (path.size() < 4 || fieldAt(path) != nullptr) {
        return placeName(project, path);
    }
    return (path.back() == "true" ? BalanceText::tr("%1: “if” %2 holds")
                                  : BalanceText::tr("%1: “if” %2 fails"))
        .arg(placeName(project, path.parent().parent()), toQt(path.parent().back()).mid(2));
}

QString causeName(const std::string& cause, const Project& project) {
    const std::string id = cause.substr(cause.find('.') + 1);
    if (cause.starts_with("enemy.")) {
        return nameIn(project.enemies, id);
    }
    if (cause.starts_with("status.")) {
        return nameIn(project.statuses, id);
    }
    if (cause.starts_with("hazard.")) {
        return nameIn(project.hazards, id);
    }
    if (cause.starts_with("object.")) {
        return nameIn(project.objects, id);
    }
    if (cause == "hunger") {
        return BalanceText::tr("Hunger");
    }
    return cause == "self" ? BalanceText::tr("The player’s own doing") : toQt(cause);
}

QString verdictTemplate(Verdict verdict, bool isClearAlone) {
    if (isClearAlone && !isClear(verdict)) {
        return BalanceText::tr("%1 went from %2 to %3, a difference of %4. That is within noise: "
                               "among so many figures, luck could make one differ as much.");
    }
    switch (verdict) {
    case Verdict::Higher:
        return BalanceText::tr(
            "%1 rose from %2 to %3, a difference of %4. That is more than noise.");
    case Verdict::Lower:
        return BalanceText::tr(
            "%1 fell from %2 to %3, a difference of %4. That is more than noise.");
    default:
        return BalanceText::tr("%1 went from %2 to %3, a difference of %4. That is within noise: "
                               "these seeds cannot tell the two apart.");
    }
}

} // namespace

QString valueText(double value, Scale scale) {
    // Rounded, a share such as 0.01% would read as none at all. Below a millionth it is none.
    const bool isTiny = scale == Scale::Share && value >= 1e-6 && value < 0.001;
    const QString number = isTiny ? QString::number(100 * value, 'g', 2) : numberText(value, scale);
    return scale == Scale::Share ? BalanceText::tr("%1%").arg(number) : number;
}

QString intervalText(const Estimate& estimate, Scale scale) {
    if (!std::isfinite(estimate.low)) {
        return {};
    }
    return BalanceText::tr("%1 to %2")
        .arg(valueText(estimate.low, scale), valueText(estimate.high, scale));
}

QString estimateText(const std::optional<Estimate>& estimate, Scale scale) {
    if (!estimate) {
        return dash();
    }
    const QString value = valueText(estimate->value, scale);
    const QString interval = intervalText(*estimate, scale);
    return interval.isEmpty() ? value : BalanceText::tr("%1 (%2)").arg(value, interval);
}

QString differenceText(const std::optional<Estimate>& difference, Scale scale) {
    if (!difference) {
        return dash();
    }
    const QString number = signedText(difference->value, scale);
    QString value = scale == Scale::Share ? BalanceText::tr("%1 points").arg(number) : number;
    if (!std::isfinite(difference->low)) {
        return value;
    }
    return BalanceText::tr("%1 (%2 to %3)")
        .arg(value, signedText(difference->low, scale), signedText(difference->high, scale));
}

QString subjectName(const Figure& figure, const Project& project) {
    switch (metricOf(figure.measure).subject) {
    case Subject::Depth:
        return BalanceText::tr("Depth %1").arg(figure.number);
    case Subject::Wave:
        return BalanceText::tr("Wave %1").arg(figure.number);
    case Subject::Cause:
        return causeName(figure.id, project);
    case Subject::Enemy:
        return nameIn(project.enemies, figure.id);
    case Subject::Page:
        return nameIn(project.pages, figure.id);
    case Subject::Item:
        return nameIn(project.items, figure.id);
    case Subject::Status:
        return nameIn(project.statuses, figure.id);
    case Subject::Object:
        return nameIn(project.objects, figure.id);
    case Subject::Hazard:
        return nameIn(project.hazards, figure.id);
    case Subject::Option:
        return optionFigureName(figure.id, project);
    case Subject::Content:
        return contentPartName(figure.id, project);
    case Subject::None:
        break;
    }
    return {};
}

QString figureName(const Figure& figure, const Project& project) {
    const QString subject = subjectName(figure, project);
    return subject.isEmpty() ? labelText(figure.measure)
                             : BalanceText::tr("%1: %2").arg(labelText(figure.measure), subject);
}

QString verdictSentence(const PairedReport& report, const Figure& figure, Verdict verdict,
                        const Project& project) {
    const QString name = figureName(figure, project);
    if (verdict == Verdict::Unknown) {
        return BalanceText::tr("%1 cannot be compared: it did not come up in both versions.")
            .arg(name);
    }
    const Scale scale = figure.scale();
    const QString before = valueText(report.before.estimate(figure)->value, scale);
    if (verdict == Verdict::Identical) {
        return BalanceText::tr("%1 is %2 in both versions: it changed on no seed.")
            .arg(name, before);
    }
    return verdictTemplate(verdict, isClear(report.verdict(figure)))
        .arg(name, before, valueText(report.after.estimate(figure)->value, scale),
             differenceText(report.difference(figure), scale));
}

QString tuningSentences(const TuningGoal& goal, const Tuning& tuning, const Project& project) {
    QString verdict = labelText(tuning.verdict);
    if (!tuning.best) {
        return verdict;
    }
    const Scale scale = goal.figure.scale();
    const QString fresh = estimateText(
        tuning.confirmed ? std::optional(tuning.confirmed->estimate) : std::nullopt, scale);
    return BalanceText::tr("%1 The nearest value is %2. With it, %3 is %4 on the %5 seeds of the "
                           "search and %6 on %7 fresh ones, against a target of %8.")
        .arg(verdict, toQt(goal.sweptField.text(tuning.best->value)),
             figureName(goal.figure, project), estimateText(tuning.best->estimate, scale),
             QLocale().toString(qulonglong{tuning.searchSeeds.size()}), fresh,
             QLocale().toString(qulonglong{tuning.freshSeeds.size()}),
             valueText(goal.target, scale) + " ± " + numberText(goal.margin(), scale));
}

QString botName(const BotSettings& bot) {
    QStringList handicaps;
    if (bot.skill < Chance::whole(1)) {
        handicaps << BalanceText::tr("skill %1%").arg(100 * bot.skill.toDouble());
    }
    for (const GameSystem system : bot.ignoredSystems()) {
        handicaps << BalanceText::tr("ignoring %1").arg(labelText(system).toLower());
    }
    const QString name = toQt(keyOf(bot.kind));
    return handicaps.isEmpty() ? name : BalanceText::tr("%1 (%2)").arg(name, handicaps.join(", "));
}

QString stallSentence(std::int64_t stalledRuns) {
    return stalledRuns == 0
               ? QString()
               : BalanceText::tr("Runs that stalled, and count as not won: %L1.").arg(stalledRuns);
}

} // namespace frostline
