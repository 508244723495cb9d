#include "tests/fuzz/targets/targets.h"

#include "core/base/words.h"
#include "core/bots/bot.h"
#include "core/content/assignment.h"
#include "core/content/node.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/grid/text_level.h"
#include "core/lab/swept_field.h"
#include "core/reachability/reachability.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/rules/validation.h"
#include "editor/exchange/level_file.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "editor/text/problem_text.h"
#include "runtime/frostline.h"
#include "tests/support/test_projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace frostline::test {
namespace {

void require(bool promise, const char* what) {
    if (!promise) {
        qFatal("A promise is broken: %s", what);
    }
}

void word(const Problem& problem) {
    require(!problemMessage(problem).isEmpty(), "a problem has a message");
}

/// Whether there is a value. Otherwise it words the problem.
template <class Value>
bool accepted(const Result<Value>& result) {
    if (!result) {
        word(result.problem());
    }
    return static_cast<bool>(result);
}

void playBriefly(Game game) {
    constexpr int mostCommands = 40;
    EventLog log;
    Bot bot(BotKind::Random, game.state().seed);
    for (int command = 0; command < mostCommands && !game.state().isOver(); ++command) {
        game.apply(bot.nextCommand(PlayerView(game)), log);
    }
}

void checkAndPlay(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options) {
    std::ranges::for_each(rules->problems(), word);
    EventLog log;
    if (const Result<Start> start = Start::prepare(rules, options)) {
        if (Result<Game> game = Game::begin(*start, {1}, log); accepted(game)) {
            playBriefly(*std::move(game));
        }
    }
}

const std::shared_ptr<const Ruleset>& baseRules() {
    static const auto rules = minimalRules(
        {R"(statuses.poison={"harmful": true})", "constants.pinch={}", "counters.coins={}",
         R"(hazards.bomb={"countdown": 1, "moves_with_gem": true, "spawn_chance": 1})",
         R"(choices.shop={"options": {"rest": {}}})", "enemies.wisp.traits.end={}",
         "enemies.wisp.traits.end.trigger=death", "enemies.wisp.hp=4"});
    return rules;
}

void fuzzEffects(std::string_view bytes) {
    accepted(withAssignment(baseRules()->project, std::string(bytes)));
    accepted(sweptFieldAt(baseRules()->project, Path::parse(bytes)));
    if (!accepted(parseEffects(bytes)) && !accepted(parseCondition(bytes))) {
        return;
    }
    for (const char* field :
         {"player.each_round", "enemies.wisp.intents.pool.jab.effects",
          "enemies.wisp.traits.end.effects", "hazards.bomb.on_expire", "hazards.bomb.on_clear",
          "choices.shop.options.rest.effects", "choices.shop.options.rest.if"}) {
        const Project project =
            withLeaf(baseRules()->project, Path::parse(field), std::string(bytes));
        checkAndPlay(compile(project, baseRules().get()),
                     std::string_view(field).starts_with("choices")
                         ? StartOptions{.offer = "shop"}
                         : StartOptions{.enemies = {"wisp"}});
    }
}

void fuzzProject(std::string_view bytes) {
    const Result<Project> project = readProject(bytes);
    if (!accepted(project)) {
        return;
    }
    const std::string saved = writeProject(*project);
    const Result<Project> again = readProject(saved);
    require(again && writeProject(*again) == saved, "a save opens, and saves the same");
    checkAndPlay(compile(*project), {});
}

void fuzzReplay(std::string_view bytes) {
    const Result<ReplayFile> file = readReplay(bytes);
    if (!accepted(file)) {
        return;
    }
    EventLog log;
    accepted(verify(file->replay, log));
    if (Result<Game> game = resume(file->replay); accepted(game)) {
        playBriefly(*std::move(game));
    }
}

void fuzzTextLevel(std::string_view bytes) {
    if (const Result<Terrain> terrain = parseTextLevel(bytes); accepted(terrain)) {
        std::ranges::for_each(checkReachability(*terrain).problems, word);
    }
    if (const auto rows = parseTextRows(bytes); accepted(rows)) {
        Project project = baseRules()->project;
        project.levels.edit("hall").rows = *rows;
        checkAndPlay(compile(project, baseRules().get()), {.level = "hall"});
    }
}

void fuzzCsv(std::string_view bytes) {
    for (const EnumName& name : namesOf(SheetTable{})) {
        const SheetTable table = *enumFromKey<SheetTable>(name.key);
        const Result<SheetChanges> changes = importSheet(baseRules()->project, table, bytes);
        if (accepted(changes)) {
            std::ranges::for_each(problemsOfEdit(baseRules()->project, changes->project), word);
            const Result<SheetChanges> again =
                importSheet(changes->project, table, exportSheet(changes->project, table));
            require(again && again->empty(), "export then import changes nothing");
        }
    }
}

void fuzzTiled(std::string_view bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(bytes.starts_with('{') ? "map.tmj" : "map.tmx"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) >= 0 &&
                file.flush(),
            "the map is written");
    if (const Result<LevelSource> source = readLevelFile(file.fileName()); accepted(source)) {
        if (const auto imported = importedLevel(*source, {}, nullptr); accepted(imported)) {
            Project project = baseRules()->project;
            project.levels.edit("hall") = imported->level;
            require(static_cast<bool>(readProject(writeProject(project))),
                    "an import can be saved");
            std::ranges::for_each(compile(project, baseRules().get())->problems(), word);
        }
    }
}

template <class Function, class... Arguments>
std::string replyOf(Function function, Arguments... arguments) {
    char* reply = nullptr;
    const frostline_status status = function(arguments..., &reply);
    require(status != FROSTLINE_FAILED && reply != nullptr, "the library answers");
    const std::string text = reply;
    frostline_free(reply);
    require(status == FROSTLINE_OK || text.find("\"message\":\"") != std::string::npos,
            "a failure has a message");
    return status == FROSTLINE_OK ? text : "";
}

/// Gives the line to every function that takes text, and calls every other.
void callLibrary(frostline_run* run, const std::string& line) {
    replyOf(frostline_run_preview, run, line.c_str());
    replyOf(frostline_run_apply, run, line.c_str());
    // A line that is no JSON picks a legal command, so that runs get somewhere.
    const QJsonArray legal =
        QJsonDocument::fromJson(replyOf(frostline_run_commands, run).c_str()).array();
    std::string move = replyOf(frostline_run_ask_bot, run, line.c_str());
    if (!legal.isEmpty() && !line.starts_with('{')) {
        const QJsonValue picked = legal[static_cast<unsigned char>(line[0]) % legal.size()];
        move = QJsonDocument(picked.toObject()).toJson().toStdString();
    }
    if (!move.empty()) {
        replyOf(frostline_run_preview, run, move.c_str());
        require(!replyOf(frostline_run_apply, run, move.c_str()).empty(),
                "a legal move is accepted");
    }
    replyOf(frostline_run_view, run);
}

void checkSaving(frostline_run* run) {
    frostline_run* copy = nullptr;
    replyOf(frostline_run_copy, run, &copy);
    const std::string saved = replyOf(frostline_run_save, copy);
    frostline_run_free(copy);
    replyOf(frostline_run_load, saved.data(), saved.size(), &copy);
    require(replyOf(frostline_run_state, copy) == replyOf(frostline_run_state, run) &&
                replyOf(frostline_run_hash, copy) == replyOf(frostline_run_hash, run) &&
                replyOf(frostline_run_project, copy) == replyOf(frostline_run_project, run),
            "a save loads as the same run");
    frostline_run_free(copy);
}

/// The first line starts a run, and the others play it. The whole is also read as either file.
/// Saving is slow, so only input that starts with a space is saved.
void fuzzRuntime(std::string_view bytes) {
    const std::string whole(bytes);
    static const auto inventive = [] {
        const std::string text =
            writeProject(withAssignments(firstSample(inventions()), floorInventions()));
        frostline_project* made = nullptr;
        replyOf(frostline_project_load, text.data(), text.size(), &made);
        return std::shared_ptr<frostline_project>(made, frostline_project_free);
    }();
    frostline_project* project = nullptr;
    replyOf(frostline_project_load, whole.data(), whole.size(), &project);
    frostline_project_free(project);
    const std::vector<std::string> lines = split(whole + '\n', '\n');
    frostline_run* run = nullptr;
    if (replyOf(frostline_run_load, whole.data(), whole.size(), &run).empty()) {
        replyOf(frostline_run_start, inventive.get(), lines[0].c_str(), &run);
    }
    constexpr std::size_t mostLines = 60;
    for (std::size_t index = 1; index < std::min(lines.size(), mostLines); ++index) {
        callLibrary(run, lines[index]);
    }
    if (whole.starts_with(' ')) {
        checkSaving(run);
    }
    frostline_run_free(run);
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr FuzzTarget targets[] = {
        {"csv", fuzzCsv},       {"effects", fuzzEffects}, {"project", fuzzProject},
        {"replay", fuzzReplay}, {"runtime", fuzzRuntime}, {"text_level", fuzzTextLevel},
        {"tiled", fuzzTiled}};
    return targets;
}

} // namespace frostline::test
