#include "core/content/common_fields.h"
#include "core/content/unlock.h"

namespace frostline {

std::span<const EnumName> namesOf(Milestone) {
    static constexpr EnumName names[] = {{"depth", FROSTLINE_TR("Deepest depth")},
                                         {"score", FROSTLINE_TR("Best score")},
                                         {"battles_won", FROSTLINE_TR("Battles won")},
                                         {"runs", FROSTLINE_TR("Runs finished")},
                                         {"victories", FROSTLINE_TR("Victories")}};
    return names;
}

Field fields::unlock() {
    Record<Unlock> record(
        {.label = FROSTLINE_TR("Unlock"),
         .help = FROSTLINE_TR("An addition to the starting kit that a player earns.")});
    addNames(record);
    record.add(
        "earned_by", &Unlock::earnedBy,
        {.label = FROSTLINE_TR("Earned by"),
         .help = FROSTLINE_TR(
             "What is counted, over all of a player's finished runs. Test runs never count.")});
    record.add("at_least", &Unlock::atLeast,
               {.label = FROSTLINE_TR("At least"),
                .help = FROSTLINE_TR("The count that earns it."),
                .range = between(1, 1'000'000)});
    record.nest("deck", &Unlock::deck,
                countTable({.label = FROSTLINE_TR("Pages"),
                            .help = FROSTLINE_TR("The pages that it adds to the starting deck."),
                            .refersTo = {"pages"}},
                           {.label = FROSTLINE_TR("Copies"),
                            .help = FROSTLINE_TR("How many of this page it adds."),
                            .range = between(0, 99)}));
    record.nest("items", &Unlock::items,
                countTable({.label = FROSTLINE_TR("Items"),
                            .help = FROSTLINE_TR("The items that it adds to the starting pack."),
                            .refersTo = {"items"}},
                           {.label = FROSTLINE_TR("Count"),
                            .help = FROSTLINE_TR("How many of this item it adds."),
                            .range = between(0, 99)}));
    return withNotes(record);
}

} // namespace frostline
