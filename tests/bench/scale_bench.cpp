#include "core/content/node.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/rules/ruleset.h"
#include "tests/bench/ratio.h"
#include "tests/bench/scaled_projects.h"

#include <benchmark/benchmark.h>

namespace frostline::bench {
namespace {

using Job = std::function<void()>;

Job reading(const Project& project) {
    return [text = writeProject(project)] { benchmark::DoNotOptimize(*readProject(text)); };
}

Job validating(const Project& project) {
    return [project] { benchmark::DoNotOptimize(compile(project)); };
}

Job editing(const Project& project) {
    return [rules = compile(project)] {
        const Project edited = withLeaf(rules->project, {"enemies", "wisp", "hp"}, 77);
        benchmark::DoNotOptimize(compile(edited, rules.get()));
    };
}

std::vector<Ratio> ratios() {
    std::vector<Ratio> all;
    for (const auto& [names, larger, smaller] : scales()) {
        const Promise linear = atMostTimesAsLong(linearGrowth);
        all.push_back({"reading " + names, reading(larger), reading(smaller), linear});
        all.push_back({"validating " + names, validating(larger), validating(smaller), linear});
        all.push_back({"an edit in " + names, editing(larger), editing(smaller), linear});
    }
    all.push_back({"an edit beside 200 levels of 128 x 128 / of 8 x 8",
                   editing(projectWithLevelsOfSide(128)), editing(projectWithLevelsOfSide(8)),
                   atMostTimesAsLong(1.2)});
    return all;
}

double bytesToHold(const Project& project) {
    const std::string text = writeProject(project);
    const double before = heapInUse();
    const auto rules = compile(*readProject(text));
    return heapInUse() - before;
}

std::vector<Growth> growths() {
    std::vector<Growth> all;
    for (const auto& [names, larger, smaller] : scales()) {
        all.push_back({"the heap of " + names, bytesToHold(larger), bytesToHold(smaller), 10.5});
    }
    return all;
}

const Group group("scale", ratios, growths);

} // namespace
} // namespace frostline::bench
