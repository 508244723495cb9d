#include "core/content/common_fields.h"
#include "core/content/hazard.h"

namespace frostline {

std::span<const EnumName> namesOf(ClearedBy) {
    static constexpr EnumName names[] = {{"beside", FROSTLINE_TR("A match beside it")},
                                         {"on", FROSTLINE_TR("A match on it")},
                                         {"either", FROSTLINE_TR("Either")}};
    return names;
}

namespace fields {

Field hazard() {
    Record<Hazard> record(
        {.label = FROSTLINE_TR("Hazard"),
         .help = FROSTLINE_TR("Something that lands on the board, as ice does.")});
    addNames(record);
    record.add("blocks_swap", &Hazard::blocksSwap,
               {.label = FROSTLINE_TR("Blocks swaps"),
                .help = FROSTLINE_TR("The gem under it cannot be swapped. Unless the hazard moves "
                                     "with it, that gem does not fall either.")});
    record.add("blocks_match", &Hazard::blocksMatch,
               {.label = FROSTLINE_TR("Blocks matches"),
                .help = FROSTLINE_TR("The gem under it is in no line.")});
    record.add(
        "moves_with_gem", &Hazard::movesWithGem,
        {.label = FROSTLINE_TR("Moves with its gem"),
         .help = FROSTLINE_TR(
             "It rides along when its gem is swapped or falls. Otherwise it stays on its cell.")});
    record.add("cleared_by", &Hazard::clearedBy,
               {.label = FROSTLINE_TR("Cleared by"),
                .help = FROSTLINE_TR("Which matches take a layer off it.")});
    record.add("layers", &Hazard::layers,
               {.label = FROSTLINE_TR("Layers"),
                .help = FROSTLINE_TR("How many matches it takes to clear."),
                .unit = FROSTLINE_TR("matches"),
                .range = between(1, maxLayers)});
    record.add("countdown", &Hazard::countdown,
               {.label = FROSTLINE_TR("Countdown"),
                .help = FROSTLINE_TR(
                    "It goes off when the player has ended this many rounds. 0 is never."),
                .unit = FROSTLINE_TR("rounds"),
                .range = between(0, maxCountdown)});
    record.add("on_expire", &Hazard::onExpire,
               {.label = FROSTLINE_TR("When it goes off"),
                .help = FROSTLINE_TR(
                    "Runs on the enemies' side, before their Intents: “foe” is the player."),
                .context = EffectContext::Expiry},
               FieldKind::Effects);
    record.add(
        "on_clear", &Hazard::onClear,
        {.label = FROSTLINE_TR("When cleared"),
         .help = FROSTLINE_TR(
             "Runs on the player's side when the player takes its last layer off in battle."),
         .context = EffectContext::PlayerInBattle},
        FieldKind::Effects);
    record.add("spawn_chance", &Hazard::spawnChance,
               {.label = FROSTLINE_TR("Spawn chance"),
                .help = FROSTLINE_TR(
                    "The chance that an Intent which deals damage puts one on a random cell."),
                .unit = FROSTLINE_TR("per attack"),
                .range = zeroToOne});
    record.add("min_wave", &Hazard::minWave,
               {.label = FROSTLINE_TR("First wave"),
                .help = FROSTLINE_TR("Attacks in earlier battles of the run never spawn it."),
                .range = amounts});
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
