#include "editor/play/battle/battle_faces.h"

#include "core/combat/scene.h"
#include "editor/text/core_text.h"
#include "editor/text/event_text.h"
#include "editor/text/item_text.h"
#include "widgets/entry_look.h"

namespace frostline {
namespace {

namespace style = battle_style;

IntentSymbol symbolOf(const SettledEffect& settled, const Ruleset& rules) {
    const Effect& effect = *settled.effect;
    const QString amount = hasAmount(effect.action) ? QString::number(settled.amount) : QString();
    if (effect.entry && effect.action != Action::Cure && effect.action != Action::Clear) {
        const Look look = *entityLook(rules.project, Path() / infoOf(effect.action).names.table /
                                                         effect.name.text);
        return {look.source, look.tint,
                effect.action == Action::Become   ? QString(u'→')
                : effect.action == Action::Status ? amount
                                                  : '+' + amount};
    }
    const QColor hurt = targetOf(effect) == Target::Self || targetOf(effect) == Target::Allies
                            ? style::dimText
                            : style::harm;
    switch (effect.action) {
    case Action::Damage:
        return {"sword", hurt, amount};
    case Action::LoseHp:
        return {"skull", hurt, amount};
    case Action::Heal:
        return {"heart", style::health, amount};
    case Action::Block:
        return {"shield", style::block, amount};
    case Action::Blank:
        return {"blank", style::ink, amount};
    case Action::Freeze:
        return {"snowflake", style::frost, amount};
    case Action::Melt:
        return {"flame", style::accent, amount};
    default:
        return {"spark", style::accent, amount};
    }
}

QString lines(const QStringList& parts) {
    return parts.join('\n');
}

/// Three, unless that many do nothing and a few more do something.
int fewestTilesThatAct(const Effects& effects) {
    for (const int tiles : {3, 4, 5}) {
        Variables variables;
        variables[Variable::Tiles] = tiles;
        if (std::ranges::any_of(effects, [&](const Effect& effect) {
                return settledAmount(effect, variables) > 0;
            })) {
            return tiles;
        }
    }
    return 3;
}

} // namespace

std::vector<GemFace> BattleFaces::gems(const Ruleset& rules) {
    std::vector<GemFace> faces;
    for (const GemRules& gem : rules.gems) {
        const QString effects =
            gem.effects.empty()
                ? QString()
                : effectsInWords(gem.effects, EffectContext::Gem, entityNamesOf(rules));
        faces.push_back(
            {gemLook(*gem.design, faces.size()),
             lines({displayName(gem),
                    tr("Each gem matched gives %1 ink.").arg(rules.project.battle.inkPerGem),
                    effects, localised(gem.design->description)})});
    }
    return faces;
}

std::vector<LegendEntry> BattleFaces::gemLegend(const Ruleset& rules) {
    std::vector<LegendEntry> entries;
    for (const GemFace& face : gems(rules)) {
        const Effects& effects = rules.gems[GemId(entries.size())].effects;
        const int tiles = fewestTilesThatAct(effects);
        KnownValues known;
        known[Variable::Tiles] = tiles;
        const QString words = effects.empty() ? tr("Only ink")
                                              : effectsInWords(effects, EffectContext::Gem,
                                                               entityNamesOf(rules), known);
        entries.push_back(
            {face.look, tiles == 3 ? words : QString("×%1 %2").arg(tiles).arg(words), face.tip});
    }
    entries.push_back({.text = tr("(for three gems)")});
    return entries;
}

LegendEntry BattleFaces::pile(const Ruleset& rules, const QString& name, std::vector<Card> cards) {
    std::ranges::sort(cards, {}, [&](Card card) {
        return std::pair(rules.pages[card.page].design->inscription, card);
    });
    QStringList inscriptions;
    QStringList tip{name};
    for (auto card = cards.begin(); card != cards.end();) {
        const PageRules& page = rules.pages[card->page];
        const auto copies = std::ranges::count(cards, *card);
        const QString inscription = inscriptionText(page.design->inscription);
        const QString line = tr("%1 × %2, %3, for %4 ink")
                                 .arg(displayName(page), QString::number(copies), inscription,
                                      QString::number(page.design->cost));
        inscriptions += QStringList(copies, inscription);
        tip << (card->blanked ? tr("%1 (blanked)").arg(line) : line);
        card += copies;
    }
    return {Look{"page"},
            tr("%1: %2").arg(name, cards.empty() ? tr("empty") : inscriptions.join("  ")),
            lines(tip)};
}

std::vector<LegendEntry> BattleFaces::piles(const Ruleset& rules, const Piles& piles) {
    std::vector<Card> discarded(piles.discard.begin(), piles.discard.end());
    discarded.insert(discarded.end(), piles.played.begin(), piles.played.end());
    return {pile(rules, tr("Draw pile"), {piles.draw.begin(), piles.draw.end()}),
            pile(rules, tr("Discarded"), std::move(discarded))};
}

std::vector<HazardFace> BattleFaces::hazards(const Ruleset& rules) {
    std::vector<HazardFace> faces;
    for (const HazardRules& hazard : rules.hazards) {
        faces.push_back({hazard.design, lines({displayName(hazard),
                                               hazardDescription(rules, HazardId(faces.size()))})});
    }
    return faces;
}

CardFace BattleFaces::card(const PageRules& page, bool blanked, const EntityNames& names,
                           const KnownValues& known) {
    const Page& design = *page.design;
    const auto reading = [&](const KnownValues& values) {
        return blanked ? tr("Blanked: no effect until the battle ends.")
                       : effectsInWords(page.effects, EffectContext::PlayerInBattle, names, values);
    };
    const QString moves = design.inscription > 0
                              ? tr("Costs %1 ink and moves the marker %2 to the right.")
                              : tr("Costs %1 ink and moves the marker %2 to the left.");
    const QString terms =
        design.inscription == 0
            ? tr("Costs %1 ink and leaves the marker where it is.").arg(design.cost)
            : moves.arg(design.cost).arg(std::abs(design.inscription));
    return {.name = displayName(page),
            .cost = design.cost,
            .inscription = design.inscription,
            .effects = reading(known),
            .tip = lines({displayName(page), terms, reading({}), localised(design.description)}),
            .blanked = blanked};
}

std::vector<IntentFace> BattleFaces::row(const EnemyRules& enemy, const IntentRow& intents,
                                         const EnemyView& view, const Ruleset& rules) {
    const EntityNames names = entityNamesOf(rules);
    std::vector<IntentFace> faces;
    for (const DrawnIntent drawn : intents) {
        const IntentRules& intent = enemy.intents[drawn.id];
        const std::vector<SettledEffect> settled = settledEffects(enemy, drawn, view);
        IntentFace face{.name = displayName(intent)};
        for (const SettledEffect& effect : settled) {
            face.symbols.push_back(symbolOf(effect, rules));
        }
        face.tip = lines({face.name, effectsInWords(settled, EffectContext::Enemy, names),
                          localised(intent.design->description),
                          faces.empty()
                              ? tr("The next crossing strikes it.")
                              : tr("It takes %1 crossings to strike it.").arg(faces.size() + 1)});
        faces.push_back(std::move(face));
    }
    return faces;
}

SeatFace BattleFaces::seat(const EnemyRules& enemy, int slot, int position) {
    return {.slot = slot,
            .position = position,
            .look = enemyLook(*enemy.design, enemy.id),
            .tip = lines({displayName(enemy), seatInWords(enemy.design->seat)})};
}

EnemyFace BattleFaces::enemy(const Ruleset& rules, const Battle& battle, int slot,
                             const ForecastParts& forecast) {
    const Foe& foe = battle.foes[slot];
    const EnemyRules& enemy = rules.enemies[foe.enemy];
    const Enemy& design = *enemy.design;
    EnemyFace face{
        .slot = slot,
        .name = foeName(rules, battle.enemies(), slot),
        .look = enemyLook(design, enemy.id),
        .vitals = vitals(foe.actor),
        .seat = tr("%1, at %2").arg(labelText(design.seat.type)).arg(foe.seat.position),
        .tip = lines({displayName(enemy), localised(design.description), seatInWords(design.seat),
                      tr("Attack %1, defence %2.").arg(foe.actor.attack).arg(foe.actor.defence)}),
        .row = row(rules.enemies[foe.drawnAs], foe.row, foe.omen, rules)};
    for (std::size_t place = 0; place < face.row.size(); ++place) {
        showAmounts(face.row[place], forecast.rows[slot][place], rules);
    }
    for (const TraitRules& trait : enemy.traits) {
        face.badges.push_back(traitBadge(rules, trait, EffectContext::Enemy, foe.actor));
    }
    if (foe.actor.isAlive()) {
        addStatusBadges(face.badges, rules, foe.actor);
    }
    return face;
}

void BattleFaces::showAmounts(IntentFace& face, std::span<const SettledEffect> effects,
                              const Ruleset& rules) {
    for (std::size_t index = 0; index < effects.size(); ++index) {
        IntentSymbol symbol = symbolOf(effects[index], rules);
        if (symbol.amount != face.symbols[index].amount) {
            face.tip += '\n' + tr("Statuses and defence turn its %1 into %2.")
                                   .arg(face.symbols[index].amount, symbol.amount);
            face.symbols[index] = std::move(symbol);
        }
    }
}

std::vector<Badge> BattleFaces::playerBadges(const Ruleset& rules, const Actor& player,
                                             const Equipment& equipment) {
    std::vector<Badge> badges;
    const auto addTraits = [&](const Traits& traits) {
        for (const TraitRules& trait : traits) {
            badges.push_back(traitBadge(rules, trait, EffectContext::Anywhere, player));
        }
    };
    addTraits(rules.playerTraits);
    for (const std::optional<ItemId>& item : {equipment.weapon, equipment.armour}) {
        if (item) {
            addTraits(rules.items[*item].traits);
        }
    }
    addStatusBadges(badges, rules, player);
    return badges;
}

Badge BattleFaces::traitBadge(const Ruleset& rules, const TraitRules& trait, EffectContext context,
                              const Actor& owner) {
    const QString deed = tr("%1: %2").arg(
        triggerText(*trait.design), effectsInWords(trait.effects, context, entityNamesOf(rules)));
    const QColor colour = owner.hasSpent(trait) ? style::edge : style::accent;
    return {.name = displayName(trait),
            .look = {"spark", colour},
            .outline = colour,
            .tip =
                lines({displayName(trait), owner.hasSpent(trait) ? tr("Spent. %1").arg(deed) : deed,
                       localised(trait.design->description)})};
}

void BattleFaces::addStatusBadges(std::vector<Badge>& badges, const Ruleset& rules,
                                  const Actor& actor) {
    for (const auto& [id, turns] : actor.statuses) {
        const StatusRules& status = rules.statuses[id];
        const QString left = turns == 1 ? tr("It ends with this round.")
                                        : tr("It lasts %1 rounds, counting this one.").arg(turns);
        badges.push_back({.name = displayName(status),
                          .look = statusLook(*status.design, status.id),
                          .turns = turns,
                          .outline = status.design->harmful ? style::harm : style::health,
                          .tip = lines({displayName(status), statusDescription(rules, id), left})});
    }
}

battle_style::Vitals BattleFaces::vitals(const Actor& actor) {
    return {actor.hp, actor.maxHp, actor.block};
}

QString BattleFaces::seatInWords(const Seat& seat) {
    switch (seat.type) {
    case SeatType::Patrol:
        return tr("At each omen a patrol moves by %1, rightward first, and turns at the line's "
                  "ends.")
            .arg(seat.speed);
    case SeatType::Chaser:
        return tr("At each omen a chaser moves up to %1 towards the marker, and stops on it.")
            .arg(seat.speed);
    case SeatType::Evader:
        return tr("At each omen an evader moves up to %1 away from the marker, and stops at the "
                  "line's end.")
            .arg(seat.speed);
    case SeatType::Skirmisher:
        return tr("At each omen a skirmisher jumps to any position on the line, all alike.");
    case SeatType::Fixed:
        break;
    }
    return tr("A fixed seat stays at position %1.").arg(seat.position);
}

} // namespace frostline
