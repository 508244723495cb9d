#pragma once

#include "core/replay/replay.h"

#include <QString>

namespace frostline {

/// What a bug report needs to name a run.
struct RunIdentity {
    QString seed;
    QString fingerprint;
    QString version;
    RunKind kind = RunKind::Test;

    static RunIdentity of(const Replay& replay);

    /// "Test run", "Daily run", or nothing for a regular one.
    QString mark() const;
};

/// The start of the hash of the project's canonical bytes.
QString fingerprintOf(Project design);

} // namespace frostline
