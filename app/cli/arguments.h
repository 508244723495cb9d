#pragma once

#include "app/cli/console.h"
#include "app/cli/flags.h"
#include "core/bots/bot.h"

#include <QCommandLineParser>

namespace frostline::cli {

/// A finite number, which may have full-width digits. "25%" is 0.25 where it may be a percentage.
std::optional<double> parseNumber(const QString& text, bool mayBePercentage);

/// One command's file and flags. Each reader throws a UsageError that names the flag and the cause.
class Arguments {
public:
    Arguments(const QCommandLineParser& parser, const QList<Flag>& flags)
        : parser_(parser), flags_(flags) {}

    QString file() const { return parser_.positionalArguments().front(); }
    /// Only for a command that takes two.
    QString secondFile() const { return parser_.positionalArguments().at(1); }
    QStringList files() const { return parser_.positionalArguments(); }
    /// Whether the command has such a flag at all.
    bool takes(const QString& flag) const;
    bool has(const QString& flag) const { return parser_.isSet(flag); }
    QString text(const QString& flag) const { return parser_.value(flag); }
    QStringList texts(const QString& flag) const { return parser_.values(flag); }
    /// The flag's values, which may be given one to a flag or separated by commas.
    QStringList listOf(const QString& flag) const;
    void require(const QString& flag) const;
    /// Refuses the first of these flags that is given, by a sentence with its name as %1.
    void refuseAny(const QList<Flag>& unwanted, const QString& sentence) const;

    /// The file's bytes.
    std::string fileBytes() const;
    /// The project in a file, which may be a replay.
    static Project projectIn(const QString& path);
    /// The project as the file has it.
    Project storedProject() const;
    Project withAssignments(Project project, const QString& flag = "set") const;
    /// The file's project with every `--set` applied.
    Project project() const { return withAssignments(storedProject()); }
    std::shared_ptr<const Ruleset> rules() const { return compile(project()); }

    /// Writes the project to the file.
    void save(const Project& project) const;
    /// Writes another file, which must be none of the command's own.
    void exportTo(const QString& path, std::string_view bytes) const;

    std::optional<int> integer(const QString& flag, int low, int high) const;
    std::vector<Point> points(const QString& flag) const;
    Seed seed() const;
    SeedRange seeds() const;
    /// With `--skill` and `--ignore`.
    BotSettings bot() const;
    int threads() const;
    /// The start options, checked. Throws DesignErrors if the design rules that start out.
    Start start(const std::shared_ptr<const Ruleset>& rules) const;
    /// The same, unchecked, but that `--typical` must find arrivals.
    StartOptions startOptions(const std::shared_ptr<const Ruleset>& rules) const;

private:
    std::optional<Kit> kit(const Project& project) const;
    std::shared_ptr<const Arrivals> arrivals(const std::shared_ptr<const Ruleset>& rules,
                                             int depth) const;
    Chance skill() const;
    std::map<std::string, int> counts(const QString& flag) const;

    const QCommandLineParser& parser_;
    const QList<Flag>& flags_;
};

} // namespace frostline::cli
