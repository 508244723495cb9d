#include "core/rules/option_weights.h"

#include "core/rules/table_weights.h"

namespace frostline {

std::vector<std::int64_t> optionWeightsAt(const Ruleset& rules, const ChoiceRules& choice,
                                          int depth) {
    const Project& project = rules.project;
    const std::int64_t common = std::clamp(project.rarity.common.at(depth), 1, maxTierWeight);
    std::map<std::string, std::int64_t> byId;
    const auto add = [&](std::vector<EntryWeight> entries, TableOf kind, const char* prefix) {
        for (EntryWeight& entry : entries) {
            entry.weight *= kind == TableOf::Items ? 1 : common;
        }
        for (const auto& [id, weight] : sharedOut(project, entries, kind, depth)) {
            byId[prefix + id] = weight;
        }
    };
    add(entryWeightsAt(project, choice.design->pages.table, TableOf::Pages, depth), TableOf::Pages,
        "page.");
    add(entryWeightsAt(project, choice.design->items.table, TableOf::Items, depth), TableOf::Items,
        "item.");
    std::vector<std::int64_t> weights;
    for (const OptionId id : choice.options) {
        const OptionRules& option = rules.option(id);
        weights.push_back(option.design
                              ? std::clamp(option.design->weight.at(depth), 0, maxWeight) * common *
                                    sharingFactor
                              : byId[option.id]);
    }
    return weights;
}

int priceOf(const Ruleset& rules, const OptionRules& option, int depth) {
    if (option.design) {
        return option.design->price.at(depth);
    }
    const Choice& choice = *rules.choices[option.choice].design;
    const Stock& stock = std::holds_alternative<PageId>(option.key) ? choice.pages : choice.items;
    const auto own = stock.prices.find(option.effects.front().name.text);
    return own ? *own : stock.price.at(depth);
}

} // namespace frostline
