#include "core/effects/vocabulary.h"

#include "core/effects/expression.h"

#include <algorithm>

namespace frostline {

std::span<const EnumName> namesOf(Action) {
    static constexpr auto names = [] {
        std::array<EnumName, actionCount> all;
        for (std::size_t index = 0; index < actionCount; ++index) {
            all[index] = infoOf(static_cast<Action>(index)).name;
        }
        return all;
    }();
    return names;
}

std::span<const EnumName> namesOf(Target) {
    static constexpr EnumName names[] = {
        {"self", FROSTLINE_TR("the owner")},
        {"foe", FROSTLINE_TR("the foe")},
        {"all", FROSTLINE_TR("all foes")},
        {"crossed", FROSTLINE_TR("the foes just crossed")},
        {"allies", FROSTLINE_TR("the other enemies")},
    };
    return names;
}

std::span<const EnumName> namesOf(Variable) {
    static constexpr EnumName names[] = {
        {"attack", FROSTLINE_TR("attack")},
        {"hp", FROSTLINE_TR("HP")},
        {"max_hp", FROSTLINE_TR("full HP")},
        {"depth", FROSTLINE_TR("depth")},
        {"wave", FROSTLINE_TR("wave")},
        {"marker", FROSTLINE_TR("the marker's position")},
        {"seat", FROSTLINE_TR("the seat's position")},
        {"distance", FROSTLINE_TR("distance")},
        {"round", FROSTLINE_TR("round")},
        {"crossings", FROSTLINE_TR("crossings this round")},
        {"ink", FROSTLINE_TR("ink")},
        {"ice", FROSTLINE_TR("iced cells")},
        {"hand", FROSTLINE_TR("pages in hand")},
        {"tiles", FROSTLINE_TR("gems matched")},
        {"cascade", FROSTLINE_TR("cascade step")},
        {"longest", FROSTLINE_TR("longest line")},
    };
    return names;
}

bool isReservedWord(std::string_view word) {
    const auto isUpTo = [word]<class Enum>(Enum last) {
        const std::optional<Enum> value = enumFromKey<Enum>(word);
        return value && *value <= last;
    };
    return isUpTo(Action::Teleport) || isUpTo(Target::Crossed) || isUpTo(Variable::Cascade) ||
           word == "to" || word == "if" || std::ranges::count(expressionWords(), word) > 0;
}

} // namespace frostline
