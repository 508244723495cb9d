#include "core/combat/events.h"

#include <utility>

namespace frostline {

std::span<const EnumName> namesOf(Outcome) {
    static constexpr EnumName names[] = {{"unfinished", FROSTLINE_TR("Core", "Unfinished")},
                                         {"victory", FROSTLINE_TR("Core", "Victory")},
                                         {"death", FROSTLINE_TR("Core", "Death")},
                                         {"stalemate", FROSTLINE_TR("Core", "Stalemate")},
                                         {"stalled", FROSTLINE_TR("Core", "Stalled")}};
    return names;
}

std::span<const EnumName> namesOf(IceCause) {
    static constexpr EnumName names[] = {{"attack"}, {"effect"}};
    return names;
}

std::span<const EnumName> namesOf(HungerLevel) {
    static constexpr EnumName names[] = {{"fed", FROSTLINE_TR("Core", "Fed")},
                                         {"hungry", FROSTLINE_TR("Core", "Hungry")},
                                         {"starving", FROSTLINE_TR("Core", "Starving")}};
    return names;
}

std::span<const EnumName> namesOf(CheatKind) {
    static constexpr EnumName names[] = {{"reveal", FROSTLINE_TR("Core", "Reveal the floor")},
                                         {"heal", FROSTLINE_TR("Core", "Heal and feed")},
                                         {"go_to_depth", FROSTLINE_TR("Core", "Go to depth")},
                                         {"spawn", FROSTLINE_TR("Core", "Spawn")}};
    return names;
}

std::vector<LoggedEvent> EventLog::take() {
    return std::exchange(events_, {});
}

void EventLog::clear() {
    events_.clear();
}

void EventLog::append(Event&& event) {
    events_.push_back({now_, std::move(event)});
}

} // namespace frostline
