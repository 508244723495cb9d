#include "core/combat/refusal.h"

namespace frostline {

std::span<const EnumName> namesOf(Refusal) {
    static constexpr EnumName names[] = {
        {"run_over", FROSTLINE_TR("The run is over.")},
        {"in_battle", FROSTLINE_TR("That cannot be done in battle.")},
        {"not_in_battle", FROSTLINE_TR("That can be done only in battle.")},
        {"blocked", FROSTLINE_TR("The way is blocked.")},
        {"locked", FROSTLINE_TR("It is locked, and you do not have its key.")},
        {"not_on_stairs", FROSTLINE_TR("There are no stairs here.")},
        {"floor_failed", FROSTLINE_TR("The next floor could not be generated.")},
        {"too_many_commands",
         FROSTLINE_TR("This round has had all the commands it allows. End it.")},
        {"no_such_target", FROSTLINE_TR("There is no such target.")},
        {"not_in_hand", FROSTLINE_TR("That page is not in your hand.")},
        {"not_enough_ink", FROSTLINE_TR("You do not have enough ink.")},
        {"no_swaps_left", FROSTLINE_TR("You have no swaps left this round.")},
        {"not_side_by_side", FROSTLINE_TR("Only gems that are side by side can be swapped.")},
        {"iced", FROSTLINE_TR("An iced gem cannot be swapped. Match beside it to melt it.")},
        {"no_match", FROSTLINE_TR("That swap makes no line of three.")},
        {"barred", FROSTLINE_TR("The stairs are barred while the boss lives.")},
        {"not_carried", FROSTLINE_TR("You do not have that item.")},
        {"out_of_range", FROSTLINE_TR("That target is out of range.")},
        {"deck_full", FROSTLINE_TR("Your deck can hold no more pages.")},
        {"no_room", FROSTLINE_TR("There is no room for that here.")},
        {"faulty_design", FROSTLINE_TR("That is not in the design, or has errors.")},
        {"held", FROSTLINE_TR("A hazard holds that gem, so it cannot be swapped.")},
        {"choosing", FROSTLINE_TR("You have a choice to make first.")},
        {"not_choosing", FROSTLINE_TR("There is no choice to make.")},
        {"not_on_offer", FROSTLINE_TR("That is not on offer.")},
        {"must_choose", FROSTLINE_TR("You must take one of these.")},
        {"cannot_pay", FROSTLINE_TR("You cannot pay for that.")},
        {"condition_fails", FROSTLINE_TR("You do not meet its condition.")},
        {"nothing_to_use", FROSTLINE_TR("There is nothing to use here.")},
    };
    return names;
}

} // namespace frostline
