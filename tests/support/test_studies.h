#pragma once

#include "core/lab/studies/study.h"
#include "tests/support/test_projects.h"

namespace frostline::test {

/// `greedy`, on seeds from 1.
inline Study playedStudy(Study study, std::uint64_t seeds) {
    playStudy(study, {{1}, {seeds}}, Lab::playedBy(BotKind::Greedy));
    return study;
}

inline Start wispFightOn(const Assignments& assignments = {}) {
    return *Start::prepare(minimalRules(assignments), {.enemies = {"wisp"}});
}

/// Pages `graded0`, `graded1`… that differ only in their damage, which is their number.
inline Assignments gradedPages(int count) {
    Assignments pages;
    for (int number = 0; number < count; ++number) {
        pages.push_back("pages.graded" + std::to_string(number) +
                        R"(={"cost": 2, "inscription": 3, "effects": "damage )" +
                        std::to_string(number) + "\"}");
    }
    return pages;
}

} // namespace frostline::test
