#include "tests/support/test_projects.h"

#include "core/content/project_reader.h"
#include "tests/support/test_files.h"

namespace frostline::test {
namespace {

template <class Value>
Value orAbort(Result<Value> result) {
    if (!result) {
        qFatal("%s: %s", result.problem().path.toString().c_str(), result.problem().kind.sentence);
    }
    return *std::move(result);
}

} // namespace

Project minimalProject(const Assignments& assignments) {
    static const Project minimal =
        orAbort(readProject(readSource("tests/data/minimal.frostline.json")));
    return withAssignments(minimal, assignments);
}

Project firstSample(const Assignments& assignments) {
    static const Project sample =
        orAbort(readProject(readSource("tests/golden/sample_1.frostline.json")));
    return withAssignments(sample, assignments);
}

Project withAssignments(Project project, const Assignments& assignments) {
    for (const std::string& assignment : assignments) {
        project = orAbort(withAssignment(project, assignment));
    }
    return project;
}

Project sampleProject() {
    return orAbort(readProject(readSource("resources/sample.frostline.json")));
}

Assignments operator+(Assignments first, const Assignments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::shared_ptr<const Ruleset> minimalRules(const Assignments& assignments) {
    return compile(minimalProject(assignments));
}

Session::Session(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed,
                 const StartOptions& options)
    : game(orAbort(Game::begin(orAbort(Start::prepare(rules, options)), {seed}, log))) {}

Session wispFight(const Assignments& assignments, std::uint64_t seed, int wave) {
    return {minimalRules(assignments), seed, {.wave = wave, .enemies = {"wisp"}}};
}

} // namespace frostline::test
