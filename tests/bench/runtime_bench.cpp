#include "core/bots/bot_recording.h"
#include "core/content/project_writer.h"
#include "core/replay/command_json.h"
#include "core/replay/event_json.h"
#include "runtime/frostline.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"

#include <nlohmann/json.hpp>

#include <benchmark/benchmark.h>

namespace frostline::bench {
namespace {

void playInCore(const Replay& replay) {
    EventLog log;
    Game game = *Game::begin(replay.start, replay.seed, log);
    for (const RecordedCommand& recorded : replay.commands) {
        game.apply(recorded.command, log);
        for (const LoggedEvent& logged : log.take()) {
            benchmark::DoNotOptimize(eventJson(logged, game.rules(), replay.seed));
        }
    }
}

void playInLibrary(const frostline_project* project, const std::vector<std::string>& commands) {
    frostline_run* run = nullptr;
    char* events = nullptr;
    frostline_run_start(project, R"({"seed": "1"})", &run, &events);
    frostline_free(events);
    for (const std::string& command : commands) {
        if (frostline_run_apply(run, command.c_str(), &events) != FROSTLINE_OK) {
            throw std::logic_error(events);
        }
        frostline_free(events);
    }
    frostline_run_free(run);
}

std::vector<Ratio> ratios() {
    const Replay replay =
        *recordBotRun(*Start::prepare(compile(test::sampleProject()), {}), {1}, BotKind::Planner);
    std::vector<std::string> commands;
    for (const RecordedCommand& recorded : replay.commands) {
        commands.push_back(commandJson(recorded.command, replay.start.rules()).dump());
    }
    const std::string bytes = writeProject(replay.start.rules().project);
    frostline_project* made = nullptr;
    frostline_project_load(bytes.data(), bytes.size(), &made, nullptr);
    const std::shared_ptr<frostline_project> project(made, frostline_project_free);
    return {{"a run through libfrostline / in the core, with events as JSON",
             [project, commands] { playInLibrary(project.get(), commands); },
             [replay] { playInCore(replay); }, atMostTimesAsLong(3)}};
}

const Group group("runtime", ratios);

} // namespace
} // namespace frostline::bench
