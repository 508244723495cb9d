#include "core/effects/vocabulary.h"

#include "core/effects/expression.h"

namespace frostline {

std::span<const EnumName> namesOf(Action) {
    static constexpr EnumName names[] = {
        {"damage", FROSTLINE_TR("Core", "Deal damage, less defence and block")},
        {"lose_hp", FROSTLINE_TR("Core", "Take HP, whatever the defence and block")},
        {"heal", FROSTLINE_TR("Core", "Restore HP")},
        {"block", FROSTLINE_TR("Core", "Gain block, which absorbs damage")},
        {"status", FROSTLINE_TR("Core", "Give a status for a number of turns")},
        {"cure", FROSTLINE_TR("Core", "Remove one status, or all harmful ones")},
        {"ink", FROSTLINE_TR("Core", "Gain ink")},
        {"draw", FROSTLINE_TR("Core", "Draw pages")},
        {"swaps", FROSTLINE_TR("Core", "Gain swaps for this round")},
        {"strike", FROSTLINE_TR("Core", "Strike Intents from the front of a row")},
        {"blank", FROSTLINE_TR("Core", "Blank random pages until the battle ends")},
        {"freeze", FROSTLINE_TR("Core", "Put ice on random cells")},
        {"melt", FROSTLINE_TR("Core", "Melt layers of ice, oldest first")},
        {"feed", FROSTLINE_TR("Core", "Restore food")},
        {"identify", FROSTLINE_TR("Core", "Identify carried items")},
        {"reveal", FROSTLINE_TR("Core", "Map the whole floor")},
        {"teleport", FROSTLINE_TR("Core", "Move to a random reachable cell")},
    };
    return names;
}

std::span<const EnumName> namesOf(Target) {
    static constexpr EnumName names[] = {
        {"self", FROSTLINE_TR("Core", "the owner")},
        {"foe", FROSTLINE_TR("Core", "the foe")},
        {"all", FROSTLINE_TR("Core", "all foes")},
        {"crossed", FROSTLINE_TR("Core", "the foes just crossed")},
    };
    return names;
}

std::span<const EnumName> namesOf(Variable) {
    static constexpr EnumName names[] = {
        {"attack", FROSTLINE_TR("Core", "attack")},
        {"hp", FROSTLINE_TR("Core", "HP")},
        {"max_hp", FROSTLINE_TR("Core", "full HP")},
        {"depth", FROSTLINE_TR("Core", "depth")},
        {"wave", FROSTLINE_TR("Core", "wave")},
        {"marker", FROSTLINE_TR("Core", "the marker's position")},
        {"seat", FROSTLINE_TR("Core", "the seat's position")},
        {"distance", FROSTLINE_TR("Core", "distance")},
        {"round", FROSTLINE_TR("Core", "round")},
        {"crossings", FROSTLINE_TR("Core", "crossings this round")},
        {"ink", FROSTLINE_TR("Core", "ink")},
        {"ice", FROSTLINE_TR("Core", "iced cells")},
        {"hand", FROSTLINE_TR("Core", "pages in hand")},
        {"tiles", FROSTLINE_TR("Core", "gems matched")},
        {"cascade", FROSTLINE_TR("Core", "cascade step")},
    };
    return names;
}

std::vector<std::string> grammarWords() {
    std::vector<std::string> words = expressionWords();
    words.insert(words.end(), {"to", "if"});
    for (const auto names : {namesOf(Action{}), namesOf(Target{}), namesOf(Variable{})}) {
        for (const EnumName& name : names) {
            words.emplace_back(name.key);
        }
    }
    return words;
}

} // namespace frostline
