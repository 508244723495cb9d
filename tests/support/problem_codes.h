#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace frostline::test {

/// The codes of the problems, separated by spaces.
inline QString codesOf(const Problems& problems) {
    QStringList codes;
    for (const Problem& problem : problems) {
        codes << QString::fromStdString(std::string(problem.kind.code));
    }
    return codes.join(' ');
}

} // namespace frostline::test
