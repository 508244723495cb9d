#include "editor/play/run_identity.h"

#include "core/content/project_hash.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {

RunIdentity RunIdentity::of(const Replay& replay) {
    // Two copies of the sample have different ids, and are the same design.
    Project design = replay.start.rules().project;
    design.id.clear();
    const std::string hash = projectHash(design);
    return {toQt(replay.seed.toString()), toQt(hash).left(8), FROSTLINE_VERSION, replay.label.kind};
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
