#include "core/content/common_fields.h"
#include "core/content/project.h"

namespace frostline {

std::span<const EnumName> namesOf(OnIcedCell) {
    static constexpr EnumName names[] = {{"no_effect", FROSTLINE_TR("No effect")},
                                         {"pick_free", FROSTLINE_TR("Pick a free cell")},
                                         {"stack", FROSTLINE_TR("Stack a layer")}};
    return names;
}

namespace fields {
namespace {

Field escalation() {
    Record<Escalation> record({.label = FROSTLINE_TR("Escalation"),
                               .help = FROSTLINE_TR("Rows grow as a battle drags on.")});
    record.add("every", &Escalation::every,
               {.label = FROSTLINE_TR("Every"),
                .help = FROSTLINE_TR("Rows grow each time this many rounds have passed."),
                .unit = FROSTLINE_TR("rounds"),
                .range = between(1, 100)});
    record.add("add", &Escalation::add,
               {.label = FROSTLINE_TR("Add"),
                .help = FROSTLINE_TR("How much they grow each time."),
                .unit = FROSTLINE_TR("Intents"),
                .range = between(0, maxRowLength)});
    record.add("max", &Escalation::max,
               {.label = FROSTLINE_TR("Longest row"),
                .help = FROSTLINE_TR("No row is longer, base count included."),
                .unit = FROSTLINE_TR("Intents"),
                .range = between(1, maxRowLength)});
    return record.done();
}

Field shake() {
    Record<Shake> record(
        {.label = FROSTLINE_TR("Shake"),
         .help = FROSTLINE_TR("An iced gem shakes sideways when the player tries to swap it.")});
    record.add("amplitude", &Shake::amplitude,
               {.label = FROSTLINE_TR("Amplitude"),
                .help = FROSTLINE_TR("How far it moves to each side."),
                .unit = FROSTLINE_TR("px"),
                .range = between(3, 5),
                .cosmetic = true});
    record.add("period", &Shake::period,
               {.label = FROSTLINE_TR("Period"),
                .help = FROSTLINE_TR("The time of one cycle."),
                .unit = FROSTLINE_TR("s"),
                .range = Range{Decimal::percent(1), Decimal::whole(5)},
                .cosmetic = true});
    record.add("count", &Shake::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("How many times it goes to and fro."),
                .unit = FROSTLINE_TR("cycles"),
                .range = between(2, 3),
                .cosmetic = true});
    return record.done();
}

} // namespace

Field player() {
    Record<Player> record(
        {.label = FROSTLINE_TR("Player"), .help = FROSTLINE_TR("What a run starts with.")});
    addStats(record);
    record.add("each_round", &Player::eachRound,
               {.label = FROSTLINE_TR("Each round"),
                .help = FROSTLINE_TR("Runs at the start of every battle round. Keep “- "
                                     "ice” in it, or ice will hardly matter."),
                .context = EffectContext::PlayerInBattle},
               FieldKind::Effects);
    record.add("weapon", &Player::weapon,
               {.label = FROSTLINE_TR("Weapon"),
                .help = FROSTLINE_TR("Equipped at the start."),
                .refersTo = {"items"}},
               FieldKind::Reference);
    record.add("armour", &Player::armour,
               {.label = FROSTLINE_TR("Armour"),
                .help = FROSTLINE_TR("Equipped at the start."),
                .refersTo = {"items"}},
               FieldKind::Reference);
    record.nest("deck", &Player::deck,
                countTable({.label = FROSTLINE_TR("Deck"),
                            .help = FROSTLINE_TR("The pages that the player starts with."),
                            .refersTo = {"pages"}},
                           {.label = FROSTLINE_TR("Copies"),
                            .help = FROSTLINE_TR("How many of this page the deck has."),
                            .range = between(0, 99)}));
    record.nest(
        "items", &Player::items,
        countTable({.label = FROSTLINE_TR("Pack"),
                    .help = FROSTLINE_TR("The items that the player starts with, all identified."),
                    .refersTo = {"items"}},
                   {.label = FROSTLINE_TR("Count"),
                    .help = FROSTLINE_TR("How many of this item the pack has."),
                    .range = amounts}));
    record.nest(
        "traits", &Player::traits,
        traits(EffectContext::Anywhere, FROSTLINE_TR("Abilities that something sets off.")));
    return record.done();
}

Field hunger() {
    Record<Hunger> record(
        {.label = FROSTLINE_TR("Hunger"),
         .help = FROSTLINE_TR("Food runs down with each action in the dungeon, and "
                              "starving hurts. Without this, nobody needs to eat.")});
    record.add("food", &Hunger::food,
               {.label = FROSTLINE_TR("Full stomach"),
                .help = FROSTLINE_TR("Food at the start, and the most that eating gives."),
                .unit = FROSTLINE_TR("food"),
                .range = between(1, maxAmount)});
    record.add("per_action", &Hunger::perAction,
               {.label = FROSTLINE_TR("Each action costs"),
                .help = FROSTLINE_TR("Battles cost none."),
                .unit = FROSTLINE_TR("food"),
                .range = amounts});
    record.add("hungry_below", &Hunger::hungryBelow,
               {.label = FROSTLINE_TR("Hungry below"),
                .help = FROSTLINE_TR("The player is warned when food falls under this."),
                .unit = FROSTLINE_TR("food"),
                .range = amounts});
    record.add("starve_every", &Hunger::starveEvery,
               {.label = FROSTLINE_TR("Starve every"),
                .help = FROSTLINE_TR("With no food left, HP is lost this often."),
                .unit = FROSTLINE_TR("actions"),
                .range = between(1, maxAmount)});
    record.add("starve_damage", &Hunger::starveDamage,
               {.label = FROSTLINE_TR("Starving takes"),
                .help = FROSTLINE_TR("Lost each time, whatever the defence and block."),
                .unit = FROSTLINE_TR("HP"),
                .range = amounts});
    return record.done();
}

Field rarityTiers() {
    Record<RarityTiers> record(
        {.label = FROSTLINE_TR("Rarity tiers"),
         .help = FROSTLINE_TR("In every table, an entry's weight is multiplied by its tier's.")});
    for (const auto& [rarity, member] : {std::pair{Rarity::Common, &RarityTiers::common},
                                         {Rarity::Uncommon, &RarityTiers::uncommon},
                                         {Rarity::Rare, &RarityTiers::rare}}) {
        record.add(
            keyOf(rarity).data(), member,
            {.label = labelOf(rarity),
             .help = FROSTLINE_TR("This tier's weight, by depth. 0 keeps the whole tier out."),
             .range = between(0, maxTierWeight)});
    }
    return record.done();
}

Field battle() {
    Record<BattleSettings> record(
        {.label = FROSTLINE_TR("Battle"), .help = FROSTLINE_TR("The constants of every battle.")});
    record.add("line_length", &BattleSettings::lineLength,
               {.label = FROSTLINE_TR("Line length"),
                .help = FROSTLINE_TR(
                    "Seats are on 1 to this. The marker can also stand one beyond each end."),
                .unit = FROSTLINE_TR("positions"),
                .range = between(3, 31)});
    record.add("hand_size", &BattleSettings::handSize,
               {.label = FROSTLINE_TR("Hand size"),
                .help = FROSTLINE_TR("Drawn at the start of each round."),
                .unit = FROSTLINE_TR("pages"),
                .range = between(0, 20)});
    record.add("swaps", &BattleSettings::swaps,
               {.label = FROSTLINE_TR("Swaps"),
                .help = FROSTLINE_TR("How often the player may swap gems."),
                .unit = FROSTLINE_TR("a round"),
                .range = between(0, 99)});
    record.add("ink_per_gem", &BattleSettings::inkPerGem,
               {.label = FROSTLINE_TR("Ink per gem"),
                .help = FROSTLINE_TR("What each matched gem gives, besides its effects."),
                .unit = FROSTLINE_TR("ink"),
                .range = between(0, 99)});
    record.add("ink_cap", &BattleSettings::inkCap,
               {.label = FROSTLINE_TR("Ink cap"),
                .help = FROSTLINE_TR("The most ink that the player can hold."),
                .unit = FROSTLINE_TR("ink"),
                .range = amounts});
    record.add("join_steps", &BattleSettings::joinSteps,
               {.label = FROSTLINE_TR("Enemies join within"),
                .help = FROSTLINE_TR(
                    "When a battle opens, enemies in sight that are this near on foot join it."),
                .unit = FROSTLINE_TR("steps"),
                .range = between(0, 20)});
    record.add(
        "take_back", &BattleSettings::allowsTakeBack,
        {.label = FROSTLINE_TR("Moves may be taken back"),
         .help = FROSTLINE_TR("Within a round, and only while nothing hidden has been revealed."),
         .sparse = true});
    record.add(
        "on_victory", &BattleSettings::onVictory,
        {.label = FROSTLINE_TR("On victory"),
         .help = FROSTLINE_TR(
             "Runs after every battle won in the dungeon, such as “gain coins 3; offer reward”."),
         .sparse = true},
        FieldKind::Effects);
    record.nest("escalation", &BattleSettings::escalation, escalation());
    return record.done();
}

Field board() {
    Record<BoardSettings> record(
        {.label = FROSTLINE_TR("Board"),
         .help = FROSTLINE_TR("The match-3 board, which lasts for the whole run.")});
    record.add("size", &BoardSettings::size,
               {.label = FROSTLINE_TR("Size"),
                .help = FROSTLINE_TR("The length of its side."),
                .unit = FROSTLINE_TR("cells"),
                .range = between(5, maxBoardSize)});
    return record.done();
}

Field ice() {
    Record<IceSettings> record({.label = FROSTLINE_TR("Ice"),
                                .help = FROSTLINE_TR("Enemy attacks freeze cells of the board.")});
    record.add("spawn_chance", &IceSettings::spawnChance,
               {.label = FROSTLINE_TR("Spawn chance"),
                .help = FROSTLINE_TR(
                    "The chance that an Intent which deals damage puts ice on a random cell."),
                .unit = FROSTLINE_TR("per attack"),
                .range = zeroToOne});
    record.add("min_wave", &IceSettings::minWave,
               {.label = FROSTLINE_TR("First wave"),
                .help = FROSTLINE_TR("Attacks in earlier battles of the run never spawn ice."),
                .range = amounts});
    record.add(
        "on_iced_cell", &IceSettings::onIcedCell,
        {.label = FROSTLINE_TR("Ice on ice"),
         .help = FROSTLINE_TR("What happens when ice lands on a cell that has some already.")});
    record.add("colour", &IceSettings::colour,
               {.label = FROSTLINE_TR("Colour"),
                .help = FROSTLINE_TR("The overlay that is drawn above an iced gem."),
                .range = zeroToOne,
                .cosmetic = true});
    record.add("alpha", &IceSettings::alpha,
               {.label = FROSTLINE_TR("Opacity"),
                .help = FROSTLINE_TR("How much the overlay hides the gem."),
                .range = zeroToOne,
                .cosmetic = true});
    record.add("melt_speed", &IceSettings::meltSpeed,
               {.label = FROSTLINE_TR("Melt speed"),
                .help = FROSTLINE_TR(
                    "How fast the overlay fades. In the rules, ice is gone the moment it melts."),
                .unit = FROSTLINE_TR("opacity/s"),
                .range = Range{Decimal::percent(1), Decimal::whole(100)},
                .cosmetic = true});
    record.nest("shake", &IceSettings::shake, shake());
    return record.done();
}

Field scoring() {
    // Small enough that the longest run's score fits an int.
    const Range points = between(0, 10'000);
    Record<Scoring> record({.label = FROSTLINE_TR("Score"),
                            .help = FROSTLINE_TR("What a run is worth when it ends.")});
    record.add("per_depth", &Scoring::perDepth,
               {.label = FROSTLINE_TR("Each depth"),
                .help = FROSTLINE_TR("Times the depth at which the run ended."),
                .unit = FROSTLINE_TR("points"),
                .range = points});
    record.add("per_battle", &Scoring::perBattle,
               {.label = FROSTLINE_TR("Each battle won"),
                .help = FROSTLINE_TR("Vermin slain in the dungeon do not count."),
                .unit = FROSTLINE_TR("points"),
                .range = points});
    record.add("victory", &Scoring::victory,
               {.label = FROSTLINE_TR("Victory"),
                .help = FROSTLINE_TR("Added once if the run is won."),
                .unit = FROSTLINE_TR("points"),
                .range = points});
    return record.done();
}

} // namespace fields
} // namespace frostline
