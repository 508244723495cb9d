#include "runtime/frostline.h"

#include "core/base/hash.h"
#include "core/content/problem_wording.h"
#include "core/content/project_reader.h"
#include "core/content/strict_json.h"
#include "core/replay/event_json.h"
#include "core/replay/follower.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/run/legal_commands.h"
#include "core/run/state_description.h"
#include "runtime/project_json.h"
#include "runtime/requests.h"
#include "runtime/view_json.h"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <cstring>

using namespace frostline;

struct frostline_project {
    std::shared_ptr<const Ruleset> rules;
};

struct frostline_run {
    HostedRun hosted;
};

namespace {

using Json = nlohmann::ordered_json;

constexpr ProblemKind nullArgument{"null_argument", "The argument “%1” is null."};
constexpr ProblemKind noPreview{"no_preview", "Only a swap or a page has a preview."};
constexpr ProblemKind stalled{"stalled", "The bot has found no way off this floor."};

/// Thrown as it is, a `Problem` is bad input.
struct Failure {
    frostline_status status = FROSTLINE_REFUSED;
    Problem problem;
};

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json inEnglish(const Problem& problem) {
    return problemJson(problem, problemSentence(problem, [](Label label) { return label; }));
}

std::string problemList(const Problems& problems) {
    Json list = Json::array();
    std::ranges::transform(problems, std::back_inserter(list), inEnglish);
    return textOf(list);
}

std::string eventList(std::span<const LoggedEvent> events, const Game& game) {
    std::string list = "[";
    for (const LoggedEvent& logged : events) {
        list += list.size() > 1 ? "," : "";
        list += eventJson(logged, game.rules(), game.state().seed);
    }
    return list + ']';
}

template <class Value>
Value* required(Value* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Failure{FROSTLINE_BAD_ARGUMENT, {.kind = nullArgument, .arguments = {name}}};
    }
    return pointer;
}

/// Where a new handle goes. It is null until there is one.
template <class Handle>
Handle*& cleared(Handle** handle, const char* name) {
    return *required(handle, name) = nullptr;
}

const Game& gameOf(const frostline_run* run) {
    return required(run, "run")->hosted.game();
}

void throwIfRefused(std::optional<Refusal> refusal, const Game& game, const Command& command) {
    if (refusal) {
        throw Failure{.problem = refusalProblem(game, command, *refusal, 0)};
    }
}

/// False if there is no memory for it.
bool give(char** reply, std::string_view text) noexcept {
    if (reply == nullptr) {
        return true;
    }
    *reply = static_cast<char*>(std::calloc(text.size() + 1, 1));
    return *reply != nullptr && std::memcpy(*reply, text.data(), text.size()) != nullptr;
}

template <class Work>
std::pair<frostline_status, std::string> resultOf(Work work) {
    try {
        return {FROSTLINE_OK, work()};
    } catch (const Failure& failure) {
        return {failure.status, textOf(inEnglish(failure.problem))};
    } catch (const Problem& problem) {
        return {FROSTLINE_BAD_INPUT, textOf(inEnglish(problem))};
    }
}

/// Every entry point goes through this, so that no exception leaves the library.
template <class Work>
frostline_status answer(char** reply, Work work) noexcept {
    try {
        const auto [status, text] = resultOf(work);
        return give(reply, text) ? status : FROSTLINE_FAILED;
    } catch (...) {
        give(reply, R"({"severity":"error","code":"failed","path":"",)"
                    R"("message":"Frostline ran out of memory, or has a fault."})");
        return FROSTLINE_FAILED;
    }
}

/// A rehearsal's events lack their place in the run.
Json previewedEvents(std::vector<LoggedEvent> events, const Game& game) {
    Json list = Json::array();
    for (LoggedEvent& logged : events) {
        logged.moment = {.command = game.state().commands,
                         .depth = game.state().depth,
                         .wave = game.state().wave,
                         .round = game.state().battle->round};
        list.push_back(eventObject(logged, game.rules(), game.state().seed));
    }
    return list;
}

std::string previewText(const Game& game, const Command& command) {
    const auto* play = std::get_if<PlayPage>(&command);
    const auto* swap = std::get_if<Swap>(&command);
    if (play == nullptr && swap == nullptr) {
        throw Failure{.problem = {.kind = noPreview}};
    }
    const std::optional<Refusal> refusal = game.refusalOf(command);
    throwIfRefused(refusal == Refusal::NotEnoughInk ? std::nullopt : refusal, game, command);
    const GameState& state = game.state();
    Json json = Json::object();
    std::vector<LoggedEvent> events;
    if (swap != nullptr) {
        events = previewSwap(game.rules(), state.hero, *state.battle, *swap);
    } else {
        PagePreview preview = previewPage(game.rules(), state.hero, *state.battle, *play);
        json = previewJson(preview, *state.battle);
        events = std::move(preview.events);
    }
    json["events"] = previewedEvents(std::move(events), game);
    return textOf(json);
}

} // namespace

int frostline_api_version() {
    return FROSTLINE_API_VERSION;
}

void frostline_free(char* reply) {
    std::free(reply);
}

void frostline_project_free(frostline_project* project) {
    delete project;
}

void frostline_run_free(frostline_run* run) {
    delete run;
}

frostline_status frostline_project_load(const char* bytes, size_t size, frostline_project** project,
                                        char** reply) {
    return answer(reply, [&] {
        frostline_project*& made = cleared(project, "project");
        const auto rules = compile(valueOrThrow(readProject({required(bytes, "bytes"), size})));
        std::string problems = problemList(rules->problems());
        made = new frostline_project{rules};
        return problems;
    });
}

frostline_status frostline_run_start(const frostline_project* project, const char* settings,
                                     frostline_run** run, char** reply) {
    return answer(reply, [&] {
        frostline_run*& made = cleared(run, "run");
        EventLog log;
        HostedRun hosted =
            startRun(required(project, "project")->rules, required(settings, "settings"), log);
        std::string events = eventList(log.events(), hosted.game());
        made = new frostline_run{std::move(hosted)};
        return events;
    });
}

frostline_status frostline_run_load(const char* bytes, size_t size, frostline_run** run,
                                    char** reply) {
    return answer(reply, [&] {
        frostline_run*& made = cleared(run, "run");
        if (size > maxRunBytes) {
            throw fileTooLargeProblem(maxRunBytes);
        }
        ReplayFile file = valueOrThrow(readReplay({required(bytes, "bytes"), size}));
        if (file.fault && file.fault->isError()) {
            throw *file.fault;
        }
        // A run of earlier rules may not play from its start, but goes on from its last checkpoint.
        EventLog log = EventLog::silent();
        const Game game =
            valueOrThrow(file.replay.rules < rulesVersion ? resume(file.replay)
                                                          : playVerified(file.replay, log));
        std::string warnings = problemList(file.fault ? Problems{*file.fault} : Problems());
        made = new frostline_run{{std::move(file.replay), game}};
        return warnings;
    });
}

frostline_status frostline_run_copy(const frostline_run* run, frostline_run** copy, char** reply) {
    return answer(reply, [&] {
        frostline_run*& made = cleared(copy, "copy");
        made = new frostline_run(*required(run, "run"));
        return "null";
    });
}

frostline_status frostline_run_commands(const frostline_run* run, char** reply) {
    return answer(reply, [&] {
        Json list = Json::array();
        for (const Command& command : legalCommands(gameOf(run))) {
            list.push_back(hostCommandJson(command, gameOf(run)));
        }
        return textOf(list);
    });
}

frostline_status frostline_run_apply(frostline_run* run, const char* command, char** reply) {
    return answer(reply, [&] {
        const Game& game = gameOf(run);
        const RecordedCommand given = readHostCommand(required(command, "command"), game);
        EventLog log = reply != nullptr ? EventLog() : EventLog::silent();
        throwIfRefused(run->hosted.apply(given, log), game, given.command);
        return eventList(log.events(), game);
    });
}

frostline_status frostline_run_view(const frostline_run* run, char** reply) {
    return answer(reply, [&] { return textOf(viewJson(gameOf(run))); });
}

frostline_status frostline_run_preview(const frostline_run* run, const char* command,
                                       char** reply) {
    return answer(reply, [&] {
        const Game& game = gameOf(run);
        return previewText(game, readHostCommand(required(command, "command"), game).command);
    });
}

frostline_status frostline_run_ask_bot(frostline_run* run, const char* settings, char** reply) {
    return answer(reply, [&] {
        const Game& game = gameOf(run);
        const BotSettings bot = readBotSettings(required(settings, "settings"));
        if (game.state().isOver()) {
            throwIfRefused(Refusal::RunOver, game, Wait{});
        }
        const std::optional<Command> command = run->hosted.askBot(bot);
        if (!command) {
            throw Failure{.problem = {.kind = stalled}};
        }
        return textOf(hostCommandJson(asListed(game, *command), game));
    });
}

frostline_status frostline_run_project(const frostline_run* run, char** reply) {
    return answer(reply, [&] { return textOf(allFieldsJson(Node(gameOf(run).rules().project))); });
}

frostline_status frostline_run_state(const frostline_run* run, char** reply) {
    return answer(reply, [&] { return stateText(gameOf(run)); });
}

frostline_status frostline_run_hash(const frostline_run* run, char** reply) {
    return answer(reply, [&] { return textOf(hashText(stateHash(gameOf(run)))); });
}

frostline_status frostline_run_save(frostline_run* run, char** reply) {
    return answer(reply, [&] { return required(run, "run")->hosted.save(); });
}
