#pragma once

#include <QString>

#include <vector>

namespace frostline {

/// What a bug report is compared by.
struct ReportGist {
    QString note;
    /// Equal for reports that were made against the same enemies, at the same offer, or in the same
    /// authored level. Empty elsewhere.
    QString situation;
};

/// For each report, the place of the first that looks like the same bug, which may be its own. Two
/// do if their notes share most of their words, or a third of them in the same situation.
std::vector<int> groupLikeReports(const std::vector<ReportGist>& reports);

} // namespace frostline
