#include "editor/play/battle/battle_faces.h"

#include "core/combat/scene.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"

namespace frostline {
namespace {

namespace style = battle_style;

IntentSymbol symbolOf(const SettledEffect& settled) {
    const Effect& effect = *settled.effect;
    const QString amount = hasAmount(effect.action) ? QString::number(settled.amount) : QString();
    const QColor hurt = targetOf(effect) == Target::Self ? style::dimText : style::harm;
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

} // namespace

std::vector<GemFace> BattleFaces::gems(const Ruleset& rules) {
    std::vector<GemFace> faces;
    for (const GemRules& gem : rules.gems) {
        const QString effects =
            gem.effects.empty() ? QString() : effectsInWords(gem.effects, EffectContext::Gem);
        faces.push_back({gemLook(*gem.design, faces.size()),
                         lines({displayName(gem), tr("Each gem matched gives 1 ink."), effects,
                                localised(gem.design->description)})});
    }
    return faces;
}

CardFace BattleFaces::card(const PageRules& page, bool blanked) {
    const Page& design = *page.design;
    const QString effects = blanked ? tr("Blanked: no effect until the battle ends.")
                                    : effectsInWords(page.effects, EffectContext::PlayerInBattle);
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
            .effects = effects,
            .tip = lines({displayName(page), terms, effects, localised(design.description)}),
            .blanked = blanked};
}

std::vector<IntentFace> BattleFaces::row(const EnemyRules& enemy, const IntentRow& intents,
                                         const EnemyView& view) {
    std::vector<IntentFace> faces;
    for (const IntentId id : intents) {
        const IntentRules& intent = enemy.intents[id];
        const std::vector<SettledEffect> settled = settledEffects(intent, view);
        IntentFace face{.name = displayName(intent)};
        std::ranges::transform(settled, std::back_inserter(face.symbols), symbolOf);
        face.tip = lines({face.name, effectsInWords(settled, EffectContext::Enemy),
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

EnemyFace BattleFaces::enemy(const EnemyRules& enemy, const Foe& foe, int slot) {
    const Enemy& design = *enemy.design;
    return {.slot = slot,
            .name = displayName(enemy),
            .look = enemyLook(design, enemy.id),
            .vitals = vitals(foe.actor),
            .seat = tr("%1, at %2").arg(labelText(design.seat.type)).arg(foe.seat.position),
            .tip =
                lines({displayName(enemy), localised(design.description), seatInWords(design.seat),
                       tr("Attack %1, defence %2.").arg(foe.actor.attack).arg(foe.actor.defence)}),
            .row = row(enemy, foe.row, foe.omen)};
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
