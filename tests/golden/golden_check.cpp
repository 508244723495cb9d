// golden_check (seeds | bots | replays) CHECKOUT
//
// Checks that stored runs still play as they did. It uses the core alone, so that it can be built
// with a standard library that Qt was not.

#include "core/base/hash.h"
#include "core/base/words.h"
#include "core/bots/bot.h"
#include "core/content/assignment.h"
#include "core/content/project_reader.h"
#include "core/replay/command_json.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/rules/json_field.h"
#include "core/run/state_description.h"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

using namespace frostline;
namespace fs = std::filesystem;

namespace {

std::string bytesOf(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// With it, the catalogues are rewritten, and runs that have no stored commands get a bot's.
bool isUpdating() {
    return std::getenv("FROSTLINE_UPDATE_GOLDEN") != nullptr;
}

struct GoldenRun {
    std::string design;
    Start start;
    BotKind bot = BotKind::Greedy;
    Seed seed;

    std::string name() const {
        return design + ' ' + std::string(keyOf(bot)) + ' ' + std::to_string(seed.value);
    }
};

/// The minimal project with each generator, and the sample of release 1.
std::vector<GoldenRun> goldenRuns(const fs::path& checkout) {
    std::vector<GoldenRun> runs;
    const auto add = [&](const std::string& design, const Project& project,
                         const std::vector<BotKind>& bots) {
        const Start start = *Start::prepare(compile(project), {});
        for (const Seed seed : std::vector<Seed>{{0}, {1}, {2}, {42}, {20261225}, {UINT64_MAX}}) {
            for (const BotKind bot : bots) {
                runs.push_back({design, start, bot, seed});
            }
        }
    };
    const Project minimal = *readProject(bytesOf(checkout / "tests/data/minimal.frostline.json"));
    for (const std::string generator : {"rooms", "bsp", "caves", "walk"}) {
        add(generator, *withAssignment(minimal, "zones.cellars.generator=" + generator),
            {BotKind::Random, BotKind::Greedy});
    }
    add("sample", *readProject(bytesOf(checkout / "tests/golden/sample_1.frostline.json")),
        {BotKind::Greedy, BotKind::Planner});
    return runs;
}

/// `commands.json`: each different command once, and for each run their places in that list.
class StoredCommands {
public:
    explicit StoredCommands(fs::path file)
        : file_(std::move(file)), json_(nlohmann::json::parse(bytesOf(file_))) {}

    void play(const GoldenRun& run, Game& game) {
        if (isUpdating() && !json_["runs"].contains(run.name())) {
            record(run, game);
        }
        EventLog log = EventLog::silent();
        for (const std::size_t place : json_["runs"].value(run.name(), nlohmann::json::array())) {
            if (game.apply(readCommand(JsonField(json_["commands"][place]), game.rules()), log)) {
                return;
            }
        }
    }

private:
    void record(const GoldenRun& run, Game game) {
        EventLog log = EventLog::silent();
        nlohmann::json& known = json_["commands"];
        static_cast<void>(playOut(game, run.bot, log, [&](const Command& command) {
            const nlohmann::json given = commandJson(command, game.rules());
            const auto place = std::find(known.begin(), known.end(), given) - known.begin();
            known[place] = given;
            json_["runs"][run.name()].push_back(place);
        }));
        std::ofstream(file_, std::ios::binary) << json_ << '\n';
    }

    fs::path file_;
    nlohmann::json json_;
};

/// Each run has a line: the first state's hash, then how it ends when `play` has played it.
bool playsAsCatalogued(const fs::path& checkout, const char* name,
                       const std::function<void(const GoldenRun&, Game&)>& play) {
    std::ostringstream lines;
    lines << "generator bot seed first_hash outcome depth commands last_hash\n";
    for (const GoldenRun& run : goldenRuns(checkout)) {
        EventLog log = EventLog::silent();
        Game game = *Game::begin(run.start, run.seed, log);
        lines << run.name() << ' ' << hashText(stateHash(game)) << ' ';
        play(run, game);
        lines << keyOf(game.state().outcome) << ' ' << game.state().depth << ' '
              << game.state().commands << ' ' << hashText(stateHash(game)) << '\n';
    }
    const fs::path catalogue = checkout / "tests/golden" / name;
    if (isUpdating()) {
        std::ofstream(catalogue, std::ios::binary) << lines.str();
    }
    const std::string stored = bytesOf(catalogue);
    for (const std::string& line : split(lines.str(), '\n')) {
        if (stored.find(line) == std::string::npos) {
            std::cout << "not in " << name << ": " << line << '\n';
        }
    }
    return lines.str() == stored;
}

/// No bot plays here, so a difference means that the rules have changed, and with them old seeds
/// and replays. Update the catalogue only if that corrects a wrong result.
bool seedsPlayAsCatalogued(const fs::path& checkout) {
    StoredCommands commands(checkout / "tests/golden/commands.json");
    return playsAsCatalogued(checkout, "seeds.txt",
                             [&](const GoldenRun& run, Game& game) { commands.play(run, game); });
}

/// If this alone differs, only a bot has changed, and with it the lab's figures.
bool botsPlayAsCatalogued(const fs::path& checkout) {
    return playsAsCatalogued(checkout, "bots.txt", [](const GoldenRun& run, Game& game) {
        EventLog log = EventLog::silent();
        static_cast<void>(playOut(game, run.bot, log));
    });
}

/// It must be whole, play as recorded from its start, and resume from its last checkpoint.
std::optional<Problem> faultOf(const fs::path& path) {
    const Result<ReplayFile> file = readReplay(bytesOf(path));
    if (!file || file->fault) {
        return file ? file->fault : file.problem();
    }
    EventLog log = EventLog::silent();
    const Result<Verification> verified = verify(file->replay, log);
    if (!verified || verified->divergence) {
        return verified ? verified->divergence->problem : verified.problem();
    }
    const Result<Game> resumed = resume(file->replay);
    return resumed ? std::nullopt : std::optional(resumed.problem());
}

bool replaysPlayAsRecorded(const fs::path& checkout) {
    int found = 0;
    int failed = 0;
    for (const auto& entry : fs::recursive_directory_iterator(checkout / "tests/replays")) {
        const fs::path& path = entry.path();
        if (lowerCase(path.extension().string()) != ".frostrun") {
            continue;
        }
        ++found;
        if (const std::optional<Problem> fault = faultOf(path)) {
            ++failed;
            std::cout << path.string() << ':' << fault->place.line << ": " << fault->kind.code
                      << "; frostline-cli replay says more\n";
        }
    }
    std::cout << found - failed << " of " << found << " replays play as recorded\n";
    return found > 0 && failed == 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view what = argc == 3 ? argv[1] : "";
    const bool passes = (what == "seeds" && seedsPlayAsCatalogued(argv[2])) ||
                        (what == "bots" && botsPlayAsCatalogued(argv[2])) ||
                        (what == "replays" && replaysPlayAsRecorded(argv[2]));
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
