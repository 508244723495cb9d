#include "editor/play/run_identity.h"

#include "core/content/project_hash.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {

QString fingerprintOf(Project design) {
    // Two copies of the sample have different ids, and are the same design.
    design.id.clear();
    return toQt(projectHash(design)).left(8);
}

RunIdentity RunIdentity::of(const Replay& replay) {
    return {toQt(replay.seed.toString()), fingerprintOf(replay.start.rules().project),
            FROSTLINE_VERSION, replay.label.kind};
}

QString RunIdentity::mark() const {
    switch (kind) {
    case RunKind::Test:
        return QCoreApplication::translate("RunIdentity", "Test run");
    case RunKind::Daily:
        return QCoreApplication::translate("RunIdentity", "Daily run");
    case RunKind::Regular:
        break;
    }
    return {};
}

} // namespace frostline
