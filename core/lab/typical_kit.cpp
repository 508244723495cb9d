#include "core/lab/typical_kit.h"

#include "core/content/differences.h"

namespace frostline {
namespace {

/// What the saved version lacks is left as it is, or with `blanksNew` put at its defaults.
Project withSavedEnemies(const Project& edited, const Project& saved, bool blanksNew) {
    Project mixed = edited;
    for (const auto& [id, enemy] : edited.enemies) {
        if (const auto old = saved.enemies.find(id); old || blanksNew) {
            Enemy& held = mixed.enemies.edit(id);
            held = old ? *old : Enemy();
            held.drops = enemy->drops;
        }
    }
    for (const auto& [id, encounter] : edited.encounters) {
        if (const auto old = saved.encounters.find(id); old || blanksNew) {
            mixed.encounters.edit(id) = old ? *old : Encounter();
        }
    }
    return mixed;
}

} // namespace

TypicalKit typicalKit(const std::shared_ptr<const Ruleset>& edited, const Ruleset& saved, int depth,
                      BotKind bot, const std::optional<TypicalKit>& known,
                      const std::function<bool()>& goOn) {
    // A new enemy counts as it was when the kit was found, since it has no saved version.
    Project basis = withSavedEnemies(edited->project, saved.project, true);
    if (known && known->start.arrivals > 0 && known->depth == depth && known->bot == bot &&
        areEqual(Node(known->basis), Node(basis))) {
        return *known;
    }
    const auto mixed =
        compile(withSavedEnemies(edited->project, saved.project, false), edited.get());
    // A saved enemy may have been faulty, or may name a status that has since been renamed.
    const bool isPlayable = designErrors(*mixed, StartOptions()).empty();
    return {typicalStart(isPlayable ? mixed : edited, depth, bot, goOn), depth, bot,
            std::move(basis)};
}

} // namespace frostline
