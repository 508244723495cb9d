#pragma once

#include <QString>

#include <string>
#include <vector>

namespace frostline {

/// What became of one replay of a suite.
struct SuiteEntry {
    QString file;
    /// Empty if it passes.
    QString failure;
    /// Where to look for the failure.
    int position = 0;
    bool hasExpectations = false;
    bool isUpdated = false;
    /// What to know about its new recording.
    QString remark;

    bool passes() const { return failure.isEmpty(); }
    /// The failure, or how it passed.
    QString verdict() const;
};

using SuiteResults = std::vector<SuiteEntry>;

/// "Replays that fail: 2 of 12."
QString suiteSummary(const SuiteResults& results);

std::string junitOf(const SuiteResults& results);

} // namespace frostline
