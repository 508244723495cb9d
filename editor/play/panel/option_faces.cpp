#include "editor/play/panel/option_faces.h"

#include "core/rules/option_weights.h"
#include "editor/play/battle/battle_faces.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

namespace frostline {
namespace {

/// The page or item that is all that the effects bring, apart from what they cost.
const Effect* soleGift(const Effects& effects) {
    const auto isGift = [](const Effect& effect) { return effect.action != Action::Spend; };
    const auto gift = std::ranges::find_if(effects, isGift);
    return std::ranges::count_if(effects, isGift) == 1 && gift->entry &&
                   (gift->action == Action::Learn || gift->action == Action::Give)
               ? &*gift
               : nullptr;
}

} // namespace

OptionFace pageFace(const Ruleset& rules, PageId page) {
    return {BattleFaces::card(rules.pages[page], false, entityNamesOf(rules))};
}

OptionFace optionFace(const Ruleset& rules, OptionId id, int depth) {
    const OptionRules& option = rules.option(id);
    const EntityNames names = entityNamesOf(rules);
    const Effect* gift = soleGift(option.effects);
    const QString terms = option.condition.empty()
                              ? QString()
                              : effectsInWords(option.condition, EffectContext::Condition, names);
    const QString deeds =
        (effectsInWords(option.effects, EffectContext::Anywhere, names) + ' ' + terms).trimmed();
    OptionFace face{.card = {.name = optionName(rules, option.key, id), .effects = deeds},
                    .look = Look{"spark", battle_style::accent}};
    if (gift != nullptr && gift->action == Action::Give) {
        face.look = itemLook(rules, {gift->named<ItemId>()});
        const QString item = itemDescription(rules, {gift->named<ItemId>()});
        face.card.effects = option.design ? deeds + '\n' + item : item;
    }
    face.card.tip = face.card.name + '\n' + face.card.effects;
    if (gift != nullptr && gift->action == Action::Learn) {
        face = pageFace(rules, gift->named<PageId>());
        const bool isPlain = option.effects.size() == 1 && terms.isEmpty() && !gift->condition &&
                             gift->amount.isNumber() && gift->amount.evaluate({}) == 1;
        face.card.effects += isPlain ? QString() : '\n' + deeds;
        face.card.tip += isPlain ? QString() : '\n' + deeds;
    }
    if (option.design) {
        face.card.tip += '\n' + localised(option.design->description);
    }
    const std::optional<CounterId> currency = rules.choices[option.choice].currency;
    if (const int price = priceOf(rules, option, depth); currency && price > 0) {
        face.price = QString::number(price) + ' ' + displayName(rules.counters[*currency]);
    }
    return face;
}

} // namespace frostline
