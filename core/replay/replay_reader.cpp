#include "core/replay/replay_reader.h"

#include "core/content/project_reader.h"
#include "core/content/strict_json.h"
#include "core/replay/command_json.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr ProblemKind notARun{
    "wrong_format",
    FROSTLINE_TR(
        "This is not a Frostline replay, whose first line has “format”: “frostline-run”.")};
constexpr ProblemKind newerVersion{
    "newer_version", FROSTLINE_TR("A later Frostline wrote this replay, in format version "
                                  "%1. This one reads up to version %2.")};
constexpr ProblemKind badSeed{"wrong_type",
                              FROSTLINE_TR("This must be a seed, as a decimal number in quotes.")};
constexpr ProblemKind notOneLine{
    "bad_syntax",
    FROSTLINE_TR("Each line must be one whole JSON object, with no list around them.")};
constexpr ProblemKind lineTooLong{"too_large",
                                  FROSTLINE_TR("The line is longer than the limit of %1 MiB.")};
constexpr ProblemKind tooManyExpectations{
    "too_large", FROSTLINE_TR("A replay can have at most %1 expectations.")};
constexpr ProblemKind tornLine{
    "torn_line", FROSTLINE_TR("The last line was cut off, as by a crash, and is left out."),
    Severity::Warning};

/// The lines of a text that are not blank.
class Lines {
public:
    explicit Lines(std::string_view text)
        : text_(text), end_(text.size() - withoutBom(text).size()) {}

    /// Whether there was another.
    bool advance() {
        while (end_ < text_.size()) {
            start_ = end_;
            // `find_first_of` makes a call for each byte.
            const auto isEnding = [](char byte) { return byte == '\n' || byte == '\r'; };
            end_ =
                std::find_if(text_.begin() + start_, text_.end() - 1, isEnding) - text_.begin() + 1;
            end_ += text_.substr(end_ - 1).starts_with("\r\n") ? 1 : 0;
            ++number_;
            if (line().find_first_not_of(" \t\r\n") != std::string_view::npos) {
                return true;
            }
        }
        return false;
    }

    /// With its ending, if it has one.
    std::string_view line() const { return text_.substr(start_, end_ - start_); }
    int number() const { return number_; }
    std::size_t offset() const { return start_; }

    /// The problem, placed on this line.
    Problem here(Problem problem) const {
        problem.place = {.line = number_,
                         .column = problem.place.line == 1 ? problem.place.column : 0};
        return problem;
    }

    /// What `read` makes of this line's JSON.
    template <class Read>
    auto readWith(Read read) const -> Result<decltype(read(std::declval<JsonField>()))> {
        if (line().size() > maxFileBytes) {
            return here({.kind = lineTooLong, .arguments = {std::to_string(maxFileBytes >> 20)}});
        }
        // The header holds the project one level down.
        const Result<nlohmann::json> parsed = parseStrictJson(line(), maxNesting + 1);
        if (!parsed) {
            const bool isSpread =
                line().substr(1).find_first_not_of(" \t\r\n") == std::string_view::npos &&
                (line()[0] == '{' || line()[0] == '[');
            return here(isSpread ? Problem{.kind = notOneLine} : parsed.problem());
        }
        auto result = caught([&] { return read(JsonField(*parsed)); });
        return result ? std::move(result) : here(result.problem());
    }

private:
    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t end_;
    int number_ = 0;
};

Problem below(const std::string& key, Problem problem) {
    Path path{key};
    for (const std::string& inner : problem.path) {
        path = path / inner;
    }
    problem.path = path;
    problem.place = {};
    return problem;
}

Start readStart(const JsonField& header) {
    const Result<Project> project = projectFromJson(header["project"].json());
    if (!project) {
        throw below("project", project.problem());
    }
    Result<Start> start = Start::prepare(compile(*project), readOptions(header["options"]));
    if (!start) {
        const Path& path = start.problem().path;
        throw below(path.empty() || path[0] == "state" ? "options" : "project", start.problem());
    }
    return *std::move(start);
}

Seed readSeed(const JsonField& field) {
    const std::optional<Seed> seed = parseSeed(field.required().text());
    if (!seed || seed->toString() != field.text()) {
        field.fail(badSeed);
    }
    return *seed;
}

Replay readHeader(const JsonField& header) {
    if (header["format"].text() != runFormat) {
        header.fail(notARun);
    }
    if (const int version = header["version"].integer(1); version > runVersion) {
        header.fail(newerVersion, {std::to_string(version), std::to_string(runVersion)});
    }
    header.allowOnly({"format", "version", "rules", "seed", "kind", "id", "started", "program",
                      "bot", "tester", "options", "hash", "project"});
    Replay replay{.start = readStart(header),
                  .seed = readSeed(header["seed"]),
                  .label = readRunLabel(header),
                  .rules = header["rules"].integer(1),
                  .startHash = header["hash"].hash()};
    replay.depth = replay.start.depth();
    return replay;
}

ReplayNote readNote(const JsonField& line, int position) {
    line.allowOnly({"note", "display", "screenshot"});
    ReplayNote note{position, line["note"].text(), line["screenshot"].text()};
    for (const std::string& name : line["display"].keys()) {
        note.display[name] = line["display"][name].text();
    }
    return note;
}

bool isExpectation(const JsonField& line) {
    return line["must"] || line["never"];
}

void addExpectation(Replay& replay, const JsonField& line) {
    const Demand demand = line["must"] ? Demand::Must : Demand::Never;
    const std::string key(keyOf(demand));
    line.allowOnly({key});
    if (replay.expectations.size() == mostExpectations) {
        line.fail(tooManyExpectations, {std::to_string(mostExpectations)});
    }
    replay.expectations.push_back({demand, line[key].text()});
}

/// Changes the replay only once all of the line has been read.
void addLine(Replay& replay, const JsonField& line, int number) {
    if (line["note"]) {
        replay.notes.push_back(readNote(line, replay.length()));
    } else if (isExpectation(line)) {
        addExpectation(replay, line);
    } else if (const JsonField state = line["checkpoint"]) {
        line.allowOnly({"checkpoint"});
        replay.depth = state["depth"].integer(1, maxDepth);
        replay.checkpoints.push_back({replay.length(), state.dump(), number});
    } else {
        const RecordedCommand command{readCommand(line, replay.start.rules()), line["hash"].hash(),
                                      number, line["ms"].integer(0)};
        replay.outcome = line["outcome"] ? line["outcome"].named<Outcome>() : Outcome::Unfinished;
        replay.commands.push_back(command);
    }
}

bool isTorn(std::string_view line) {
    return !line.ends_with('\n') && !line.ends_with('\r') && !parseStrictJson(line);
}

} // namespace

Result<ReplayFile> readReplay(std::string_view text) {
    if (text.size() > maxRunBytes) {
        return fileTooLargeProblem(maxRunBytes);
    }
    Lines lines(text);
    if (!lines.advance() || lines.line().find(runFormat) == std::string_view::npos) {
        return Problem{.kind = notARun};
    }
    Result<Replay> header = lines.readWith(readHeader);
    if (!header) {
        return header.problem();
    }
    ReplayFile file{.replay = *std::move(header), .validLength = text.size()};
    while (!file.fault && lines.advance()) {
        const Result<bool> added = lines.readWith([&](const JsonField& line) {
            addLine(file.replay, line, lines.number());
            return true;
        });
        if (!added) {
            file.fault = isTorn(lines.line()) ? lines.here({.kind = tornLine}) : added.problem();
            file.validLength = lines.offset();
        }
    }
    return file;
}

Result<RunHeading> readHeading(std::string_view text) {
    Lines lines(text);
    if (!lines.advance()) {
        return Problem{.kind = notARun};
    }
    Result<RunHeading> heading = lines.readWith([](const JsonField& header) {
        return RunHeading{header["id"].text(), readSeed(header["seed"]), header["hash"].hash()};
    });
    while (heading && lines.advance()) {
        heading->commands += lines.line().find(R"("hash":)") != std::string_view::npos ? 1 : 0;
    }
    return heading;
}

Result<std::vector<ScriptedCommand>> readCommands(std::string_view text, const Ruleset& rules) {
    std::vector<ScriptedCommand> commands;
    for (Lines lines(text); lines.advance();) {
        const auto command = lines.readWith([&](const JsonField& line) {
            const bool isOther = !line["command"] && (line["format"] || line["note"] ||
                                                      line["checkpoint"] || isExpectation(line));
            return isOther ? std::nullopt : std::optional(readCommand(line, rules));
        });
        if (!command) {
            return command.problem();
        }
        if (*command) {
            commands.push_back({**command, lines.number()});
        }
    }
    return commands;
}

} // namespace frostline
