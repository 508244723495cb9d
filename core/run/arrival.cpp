// Start options that take their hero from an arrival.

#include "core/run/start.h"

#include <algorithm>

namespace frostline {
namespace {

Kit withoutUnknown(Kit kit, const Ruleset& rules) {
    std::erase_if(kit.deck, [&](const auto& entry) { return !rules.pages.find(entry.first); });
    std::erase_if(kit.items, [&](const auto& entry) { return !rules.items.find(entry.first); });
    std::erase_if(kit.counters,
                  [&](const auto& entry) { return !rules.counters.find(entry.first); });
    for (const auto& [id, kind] :
         {std::pair{&kit.weapon, ItemKind::Weapon}, {&kit.armour, ItemKind::Armour}}) {
        if (const auto item = rules.items.find(*id); !item || rules.items[*item].kind() != kind) {
            id->clear();
        }
    }
    return kit;
}

} // namespace

std::span<const EnumName> namesOf(KitPart) {
    static constexpr EnumName names[] = {{"deck"}, {"items"}, {"weapon"}, {"armour"}};
    return names;
}

StartOptions withArrival(StartOptions options, const Ruleset& rules, Seed seed) {
    const std::shared_ptr<const Arrivals> arrivals = std::exchange(options.arrivals, nullptr);
    Arrival arrival = arrivals->onSeed(seed);
    Kit kit = withoutUnknown(std::move(arrival.kit), rules);
    for (const KitPart part : arrivals->replaced) {
        const Kit given = options.kit.value_or(kitOf(rules.project));
        kit.deck = part == KitPart::Deck ? given.deck : kit.deck;
        kit.items = part == KitPart::Items ? given.items : kit.items;
        kit.weapon = part == KitPart::Weapon ? given.weapon : kit.weapon;
        kit.armour = part == KitPart::Armour ? given.armour : kit.armour;
    }
    const Kit own = options.kit.value_or(Kit());
    for (const auto& [id, value] : own.counters) {
        kit.counters[id] = value;
    }
    options.kit = std::move(kit);
    options.hp = options.hp.value_or(arrival.hp);
    options.wave = options.wave.value_or(arrival.wave);
    if (options.icedCells.empty()) {
        std::erase_if(arrival.icedCells, [&](Point cell) {
            return std::max(cell.x, cell.y) >= rules.project.board.size;
        });
        options.icedCells = std::move(arrival.icedCells);
    }
    return options;
}

} // namespace frostline
