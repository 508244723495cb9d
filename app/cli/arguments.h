#pragma once

#include "app/cli/console.h"
#include "core/analysis/bot.h"

#include <QCommandLineParser>

namespace frostline::cli {

/// One command's file and flags. Each reader throws a UsageError that names the flag and the cause.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    QString file() const { return parser_.positionalArguments().front(); }
    /// Only for a command that takes two.
    QString secondFile() const { return parser_.positionalArguments().at(1); }
    QStringList files() const { return parser_.positionalArguments(); }
    bool has(const QString& flag) const { return parser_.isSet(flag); }
    QString text(const QString& flag) const { return parser_.value(flag); }
    QStringList texts(const QString& flag) const { return parser_.values(flag); }
    void require(const QString& flag) const;
    /// The refusal of this command's file.
    UsageError badFile(const Problem& problem) const;

    /// The file's bytes.
    std::string fileBytes() const;
    /// The project in these bytes of the file, with every `--set` applied.
    Project project(std::string_view bytes) const;
    Project withAssignments(Project project, const QString& flag = "set") const;
    std::shared_ptr<const Ruleset> rules() const { return compile(project(fileBytes())); }

    std::optional<int> integer(const QString& flag, int low, int high) const;
    std::vector<Point> points(const QString& flag) const;
    Seed seed() const;
    SeedRange seeds() const;
    BotKind bot() const;
    int threads() const;
    /// The start options, checked. Throws DesignErrors if the design rules that start out.
    Start start(const std::shared_ptr<const Ruleset>& rules) const;

private:
    StartOptions startOptions(const std::shared_ptr<const Ruleset>& rules) const;
    std::optional<Kit> kit(const Project& project, Kit kit) const;
    std::map<std::string, int> counts(const QString& flag) const;
    /// The flag's values, which may be given one to a flag or separated by commas.
    QStringList listOf(const QString& flag) const;

    const QCommandLineParser& parser_;
};

/// The flags that Arguments reads, for commands to list.
namespace flags {
QCommandLineOption set();
QCommandLineOption seed();
QCommandLineOption seeds(const QString& byDefault);
QCommandLineOption depth();
QCommandLineOption bot();
QCommandLineOption threads();
QCommandLineOption events();
QCommandLineOption csv();
QList<QCommandLineOption> startOptions();
} // namespace flags

} // namespace frostline::cli
