#pragma once

#include "core/run/game.h"

#include <QString>

namespace frostline {

/// What a bug report needs to name a run.
struct RunIdentity {
    QString seed;
    /// The start of the hash of the project's canonical bytes.
    QString fingerprint;
    QString version;

    static RunIdentity of(const Game& game);
};

} // namespace frostline
