#include "app/cli/arguments.h"

#include "core/base/words.h"
#include "core/content/assignment.h"
#include "core/lab/arrivals.h"
#include "editor/files/files.h"
#include "editor/files/overwrite_guard.h"
#include "editor/files/project_file.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QThread>

#include <cmath>

namespace frostline::cli {
namespace {

constexpr int mostThreads = 1024;

std::optional<int> parseInteger(const QString& text) {
    bool isNumber = false;
    const int number = toQt(fullWidthToAscii(text.toStdString())).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<double> parseNumber(const QString& text, bool mayBePercentage) {
    const QString plain = toQt(fullWidthToAscii(text.toStdString())).trimmed();
    const bool isPercentage = mayBePercentage && plain.endsWith('%');
    bool isNumber = false;
    const double number =
        plain.chopped(isPercentage ? 1 : 0).toDouble(&isNumber) / (isPercentage ? 100 : 1);
    // QString reads "0,150" as 150.
    return isNumber && std::isfinite(number) && !plain.contains(',') ? std::optional(number)
                                                                     : std::nullopt;
}

bool Arguments::takes(const QString& flag) const {
    return std::ranges::any_of(flags_, [&](const Flag& own) { return own.names().contains(flag); });
}

void Arguments::require(const QString& flag) const {
    if (!has(flag)) {
        throw UsageError{Cli::tr("--%1 is required.").arg(flag)};
    }
}

void Arguments::refuseAny(const QList<Flag>& unwanted, const QString& sentence) const {
    for (const Flag& flag : unwanted) {
        if (has(flag.names().front())) {
            throw UsageError{sentence.arg(flag.names().front())};
        }
    }
}

std::string Arguments::fileBytes() const {
    return orRefusal(readFile(file()), file());
}

Project Arguments::projectIn(const QString& path) {
    return isReplayFile(path) ? orRefusal(loadReplayHeader(path), path).replay.start.rules().project
                              : orRefusal(loadProject(path), path);
}

Project Arguments::storedProject() const {
    return projectIn(file());
}

Project Arguments::withAssignments(Project project, const QString& flag) const {
    for (const QString& assignment : parser_.values(flag)) {
        Result<Project> edited = withAssignment(project, assignment.toStdString());
        project = edited ? *std::move(edited)
                         : throw UsageError{"--" + flag + ": " + problemLine(edited.problem())};
    }
    return project;
}

void Arguments::save(const Project& project) const {
    checkWritten(saveProject(file(), project), file());
}

void Arguments::exportTo(const QString& path, std::string_view bytes) const {
    checkWritten(writeExport(path, bytes, files()), path);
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
        const QString plain = toQt(fullWidthToAscii(value.toStdString()));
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

BotSettings Arguments::bot() const {
    const QString value = parser_.value("bot");
    const std::optional<BotKind> kind = enumFromKey<BotKind>(value.toStdString());
    BotSettings bot =
        kind
            ? *kind
            : throw badValue("bot", value, Cli::tr("The bots are: %1.").arg(listedKeys<BotKind>()));
    bot.skill = has("skill") ? skill() : bot.skill;
    for (const QString& name : listOf("ignore")) {
        const std::optional<GameSystem> system = enumFromKey<GameSystem>(name.toStdString());
        const QString known = listedKeys<GameSystem>();
        bot.ignore(
            system ? *system
                   : throw badValue("ignore", name, Cli::tr("A bot can ignore: %1.").arg(known)));
    }
    return bot;
}

Chance Arguments::skill() const {
    const std::optional<double> share = parseNumber(text("skill"), true);
    if (!share || *share < 0 || *share > 1) {
        throw badValue("skill", text("skill"),
                       Cli::tr("This must be a number from 0 to 1, such as 0.8."));
    }
    return Chance::fromDouble(*share);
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
            throw badValue(flag, entry,
                           Cli::tr("This must be an id, or ID=COUNT with a count from 0 to %1.")
                               .arg(maxAmount));
        }
        counted[entry.section('=', 0, 0).toStdString()] += *count;
    }
    return counted;
}

/// Each flag replaces its part of the kit.
std::optional<Kit> Arguments::kit(const Project& project) const {
    Kit kit = kitOf(project);
    kit.deck = has("deck") ? counts("deck") : kit.deck;
    kit.items = has("item") ? counts("item") : kit.items;
    kit.weapon = has("weapon") ? parser_.value("weapon").toStdString() : kit.weapon;
    kit.armour = has("armour") ? parser_.value("armour").toStdString() : kit.armour;
    kit.counters = counts("counter");
    return kit == kitOf(project) ? std::nullopt : std::optional(kit);
}

std::shared_ptr<const Arrivals> Arguments::arrivals(const std::shared_ptr<const Ruleset>& rules,
                                                    int depth) const {
    const FoundArrivals found = findArrivals(rules, depth, bot());
    if (!found) {
        Problems problems = designErrors(*rules, StartOptions());
        problems.push_back(found.problem());
        throw DesignErrors{problems};
    }
    Arrivals arrivals = **found;
    for (const auto& [flag, part] : {std::pair{"deck", KitPart::Deck},
                                     {"item", KitPart::Items},
                                     {"weapon", KitPart::Weapon},
                                     {"armour", KitPart::Armour}}) {
        if (has(flag)) {
            arrivals.replaced.push_back(part);
        }
    }
    return std::make_shared<const Arrivals>(std::move(arrivals));
}

StartOptions Arguments::startOptions(const std::shared_ptr<const Ruleset>& rules) const {
    const int depth = integer("depth", 1, maxDepth).value_or(1);
    StartOptions options{.depth = depth,
                         .wave = integer("wave", 1, maxAmount),
                         .kit = kit(rules->project),
                         .hp = integer("hp", 1, maxAmount),
                         .icedCells = points("ice"),
                         .level = text("level").toStdString(),
                         .enemyHp = integer("enemy-hp", 1, maxAmount),
                         .offer = text("offer").toStdString(),
                         .arrivals = has("typical") ? arrivals(rules, depth) : nullptr};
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
    const Kit chosen = options.kit.value_or(Kit());
    // Each option is tried alone, so that the message can name its flag.
    const std::pair<const char*, StartOptions> alone[] = {
        {"--enemy", {.enemies = options.enemies}},
        {"--depth", {.depth = options.depth, .enemies = options.enemies}},
        {"--ice", {.icedCells = options.icedCells}},
        {"--deck", {.kit = Kit{.deck = chosen.deck}}},
        {"--item", {.kit = Kit{.items = chosen.items}}},
        {"--weapon", {.kit = Kit{.weapon = chosen.weapon}}},
        {"--counter", {.kit = Kit{.counters = chosen.counters}}},
        {"--armour", {.kit = options.kit}},
        {"--enemy-hp", {.enemies = options.enemies, .enemyHp = options.enemyHp}},
        {"--offer", {.enemies = options.enemies, .offer = options.offer}},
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

} // namespace frostline::cli
