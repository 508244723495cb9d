// golden_check (seeds | replays) CHECKOUT
//
// Checks that stored runs still play as they did. It uses the core alone, so that it can be built
// with a standard library that Qt was not.

#include "core/analysis/bot.h"
#include "core/base/hash.h"
#include "core/base/words.h"
#include "core/content/project_reader.h"
#include "core/replay/replay_reader.h"
#include "core/replay/state_description.h"
#include "core/replay/verification.h"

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

/// The first state's hash, then how a bot's run ends.
std::string catalogueLine(const Project& minimal, const std::string& generator, BotKind bot,
                          Seed seed) {
    const Project project = *withAssignment(minimal, "zones.cellars.generator=" + generator);
    EventLog log = EventLog::silent();
    Game game = *Game::begin(*Start::prepare(compile(project), {}), seed, log);
    const std::string first = hashText(stateHash(game));
    const Outcome outcome = *playOut(game, bot, log);
    std::ostringstream line;
    line << generator << ' ' << keyOf(bot) << ' ' << seed.value << ' ' << first << ' '
         << keyOf(outcome) << ' ' << game.state().depth << ' ' << game.state().commands << ' '
         << hashText(stateHash(game)) << '\n';
    return line.str();
}

/// A difference means that old seeds and replays now play differently. If that corrects a wrong
/// result, or only a bot has changed, run with FROSTLINE_UPDATE_GOLDEN=1 to rewrite the catalogue.
bool seedsPlayAsCatalogued(const fs::path& checkout) {
    const Project minimal = *readProject(bytesOf(checkout / "tests/data/minimal.frostline.json"));
    std::string lines = "generator bot seed first_hash outcome depth commands last_hash\n";
    for (const char* generator : {"rooms", "bsp", "caves", "walk"}) {
        for (const Seed seed : std::vector<Seed>{{0}, {1}, {2}, {42}, {20261225}, {UINT64_MAX}}) {
            lines += catalogueLine(minimal, generator, BotKind::Random, seed);
            lines += catalogueLine(minimal, generator, BotKind::Greedy, seed);
        }
    }
    const fs::path catalogue = checkout / "tests/golden/seeds.txt";
    if (std::getenv("FROSTLINE_UPDATE_GOLDEN") != nullptr) {
        std::ofstream(catalogue, std::ios::binary) << lines;
    }
    const std::string stored = bytesOf(catalogue);
    for (const std::string& line : split(lines, '\n')) {
        if (stored.find(line) == std::string::npos) {
            std::cout << "not in the catalogue: " << line << '\n';
        }
    }
    return lines == stored;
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
                        (what == "replays" && replaysPlayAsRecorded(argv[2]));
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
