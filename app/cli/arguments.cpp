#include "app/cli/arguments.h"

#include "core/analysis/balance/typical_start.h"
#include "core/base/words.h"
#include "core/content/project_reader.h"
#include "editor/io/files.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QThread>

namespace frostline::cli {
namespace {

constexpr int mostThreads = 1024;

std::optional<int> parseInteger(const QString& text) {
    bool isNumber = false;
    const int number = toQt(narrowed(text.toStdString())).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString botNames() {
    return toQt(join(keysOf(namesOf(BotKind{})), ", "));
}

} // namespace

void Arguments::require(const QString& flag) const {
    if (!has(flag)) {
        throw UsageError{Cli::tr("--%1 is required.").arg(flag)};
    }
}

UsageError Arguments::badFile(const Problem& problem) const {
    return cli::badFile(file(), problem);
}

std::string Arguments::fileBytes() const {
    Result<std::string> bytes = readFile(file());
    return bytes ? *std::move(bytes) : throw badFile(bytes.problem());
}

Project Arguments::project(std::string_view bytes) const {
    Result<Project> project = readProject(bytes);
    return project ? withAssignments(*std::move(project)) : throw badFile(project.problem());
}

Project Arguments::withAssignments(Project project, const QString& flag) const {
    for (const QString& assignment : parser_.values(flag)) {
        Result<Project> edited = withAssignment(project, assignment.toStdString());
        project = edited ? *std::move(edited)
                         : throw UsageError{"--" + flag + ": " + problemLine(edited.problem())};
    }
    return project;
}

std::optional<int> Arguments::integer(const QString& flag, int low, int high) const {
    if (!has(flag)) {
        return std::nullopt;
    }
    const std::optional<int> number = parseInteger(parser_.value(flag));
    if (!number || *number < low || *number > high) {
        throw badValue(flag, parser_.value(flag),
                       Cli::tr("This must be a whole number from %1 to %2.").arg(low).arg(high));
    }
    return number;
}

std::vector<Point> Arguments::points(const QString& flag) const {
    std::vector<Point> cells;
    for (const QString& value : parser_.values(flag)) {
        const QString plain = toQt(narrowed(value.toStdString()));
        const std::optional<int> x = parseInteger(plain.section(',', 0, 0));
        const std::optional<int> y = parseInteger(plain.section(',', 1));
        if (!x || !y) {
            throw badValue(flag, value, Cli::tr("This must be a cell, such as 3,4."));
        }
        cells.push_back({*x, *y});
    }
    return cells;
}

Seed Arguments::seed() const {
    require("seed");
    const std::optional<Seed> seed = parseSeed(parser_.value("seed").toStdString());
    return seed ? *seed : throw UsageError{Cli::tr("--seed: A seed cannot be empty.")};
}

SeedRange Arguments::seeds() const {
    const QString value = parser_.value("seeds");
    const std::optional<SeedRange> range = parseSeedRange(value.toStdString());
    return range ? *range
                 : throw badValue("seeds", value,
                                  Cli::tr("This must be one seed, or a rising range of fewer than "
                                          "2^64, such as 1..100."));
}

BotKind Arguments::bot() const {
    const QString value = parser_.value("bot");
    const std::optional<BotKind> kind = enumFromKey<BotKind>(value.toStdString());
    return kind ? *kind
                : throw badValue("bot", value, Cli::tr("The bots are: %1.").arg(botNames()));
}

int Arguments::threads() const {
    return integer("threads", 1, mostThreads).value_or(QThread::idealThreadCount());
}

QStringList Arguments::listOf(const QString& flag) const {
    QStringList items;
    for (const QString& value : parser_.values(flag)) {
        for (const QString& item : value.split(',')) {
            items << item.trimmed();
        }
    }
    return items;
}

std::map<std::string, int> Arguments::counts(const QString& flag) const {
    std::map<std::string, int> counted;
    for (const QString& entry : listOf(flag)) {
        const std::optional<int> count =
            entry.contains('=') ? parseInteger(entry.section('=', 1)) : 1;
        if (!count || *count < 0 || *count > maxAmount) {
            throw badValue(flag, entry, Cli::tr("This must be an id, or ID=COUNT."));
        }
        counted[entry.section('=', 0, 0).toStdString()] += *count;
    }
    return counted;
}

/// Each flag replaces its part of the kit.
std::optional<Kit> Arguments::kit(const Project& project, Kit kit) const {
    kit.deck = has("deck") ? counts("deck") : kit.deck;
    kit.items = has("item") ? counts("item") : kit.items;
    kit.weapon = has("weapon") ? parser_.value("weapon").toStdString() : kit.weapon;
    kit.armour = has("armour") ? parser_.value("armour").toStdString() : kit.armour;
    return kit == kitOf(project) ? std::nullopt : std::optional(kit);
}

StartOptions Arguments::startOptions(const std::shared_ptr<const Ruleset>& rules) const {
    const Project& project = rules->project;
    const int depth = integer("depth", 1, maxDepth).value_or(1);
    const StartOptions usual =
        has("typical") ? typicalStart(rules, depth, bot()).options : StartOptions();
    StartOptions options{.depth = depth,
                         .wave = has("wave") ? integer("wave", 1, maxAmount) : usual.wave,
                         .kit = kit(project, usual.kit.value_or(kitOf(project))),
                         .hp = has("hp") ? integer("hp", 1, maxAmount) : usual.hp,
                         .icedCells = points("ice"),
                         .level = text("level").toStdString()};
    if (has("cell")) {
        options.cell = points("cell").front();
    }
    for (const QString& id : listOf("unlock")) {
        options.unlocks.push_back(id.toStdString());
    }
    for (const QString& id : listOf("enemy")) {
        options.enemies.push_back(id.toStdString());
    }
    return options;
}

Start Arguments::start(const std::shared_ptr<const Ruleset>& rules) const {
    const StartOptions options = startOptions(rules);
    // Each option is tried alone, so that the message can name its flag.
    const std::pair<const char*, StartOptions> alone[] = {
        {"--enemy", {.enemies = options.enemies}},
        {"--depth", {.depth = options.depth, .enemies = options.enemies}},
        {"--ice", {.icedCells = options.icedCells}},
        {"--deck", {.kit = Kit{.deck = options.kit.value_or(Kit()).deck}}},
        {"--item", {.kit = Kit{.items = options.kit.value_or(Kit()).items}}},
        {"--weapon", {.kit = Kit{.weapon = options.kit.value_or(Kit()).weapon}}},
        {"--armour", {.kit = options.kit}},
        {options.cell && rules->levels.find(options.level) ? "--cell" : "--level",
         {.enemies = options.enemies, .level = options.level, .cell = options.cell}},
        {"--unlock", options}};
    for (const auto& [flag, part] : alone) {
        if (const Problems problems = optionProblems(*rules, part); !problems.empty()) {
            throw UsageError{flag + (": " + problemLine(problems.front()))};
        }
    }
    Result<Start> start = Start::prepare(rules, options);
    return start ? *std::move(start) : throw DesignErrors{designErrors(*rules, options)};
}

namespace flags {

QCommandLineOption set() {
    return {
        "set",
        Cli::tr("Change a value of the project first, such as ice.spawn_chance=0.5. Repeatable."),
        "PATH=VALUE"};
}

QCommandLineOption seed() {
    return {"seed", Cli::tr("A number, or any text."), "S"};
}

QCommandLineOption seeds(const QString& byDefault) {
    return {"seeds", Cli::tr("The seeds, both ends included. By default %1.").arg(byDefault),
            "A..B", byDefault};
}

QCommandLineOption depth() {
    return {"depth", Cli::tr("The depth. By default 1."), "D"};
}

QCommandLineOption bot() {
    return {"bot", Cli::tr("Who plays: %1. By default greedy.").arg(botNames()), "B", "greedy"};
}

QCommandLineOption threads() {
    return {"threads",
            Cli::tr("How many to use; by default one a core. Results never depend on it."), "N"};
}

QCommandLineOption events() {
    return QCommandLineOption("events",
                              Cli::tr("Print every event instead, as one JSON object a line."));
}

QCommandLineOption csv() {
    return {"csv", Cli::tr("Also write the figures to this file, for a spreadsheet."), "FILE"};
}

QList<QCommandLineOption> startOptions() {
    return {
        depth(),
        {"enemy",
         Cli::tr("An enemy or encounter of a single fight. Repeatable, up to three enemies."),
         "ID"},
        {"typical", Cli::tr("Start with the deck, equipment, HP and wave with which the bot "
                            "usually arrives at the depth.")},
        {"wave", Cli::tr("The first battle's wave. By default the depth."), "W"},
        {"hp", Cli::tr("The player's HP at the start. By default full."), "N"},
        {"ice", Cli::tr("A cell of the board that starts iced. Repeatable."), "X,Y"},
        {"deck", Cli::tr("Start with these pages instead of the project's deck. Repeatable."),
         "ID[=COUNT]"},
        {"item", Cli::tr("Start with these items instead of the project's pack. Repeatable."),
         "ID[=COUNT]"},
        {"weapon", Cli::tr("Start with this weapon equipped; empty for none."), "ID"},
        {"armour", Cli::tr("Start with this armour equipped; empty for none."), "ID"},
        {"unlock", Cli::tr("Add this unlock to the kit. Repeatable."), "ID"},
        {"level", Cli::tr("Start in this level or vault, even if it cannot be finished."), "ID"},
        {"cell", Cli::tr("Where in the level to start. By default on its start."), "X,Y"},
    };
}

} // namespace flags
} // namespace frostline::cli
