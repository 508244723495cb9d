#include "editor/play/run_identity.h"

#include "core/base/hash.h"
#include "core/content/project_writer.h"
#include "editor/text/core_text.h"

namespace frostline {

RunIdentity RunIdentity::of(const Game& game) {
    const std::string hash = hashText(hashOf(writeProject(game.rules().project)));
    return {toQt(game.state().seed.toString()), toQt(hash).left(8), FROSTLINE_VERSION};
}

} // namespace frostline
