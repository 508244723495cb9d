#include "core/bots/lasting_items.h"

#include "core/bots/battle_trials.h"
#include "core/bots/dungeon_trials.h"
#include "core/run/items.h"

namespace frostline {
namespace {

Worth gainOfToggling(Appraiser& appraiser, ItemId equipment) {
    const Experience& known = appraiser.experience();
    const Worth inBattles = known.foes.empty() ? 0 : worthOfToggling(appraiser, equipment);
    const Worth inBumps = known.vermin ? worthOfToggling(appraiser, equipment, *known.vermin) : 0;
    return inBattles + inBumps;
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
    // What the run began with stays on, and so does what has been tried on every kind of opponent.
    const bool isSettled = item.isEquipped && (note.nextTrialDepth == 0 ||
                                               note.opponentKinds == known.opponentKinds());
    if (isSettled || !canTry || !known.isDueForTrial(note, depth) ||
        !appraiser.view().allows(item.use)) {
        return false;
    }
    note.opponentKinds = known.opponentKinds();
    if (item.kind == ItemKind::Page) {
        const bool isWanted = isWorthLearning(appraiser, *item.rules->page);
        note.nextTrialDepth = isWanted ? depth : depth + floorsBetweenTrials;
        return isWanted;
    }
    // What made no difference against these enemies may against the next floor's.
    const Worth gain = gainOfToggling(appraiser, item.use.item);
    note.nextTrialDepth = depth + (gain == 0 ? 1 : floorsBetweenTrials);
    if (item.isEquipped && gain > 0) {
        // What lost to it gets another chance.
        for (const CarriedItem& other : pack) {
            if (other.kind == item.kind && !other.isEquipped) {
                known.noteOn(other.use.item).nextTrialDepth = depth;
            }
        }
    }
    return gain > 0 || (gain == 0 && isSlotEmpty(item.kind, pack));
}

} // namespace

void doubtEquipmentIfItHurts(Appraiser& appraiser, const CarriedItems& pack) {
    Experience& known = appraiser.experience();
    if (known.foes.empty() || std::ranges::none_of(pack, &CarriedItem::isEquipped) ||
        costOfOpening(appraiser) <= appraiser.threat() / 2) {
        return;
    }
    for (const CarriedItem& item : pack) {
        if (item.isEquipped) {
            known.noteOn(item.use.item) = {.item = item.use.item, .nextTrialDepth = 1};
        }
    }
}

std::optional<UseItem> lastingItemToUse(Appraiser& appraiser, const CarriedItems& pack) {
    for (const CarriedItem& item : pack) {
        if (isLasting(item.kind) && provesBetter(appraiser, item, pack)) {
            return item.use;
        }
    }
    return std::nullopt;
}

} // namespace frostline
