// runtime_replays FILE...
//
// Plays each replay through the built library alone, and compares every hash. runtime_replays.mjs
// does the same for WebAssembly.

#include "runtime/frostline.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>

namespace {

using Json = nlohmann::json;

template <class Function, class... Arguments>
Json call(Function function, Arguments... arguments) {
    char* reply = nullptr;
    const frostline_status status = function(arguments..., &reply);
    const std::string text = reply;
    frostline_free(reply);
    return status == FROSTLINE_OK ? Json::parse(text) : throw std::runtime_error(text);
}

void compareHash(const frostline_run* run, const Json& line) {
    if (call(frostline_run_hash, run) != line["hash"]) {
        throw std::runtime_error("The hash is not " + line["hash"].dump());
    }
}

int playedCommands(std::ifstream file) {
    std::string text;
    std::getline(file, text);
    const Json header = Json::parse(text);
    const std::string design = header["project"].dump();
    const std::string settings =
        Json{{"seed", header["seed"]}, {"options", header["options"]}}.dump();
    frostline_project* project = nullptr;
    frostline_run* run = nullptr;
    call(frostline_project_load, design.data(), design.size(), &project);
    call(frostline_run_start, project, settings.c_str(), &run);
    frostline_project_free(project);
    compareHash(run, header);
    int count = 0;
    while (std::getline(file, text)) {
        if (const Json line = Json::parse(text); line.contains("hash")) {
            call(frostline_run_apply, run, text.c_str());
            compareHash(run, line);
            ++count;
        }
    }
    const bool catchesErrors = frostline_run_apply(run, "{", nullptr) == FROSTLINE_BAD_INPUT;
    frostline_run_free(run);
    return catchesErrors ? count : throw std::runtime_error("Bad input was not refused.");
}

} // namespace

int main(int argc, char** argv) {
    try {
        for (int index = 1; index < argc; ++index) {
            std::cout << argv[index] << ": " << playedCommands(std::ifstream(argv[index]))
                      << " commands\n";
        }
    } catch (const std::exception& error) {
        std::cout << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
