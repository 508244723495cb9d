#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace frostline::tiled {

/// Gathers the names that one warning lists, so that a large map does not give thousands.
class NameList {
public:
    void add(const QString& name) {
        constexpr int mostListed = 10;
        ++count_;
        if (names_.size() <= mostListed && !names_.contains(name)) {
            names_ << (names_.size() < mostListed ? name : "…");
        }
    }

    /// Adds the warning if there are any names. Its %1 is the names and its %2 how many were added.
    void report(const ProblemKind& kind, Problems& warnings) const {
        if (count_ > 0) {
            warnings.push_back(
                {.kind = kind,
                 .arguments = {names_.join("; ").toStdString(), std::to_string(count_)}});
        }
    }

private:
    QStringList names_;
    int count_ = 0;
};

} // namespace frostline::tiled
