#include "core/replay/recording.h"

#include "core/base/hash.h"
#include "core/content/project_writer.h"
#include "core/replay/command_json.h"
#include "core/run/state_description.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = nlohmann::ordered_json;

std::string lineOf(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void addIfGiven(Json& line, const char* key, const std::string& text) {
    if (!text.empty()) {
        line[key] = text;
    }
}

/// The project comes last, so that the rest can be read at a glance.
std::string headerLine(const Replay& replay) {
    Json header = {{"format", runFormat},
                   {"version", runVersion},
                   {"rules", replay.rules},
                   {"seed", replay.seed.toString()},
                   {"kind", keyOf(replay.label.kind)}};
    addIfGiven(header, "id", replay.label.id);
    addIfGiven(header, "started", replay.label.started);
    addIfGiven(header, "program", replay.label.program);
    addIfGiven(header, "bot", replay.label.bot);
    addIfGiven(header, "tester", replay.label.tester);
    header["options"] = optionsJson(replay.start.options());
    header["hash"] = hashText(replay.startHash);
    header["project"] = Json::parse(writeProject(replay.start.rules().project));
    return lineOf(header);
}

/// The outcome shares the last command's line, so that no crash can store one without the other.
std::string commandLine(const Replay& replay, int index) {
    Json line = commandJson(replay.commands[index].command, replay.start.rules());
    line["hash"] = hashText(replay.commands[index].hash);
    if (const int milliseconds = replay.commands[index].milliseconds; milliseconds > 0) {
        line["ms"] = milliseconds;
    }
    if (index + 1 == replay.length() && replay.outcome != Outcome::Unfinished) {
        line["outcome"] = keyOf(replay.outcome);
    }
    return lineOf(line);
}

std::string checkpointLine(const Checkpoint& checkpoint) {
    return R"({"checkpoint":)" + checkpoint.state + "}\n";
}

std::string noteLine(const ReplayNote& note) {
    Json line = {{"note", note.text}};
    if (!note.display.empty()) {
        line["display"] = note.display;
    }
    addIfGiven(line, "screenshot", note.screenshot);
    return lineOf(line);
}

} // namespace

Recording::Recording(const Start& start, const Game& begun, RunLabel label)
    : replay_{.start = start,
              .seed = begun.state().seed,
              .label = std::move(label),
              .startHash = stateHash(begun),
              .outcome = begun.state().outcome,
              .depth = begun.state().depth} {}

std::string Recording::addCommand(const Command& command, const Game& after, int milliseconds) {
    const bool isNewFloor = after.state().depth != replay_.depth;
    replay_.commands.push_back(
        {.command = command, .hash = stateHash(after), .milliseconds = milliseconds});
    replay_.outcome = after.state().outcome;
    replay_.depth = after.state().depth;
    const std::string line = commandLine(replay_, replay_.length() - 1);
    return isNewFloor ? line + addCheckpoint(after) : line;
}

std::string Recording::addCheckpoint(const Game& game) {
    if (!replay_.checkpoints.empty() && replay_.checkpoints.back().position == replay_.length()) {
        return {};
    }
    replay_.checkpoints.push_back({replay_.length(), stateText(game)});
    return checkpointLine(replay_.checkpoints.back());
}

std::string Recording::addNote(ReplayNote note) {
    note.position = replay_.length();
    replay_.notes.push_back(std::move(note));
    return noteLine(replay_.notes.back());
}

void Recording::cutTo(const Game& game) {
    const auto isLater = [&](const auto& part) { return part.position > game.state().commands; };
    replay_.commands.resize(game.state().commands);
    std::erase_if(replay_.checkpoints, isLater);
    std::erase_if(replay_.notes, isLater);
    replay_.outcome = game.state().outcome;
    replay_.depth = game.state().depth;
}

std::string writeReplay(const Replay& replay) {
    std::string text = headerLine(replay);
    for (const auto& [demand, condition] : replay.expectations) {
        text += lineOf({{keyOf(demand), condition}});
    }
    auto checkpoint = replay.checkpoints.begin();
    auto note = replay.notes.begin();
    for (int position = 0; position <= replay.length(); ++position) {
        text += position > 0 ? commandLine(replay, position - 1) : "";
        for (; checkpoint != replay.checkpoints.end() && checkpoint->position == position;
             ++checkpoint) {
            text += checkpointLine(*checkpoint);
        }
        for (; note != replay.notes.end() && note->position == position; ++note) {
            text += noteLine(*note);
        }
    }
    return text;
}

} // namespace frostline
