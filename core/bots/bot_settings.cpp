#include "core/bots/bot_settings.h"

namespace frostline {

std::span<const EnumName> namesOf(GameSystem) {
    static constexpr EnumName names[] = {{"crossings", FROSTLINE_TR("Crossings")},
                                         {"ice", FROSTLINE_TR("Ice")},
                                         {"gems", FROSTLINE_TR("Gems")},
                                         {"items", FROSTLINE_TR("Items")}};
    return names;
}

std::vector<GameSystem> BotSettings::ignoredSystems() const {
    std::vector<GameSystem> systems;
    for (std::size_t index = 0; index < ignored.size(); ++index) {
        if (ignored[index]) {
            systems.push_back(static_cast<GameSystem>(index));
        }
    }
    return systems;
}

} // namespace frostline
