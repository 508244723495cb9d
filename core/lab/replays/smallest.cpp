#include "core/lab/replays/smallest.h"

#include "core/content/references.h"
#include "core/lab/replays/run_watch.h"
#include "core/lab/studies/blame.h"
#include "core/replay/comparison.h"
#include "core/replay/recording.h"
#include "core/run/state_description.h"

namespace frostline {

namespace {

constexpr ProblemKind neverHolds{"never_holds",
                                 FROSTLINE_TR("The condition never holds in this replay.")};
constexpr ProblemKind brokenBefore{
    "diverged", FROSTLINE_TR("The replay already goes differently on the earlier version.")};

/// Dropping commands stops once so many have been tried.
constexpr int mostCommandsTried = 1'000'000;

/// Takes out whatever `canDoWithout`: halves first, then quarters, and at last one at a time until
/// none can go.
template <class Part>
void dropWhatCan(std::vector<Part>& parts,
                 const std::function<bool(const std::vector<Part>& rest)>& canDoWithout) {
    for (std::ptrdiff_t size = std::ssize(parts); size > 0;) {
        const std::size_t before = parts.size();
        for (std::ptrdiff_t first = 0; first < std::ssize(parts);) {
            std::vector<Part> rest = parts;
            rest.erase(rest.begin() + first,
                       rest.begin() + std::min(first + size, std::ssize(rest)));
            if (canDoWithout(rest)) {
                parts = std::move(rest);
            } else {
                first += size;
            }
        }
        size = size == 1 && parts.size() < before ? 1 : size / 2;
    }
}

/// Those that are refused are passed over.
Replay recorded(const Start& start, const Replay& like, std::span<const Command> commands) {
    EventLog log = EventLog::silent();
    Game game = *Game::begin(start, like.seed, log);
    Recording recording(start, game, {.program = like.label.program});
    for (const Command& command : commands) {
        if (!game.apply(command, log)) {
            recording.addCommand(command, game);
        }
    }
    return recording.replay();
}

std::vector<Command> commandsOf(const Replay& replay, int from, int to) {
    std::vector<Command> commands;
    std::ranges::transform(std::span(replay.commands).subspan(from, to - from),
                           std::back_inserter(commands), &RecordedCommand::command);
    return commands;
}

/// The replay as far as the condition first holds, if it does not from the start.
std::optional<Replay> endingWhere(const Result<Replay>& replay, const std::string& condition) {
    const Result<std::optional<int>> end =
        replay ? firstPositionWhere(*replay, condition) : replay.problem();
    return end && end->value_or(0) > 0 ? std::optional(*cutReplay(*replay, 0, **end))
                                       : std::nullopt;
}

/// A condition on the state needs one command, and one that counts events may need many.
Replay withLateStart(const Replay& replay, const std::string& condition) {
    for (int kept = 1; kept < replay.length(); kept *= 2) {
        if (const auto tail = endingWhere(
                cutReplay(replay, replay.length() - kept, replay.length()), condition)) {
            return *tail;
        }
    }
    return replay;
}

Replay withFewerCommands(const Replay& replay, const std::string& condition) {
    const SeedCondition parsed =
        *SeedCondition::parse(condition, replay.start.rules(), SearchKind::Runs);
    int tried = 0;
    std::vector<Command> commands = commandsOf(replay, 0, replay.length());
    dropWhatCan<Command>(commands, [&](const std::vector<Command>& rest) {
        if (tried > mostCommandsTried) {
            return false;
        }
        tried += static_cast<int>(rest.size());
        EventLog log = LedgerKeeper::makeLog();
        Game game = *Game::begin(replay.start, replay.seed, log);
        RunWatch watch(replay.start);
        watch.after(game, log);
        return std::ranges::any_of(rest, [&](const Command& command) {
            return !game.apply(command, log) && parsed.match(watch.after(game, log));
        });
    });
    return endingWhere(recorded(replay.start, replay, commands), condition).value_or(replay);
}

/// The gems stay, so that the board does.
std::vector<Path> droppableEntities(const Project& project) {
    std::vector<Path> entities;
    for (const Field& table : projectField().members) {
        if (table.kind == FieldKind::Table && table.key != "gems") {
            for (const std::string& id : Node(project).child(table.key).keys()) {
                entities.push_back({table.key, id});
            }
        }
    }
    return entities;
}

Replay withLessContent(Replay replay, const std::string& condition) {
    const bool hadErrors = hasErrors(replay.start.rules().problems());
    std::vector<Path> entities = droppableEntities(replay.start.rules().project);
    dropWhatCan<Path>(entities, [&](const std::vector<Path>& rest) {
        Project project = replay.start.rules().project;
        for (const Path& entity : droppableEntities(project)) {
            project = std::ranges::count(rest, entity) > 0 ? project : withDeleted(project, entity);
        }
        const auto rules = compile(project, &replay.start.rules());
        const std::optional<Replay> smaller =
            !hadErrors && hasErrors(rules->problems())
                ? std::nullopt
                : endingWhere(rerecord(replay, replay.length(), rules, replay.label), condition);
        // A state that is carried into fewer zones is moved up to the last of them.
        const bool isKept = smaller && smaller->start.depth() == replay.start.depth();
        replay = isKept ? *smaller : replay;
        return isKept;
    });
    return replay;
}

} // namespace

Result<Replay> cutReplay(const Replay& replay, int from, int to) {
    EventLog log = EventLog::silent();
    std::string state;
    const Result<Game> played = playVerified(replay, log, [&](const Game& game) {
        state = game.state().commands == from ? stateText(game) : state;
        return game.state().commands < to;
    });
    if (!played) {
        return played.problem();
    }
    const Result<Start> start =
        from == 0 ? replay.start : Start::prepare(replay.start.sharedRules(), {.state = state});
    if (!start) {
        return start.problem();
    }
    Replay part = recorded(*start, replay, commandsOf(replay, from, to));
    for (ReplayNote note : replay.notes) {
        if (from <= note.position && note.position <= to) {
            note.position -= from;
            part.notes.push_back(std::move(note));
        }
    }
    return part;
}

Result<Replay> shrinkReplay(const Replay& replay, const std::string& condition) {
    const Result<std::optional<int>> end = firstPositionWhere(replay, condition);
    if (!end || !*end) {
        return end ? Problem{.kind = neverHolds} : end.problem();
    }
    Replay small = *cutReplay(replay, 0, **end);
    if (small.length() > 0) {
        small = withLessContent(withFewerCommands(withLateStart(small, condition), condition),
                                condition);
    }
    // They tell of the bug, so they stay wherever they were made.
    small.notes = replay.notes;
    for (ReplayNote& note : small.notes) {
        note.position = small.length();
    }
    return small;
}

Result<std::vector<Path>> culpritsOf(const Replay& replay, const ProjectDiff& diff) {
    const Result<Comparison> earlier = tryOn(replay, compile(diff.before));
    if (!earlier || !earlier->isSame()) {
        return earlier ? Problem{.kind = brokenBefore} : earlier.problem();
    }
    // What alters events matters more than a value that only sits in the state.
    const Result<Comparison> later = tryOn(replay, compile(diff.after));
    const bool changesEvents = !later || later->events;
    const auto breaks = [&](const Project& project) {
        const Result<Comparison> tried = tryOn(replay, compile(project));
        return !tried || tried->events || (!changesEvents && tried->state);
    };
    std::vector<Path> culprits;
    if (later && later->isSame()) {
        return culprits;
    }
    if (breaks(diff.renamed)) {
        std::vector<Rename> renames = diff.renames;
        dropWhatCan<Rename>(renames, [&](const std::vector<Rename>& rest) {
            Project project = diff.before;
            for (const Rename& rename : rest) {
                project = withRenames(std::move(project), {rename});
            }
            return breaks(project);
        });
        std::ranges::transform(renames, std::back_inserter(culprits), &Rename::from);
        return culprits;
    }
    const auto pathsOf = [](const std::vector<std::vector<Path>>& groups) {
        std::vector<Path> paths;
        for (const std::vector<Path>& group : groups) {
            paths.insert(paths.end(), group.begin(), group.end());
        }
        return paths;
    };
    std::vector<std::vector<Path>> groups = separableChanges(diff, {});
    dropWhatCan<std::vector<Path>>(groups, [&](const std::vector<std::vector<Path>>& rest) {
        return breaks(withOnly(diff, pathsOf(rest)));
    });
    return pathsOf(groups);
}

} // namespace frostline
