#include "core/combat/events.h"

#include <utility>

namespace frostline {

std::span<const EnumName> namesOf(Outcome) {
    static constexpr EnumName names[] = {{"unfinished", FROSTLINE_TR("Unfinished")},
                                         {"victory", FROSTLINE_TR("Victory")},
                                         {"death", FROSTLINE_TR("Death")},
                                         {"stalemate", FROSTLINE_TR("Stalemate")},
                                         {"stalled", FROSTLINE_TR("Stalled")}};
    return names;
}

std::span<const EnumName> namesOf(IceCause) {
    static constexpr EnumName names[] = {{"attack"}, {"effect"}};
    return names;
}

std::span<const EnumName> namesOf(HungerLevel) {
    static constexpr EnumName names[] = {{"fed", FROSTLINE_TR("Fed")},
                                         {"hungry", FROSTLINE_TR("Hungry")},
                                         {"starving", FROSTLINE_TR("Starving")}};
    return names;
}

std::span<const EnumName> namesOf(CheatKind) {
    static constexpr EnumName names[] = {{"reveal", FROSTLINE_TR("Reveal the floor")},
                                         {"heal", FROSTLINE_TR("Heal and feed")},
                                         {"go_to_depth", FROSTLINE_TR("Go to depth")},
                                         {"spawn", FROSTLINE_TR("Spawn")}};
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
