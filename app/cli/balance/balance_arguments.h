#pragma once

#include "app/cli/commands.h"
#include "core/lab/lab.h"
#include "core/lab/swept_field.h"

namespace frostline::cli {

// What the commands of the balance lab share. A bad flag throws a UsageError.

/// The flags that say what is played, and `--csv`.
QList<Flag> simulationFlags();
Flag figureFlag();

/// `--seeds`, within the limit of a simulation.
SeedRange simulatedSeeds(const Arguments& arguments);

/// Plays with `--bot` on `--threads`, showing the progress of each experiment.
Lab consoleLab(const Arguments& arguments, std::shared_ptr<RunCache> cache = nullptr);

/// A flag's value of the form `NAME=VALUE`, or just `NAME`.
struct Assignment {
    QString flag;
    QString typed;

    QString name() const;
    QString value() const;
    UsageError refusal(const QString& cause) const { return badValue(flag, typed, cause); }

    Figure figure() const;
    /// The same, which one of these starts must be able to give.
    Figure figureOf(const std::vector<Start>& starts) const;
    /// A value of a figure. A share may be a percentage.
    double figureValue(const QString& text, Scale scale) const;

    SweptField sweptField(const Project& project) const;
    Decimal valueOf(const QString& text, const SweptField& sweptField) const;
    /// `LOW..HIGH`
    Range rangeOf(const QString& text, const SweptField& sweptField) const;
};

std::vector<Assignment> assignmentsOf(const Arguments& arguments, const QString& flag);

/// `--figure`, or else the few that sum up this kind of start.
std::vector<Figure> chosenFigures(const Arguments& arguments, const std::vector<Start>& starts);

Flag goalFlag();
/// The ids of `--goal`; none means all. Refuses the project if one of these goals is at fault.
std::vector<std::string> chosenGoals(const Arguments& arguments, const Ruleset& rules);

/// Refuses the version in `file` if it cannot start with these options.
Start startOrRefusal(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options,
                     const QString& file);

/// For a command that plays several versions from one start. It writes to stderr.
void mentionArrivals(const Arguments& arguments);

/// Likewise, if there are any.
void mentionStalls(std::int64_t stalledRuns);

/// As a table of all its figures.
void printReport(const Report& report);

/// If some seeds were left out for a floor that failed, says so on stderr.
bool couldGenerateFloors(const Report& report);

/// Does nothing without `--csv`.
void writeCsv(const Arguments& arguments, const std::string& bytes);

} // namespace frostline::cli
