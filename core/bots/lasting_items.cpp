#include "core/bots/lasting_items.h"

#include "core/bots/battle_trials.h"
#include "core/bots/dungeon_trials.h"

namespace frostline {
namespace {

Worth gainOfToggling(Appraiser& appraiser, ItemId equipment) {
    const Experience& known = appraiser.experience();
    const Worth inBattles = known.foes.empty() ? 0 : worthOfToggling(appraiser, equipment);
    const Worth inBumps = known.vermin ? worthOfToggling(appraiser, equipment, *known.vermin) : 0;
    // Bumps are the smaller part of a game that has battles.
    return inBattles + inBumps / 3;
}

bool isSlotEmpty(ItemKind kind, const CarriedItems& pack) {
    return std::ranges::none_of(
        pack, [&](const CarriedItem& item) { return item.isEquipped && item.kind == kind; });
}

bool provesBetter(Appraiser& appraiser, const CarriedItem& item, const CarriedItems& pack) {
    Experience& known = appraiser.experience();
    const int depth = appraiser.view().depth();
    const bool hasFoes = !known.foes.empty();
    const bool canTry = hasFoes || (known.vermin && isEquipment(item.kind));
    Experience::ItemNote& note = known.noteOn(item.use.item);
    // What the run began with stays on, but what was put on for vermin must stand a battle too.
    const bool isSettled =
        item.isEquipped && (note.nextTrialDepth == 0 || note.wasTriedOnFoes || !hasFoes);
    if (isSettled || !canTry || !known.isDueForTrial(note, depth) ||
        !appraiser.view().allows(item.use)) {
        return false;
    }
    note.wasTriedOnFoes = hasFoes;
    if (item.kind == ItemKind::Page) {
        const bool isWanted = isWorthLearning(appraiser, *item.rules->page);
        note.nextTrialDepth = isWanted ? depth : depth + floorsBetweenTrials;
        return isWanted;
    }
    // What made no difference against these enemies may against the next floor's.
    const Worth gain = gainOfToggling(appraiser, item.use.item);
    note.nextTrialDepth = depth + (gain == 0 ? 1 : floorsBetweenTrials);
    return gain > 0 || (gain == 0 && isSlotEmpty(item.kind, pack));
}

} // namespace

std::optional<UseItem> lastingItemToUse(Appraiser& appraiser, const CarriedItems& pack) {
    for (const CarriedItem& item : pack) {
        if (item.lasts() && provesBetter(appraiser, item, pack)) {
            return item.use;
        }
    }
    return std::nullopt;
}

} // namespace frostline
