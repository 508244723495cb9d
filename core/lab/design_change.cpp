#include "core/lab/design_change.h"

#include "core/content/differences.h"
#include "core/rules/validation.h"

#include <algorithm>

namespace frostline {
namespace {

/// The entities and top-level records that play differently; nothing if a table has other ids.
std::optional<std::set<Path>> changedParts(const Node& before, const Node& after) {
    std::set<Path> parts;
    for (const std::string& key : projectField().memberKeys()) {
        const Node old = before.child(key);
        const Node now = after.child(key);
        if (playAlike(old, now)) {
            continue;
        }
        if (fieldAt({key})->kind != FieldKind::Table) {
            parts.insert({key});
            continue;
        }
        if (old.keys() != now.keys()) {
            return std::nullopt;
        }
        for (const std::string& id : now.keys()) {
            if (!playAlike(old.child(id), now.child(id))) {
                parts.insert({key, id});
            }
        }
    }
    return parts;
}

/// Of an enemy or an item, floors depend only on how rare it is.
bool shapesFloors(const Path& part, const Node& before, const Node& after) {
    return part[0] == "zones" || part[0] == "levels" || part[0] == "encounters" ||
           part[0] == "tables" || part[0] == "plans" || part[0] == "objects" ||
           !playAlike(before.at(part / "rarity"), after.at(part / "rarity"));
}

template <class Catalogue>
std::vector<bool> flagsOf(const Catalogue& entries, const char* table,
                          const std::set<Path>& touched) {
    std::vector<bool> flags;
    for (const auto& entry : entries) {
        flags.push_back(touched.contains({table, entry.id}));
    }
    return flags;
}

} // namespace

DesignChange::DesignChange(const Ruleset& before, const Ruleset& after) {
    const Node old(before.project);
    const Node now(after.project);
    const std::optional<std::set<Path>> changed = changedParts(old, now);
    const auto idOf = [](const OptionRules& option) { return std::pair(option.choice, option.id); };
    if (!changed || changed->contains({"rarity"}) ||
        !std::ranges::equal(before.onceTraits, after.onceTraits) ||
        !std::ranges::equal(before.options, after.options, {}, idOf, idOf)) {
        changesIds_ = true;
        return;
    }
    touched_ = after.validation->withUsers(*changed);
    touchesEveryRun_ = std::ranges::any_of(touched_, [](const Path& part) {
        return part.size() == 1 || part[0] == "gems" || part[0] == "hazards" ||
               part[0] == "counters" || part[0] == "objects";
    });
    enemies_ = flagsOf(after.enemies, "enemies", touched_);
    items_ = flagsOf(after.items, "items", touched_);

    std::set<Path> shaping = *changed;
    std::erase_if(shaping, [&](const Path& part) { return !shapesFloors(part, old, now); });
    shaping = after.validation->withUsers(std::move(shaping));
    for (int depth = 1; depth <= std::max(before.lastDepth(), after.lastDepth()); ++depth) {
        const auto isZoneAmong = [&](const std::set<Path>& parts) {
            return std::ranges::any_of(std::array{&before, &after}, [&](const Ruleset* rules) {
                const DepthRules* here = rules->atDepth(depth);
                return here == nullptr || parts.contains({"zones", rules->zones[here->zone].id});
            });
        };
        // A requirement can read more of the design, such as the HP of monsters.
        const DepthRules* here = after.atDepth(depth);
        const bool hasRequirement = here != nullptr && !after.zones[here->zone].requirement.empty();
        layouts_.push_back(isZoneAmong(hasRequirement ? touched_ : shaping));
        touchesFights_ =
            touchesFights_ || before.spawnChancesAt(depth) != after.spawnChancesAt(depth);
        firstTouchedDepth_ =
            isZoneAmong(touched_) ? std::min(firstTouchedDepth_, depth) : firstTouchedDepth_;
    }
}

bool DesignChange::touches(const Start& start) const {
    if (changesIds_ || touchesEveryRun_ || touched_.empty()) {
        return changesIds_ || touchesEveryRun_;
    }
    const StartOptions& options = start.options();
    const auto hasTouched = [&](const char* table, const std::string& id) {
        return touched_.contains({table, id});
    };
    const auto anyTouched = [&](const char* table, const std::map<std::string, int>& counts) {
        return std::ranges::any_of(
            counts, [&](const auto& entry) { return hasTouched(table, entry.first); });
    };
    const Kit& kit = start.kit();
    return (touchesFights_ && start.isSingleFight()) || hasTouched("choices", options.offer) ||
           !options.state.empty() || !options.level.empty() || anyTouched("pages", kit.deck) ||
           anyTouched("items", kit.items) || hasTouched("items", kit.weapon) ||
           hasTouched("items", kit.armour) ||
           std::ranges::any_of(options.unlocks,
                               [&](const std::string& id) { return hasTouched("unlocks", id); }) ||
           std::ranges::any_of(options.enemies, [&](const std::string& id) {
               return hasTouched("enemies", id) || hasTouched("encounters", id);
           });
}

bool DesignChange::touchesLayout(int depth) const {
    return changesIds_ || layouts_[depth - 1];
}

} // namespace frostline
