#include "core/content/common_fields.h"
#include "core/content/object.h"

namespace frostline {

std::span<const EnumName> namesOf(ObjectTrigger) {
    static constexpr EnumName names[] = {{"use", FROSTLINE_TR("On use")},
                                         {"step", FROSTLINE_TR("On a step")}};
    return names;
}

Levers leversAmong(const Table<Object>& objects) {
    Levers levers;
    for (const auto& [id, object] : objects) {
        if (const std::optional<int> letter = chosenIndex(object->opens)) {
            levers.emplace(id, *letter);
        }
    }
    return levers;
}

Field fields::object() {
    Record<Object> record(
        {.label = FROSTLINE_TR("Object"),
         .help =
             FROSTLINE_TR("A trap, a lever or an altar. It lies on floor, and blocks nothing.")});
    addNames(record);
    record.add("trigger", &Object::trigger,
               {.label = FROSTLINE_TR("Trigger"),
                .help = FROSTLINE_TR(
                    "The player uses it from its cell, or whoever enters the cell sets it off.")});
    record.add(
        "opens", &Object::opens,
        {.label = FROSTLINE_TR("Opens"),
         .help = FROSTLINE_TR(
             "It opens all locks of this letter on the floor, and so counts as their key.")});
    record.add("hidden", &Object::hidden,
               {.label = FROSTLINE_TR("Hidden"),
                .help = FROSTLINE_TR("It shows only when the player is beside it.")});
    record.add("once", &Object::once,
               {.label = FROSTLINE_TR("Once"),
                .help = FROSTLINE_TR("It is spent when it has been set off.")});
    addEffects(record, EffectContext::Object,
               FROSTLINE_TR("Both “self” and “foe” are whoever set it off."));
    return withNotes(record);
}

} // namespace frostline
