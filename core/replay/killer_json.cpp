#include "core/replay/killer_json.h"

#include <nlohmann/json.hpp>

namespace frostline {

nlohmann::ordered_json killerJson(const Killer& killer, const Ruleset& rules) {
    using Json = nlohmann::ordered_json;
    if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
        return {{"cause", "enemy"}, {"killer", rules.enemies[*enemy].id}};
    }
    if (const auto* status = std::get_if<StatusId>(&killer)) {
        return {{"cause", "status"}, {"killer", rules.statuses[*status].id}};
    }
    if (const auto* hazard = std::get_if<HazardId>(&killer)) {
        return {{"cause", "hazard"}, {"killer", rules.hazards[*hazard].id}};
    }
    if (const auto* object = std::get_if<ObjectId>(&killer)) {
        return {{"cause", "object"}, {"killer", rules.objects[*object].id}};
    }
    return {{"cause", std::holds_alternative<Starvation>(killer) ? Json("hunger") : Json()},
            {"killer", nullptr}};
}

} // namespace frostline
