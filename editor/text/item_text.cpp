#include "editor/text/item_text.h"

#include "core/run/appearance.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

class ItemText {
    Q_DECLARE_TR_FUNCTIONS(frostline::ItemText)
};

QString withSign(int number) {
    return (number < 0 ? QString(u'−') : QString('+')) + QString::number(std::abs(number));
}

/// Leaves out the empty ones.
QString joined(QStringList parts, const QString& separator = "\n") {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString modifiersInWords(const Modifiers& modifiers) {
    const auto part = [](const QString& text, int amount) {
        return amount == 0 ? QString() : text.arg(withSign(amount));
    };
    return joined({part(ItemText::tr("Attack %1"), modifiers.attack),
                   part(ItemText::tr("Defence %1"), modifiers.defence),
                   part(ItemText::tr("Speed %1"), modifiers.speed)},
                  " · ");
}

QString factorInWords(const QString& text, Decimal factor) {
    return factor == Decimal::whole(1) ? QString() : text.arg(factor.toDouble());
}

/// Of a trait or an object.
template <class Design>
QString whenText(const Design& design) {
    return design.once ? ItemText::tr("%1, once").arg(labelText(design.trigger))
                       : labelText(design.trigger);
}

QString inWords(const Ruleset& rules, const Effects& effects, EffectContext context) {
    return effects.empty() ? QString() : effectsInWords(effects, context, entityNamesOf(rules));
}

} // namespace

QString itemName(const Ruleset& rules, const SeenItem& item) {
    if (!item.appearance) {
        return displayName(rules.items[item.id]);
    }
    const Appearance appearance = appearanceOf(rules.items[item.id].kind(), *item.appearance);
    const QString name = translated(appearance.name);
    return appearance.number == 0 ? name : name + ' ' + QString::number(appearance.number);
}

QString itemName(const Ruleset& rules, const SeenItem& item, int count) {
    const QString name = itemName(rules, item);
    return count == 1 ? name : ItemText::tr("%1 × %2").arg(name, QString::number(count));
}

QString statusName(const Ruleset& rules, const ActiveStatus& status) {
    return (status.turns == 1 ? ItemText::tr("%1 (%2 turn)") : ItemText::tr("%1 (%2 turns)"))
        .arg(displayName(rules.statuses[status.status]), QString::number(status.turns));
}

QString itemDescription(const Ruleset& rules, const SeenItem& item) {
    if (item.appearance) {
        return ItemText::tr("Unidentified.");
    }
    const ItemRules& known = rules.items[item.id];
    QStringList lines;
    if (isEquipment(known.kind())) {
        lines << modifiersInWords(known.design->modifiers);
        for (const TraitRules& trait : known.traits) {
            lines << traitDescription(rules, trait, EffectContext::Anywhere);
        }
    } else if (known.kind() == ItemKind::Page && known.page) {
        lines << ItemText::tr("Adds %1 to your deck.").arg(displayName(rules.pages[*known.page]))
              << pageDescription(rules, *known.page);
    } else {
        lines << inWords(rules, known.effects, EffectContext::Anywhere);
    }
    if (known.kind() == ItemKind::Ammunition) {
        lines << ItemText::tr("Range %1").arg(known.design->range);
    }
    return joined(lines << localised(known.design->description));
}

QString statusDescription(const Ruleset& rules, StatusId status) {
    const Status& design = *rules.statuses[status].design;
    const QString effects = inWords(rules, rules.statuses[status].effects, EffectContext::Anywhere);
    return joined({modifiersInWords(design.modifiers),
                   factorInWords(ItemText::tr("Damage dealt × %1"), design.damageDealt),
                   factorInWords(ItemText::tr("Damage taken × %1"), design.damageTaken),
                   effects.isEmpty() ? effects : ItemText::tr("Each turn: %1").arg(effects),
                   localised(design.description)});
}

QString pageDescription(const Ruleset& rules, PageId page) {
    const Page& design = *rules.pages[page].design;
    return joined({ItemText::tr("Costs %1 ink · Moves the marker %2")
                       .arg(QString::number(design.cost), withSign(design.inscription)),
                   inWords(rules, rules.pages[page].effects, EffectContext::PlayerInBattle)});
}

QString traitDescription(const Ruleset& rules, const TraitRules& trait, EffectContext context) {
    return ItemText::tr("%1 (%2): %3", "a trait's name, trigger and effects")
        .arg(displayName(trait), triggerText(*trait.design),
             inWords(rules, trait.effects, context));
}

QString triggerText(const Trait& trait) {
    return whenText(trait);
}

QString objectDescription(const Ruleset& rules, ObjectId id) {
    const ObjectRules& object = rules.objects[id];
    const Object& design = *object.design;
    const QString opens = design.opens != LockLetter::None
                              ? ItemText::tr("Open every lock %1.").arg(labelText(design.opens))
                              : QString();
    const QString deeds =
        (opens + ' ' + inWords(rules, object.effects, EffectContext::Object)).trimmed();
    return joined(
        {ItemText::tr("%1: %2").arg(whenText(design),
                                    deeds.isEmpty() ? ItemText::tr("Nothing happens.") : deeds),
         localised(design.description)});
}

QString hazardDescription(const Ruleset& rules, HazardId id) {
    const HazardRules& hazard = rules.hazards[id];
    const Hazard& design = *hazard.design;
    const std::array clearing = {ItemText::tr("A match beside it takes off a layer."),
                                 ItemText::tr("A match with its gem takes off a layer."),
                                 ItemText::tr("A match on it or beside it takes off a layer.")};
    const auto part = [&](const QString& frame, const Effects& effects, EffectContext context) {
        return effects.empty() ? QString() : frame.arg(inWords(rules, effects, context));
    };
    return joined(
        {design.countdown > 0
             ? part(ItemText::tr("When it goes off: %1"), hazard.onExpire, EffectContext::Expiry)
             : QString(),
         part(ItemText::tr("When cleared: %1"), hazard.onClear, EffectContext::PlayerInBattle),
         design.blocksSwap ? ItemText::tr("Its gem cannot be swapped.") : QString(),
         design.blocksMatch ? ItemText::tr("Its gem matches nothing.") : QString(),
         design.movesWithGem ? ItemText::tr("It moves with its gem.") : QString(),
         clearing[static_cast<std::size_t>(design.clearedBy)], localised(design.description)});
}

QString optionName(const Ruleset& rules, OptionKey key, std::optional<OptionId> option) {
    if (const auto* page = std::get_if<PageId>(&key)) {
        return displayName(rules.pages[*page]);
    }
    if (const auto* item = std::get_if<ItemId>(&key)) {
        return itemName(rules, {*item}, rules.items[*item].design->quantity);
    }
    return option ? displayName(rules.option(*option)) : displayName({}, rules.idOf(key));
}

QString killerName(const Ruleset& rules, const Killer& killer) {
    if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
        return displayName(rules.enemies[*enemy]);
    }
    if (const auto* status = std::get_if<StatusId>(&killer)) {
        return displayName(rules.statuses[*status]);
    }
    if (const auto* hazard = std::get_if<HazardId>(&killer)) {
        return displayName(rules.hazards[*hazard]);
    }
    if (const auto* object = std::get_if<ObjectId>(&killer)) {
        return displayName(rules.objects[*object]);
    }
    return std::holds_alternative<Starvation>(killer) ? ItemText::tr("Hunger") : QString();
}

} // namespace frostline
