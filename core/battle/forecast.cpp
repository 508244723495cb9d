#include "core/battle/forecast.h"

#include "core/battle/battle_scene.h"
#include "core/battle/variables.h"

namespace frostline {

namespace {

std::vector<LoggedEvent> enemiesStep(const Ruleset& rules, Hero hero, Battle battle) {
    EventLog log;
    BattleScene(rules, hero, battle, log).rehearseEnemies();
    return log.take();
}

bool harmsPlayer(const Effect& effect) {
    return (effect.action == Action::Damage || effect.action == Action::LoseHp) &&
           targetOf(effect) != Target::Self && targetOf(effect) != Target::Allies;
}

} // namespace

ForecastParts forecastParts(const Ruleset& rules, const Hero& hero, const Battle& battle) {
    ForecastParts parts;
    for (std::size_t slot = 0; slot < battle.foes.size(); ++slot) {
        const Foe& foe = battle.foes[slot];
        for (const DrawnIntent intent : foe.row) {
            parts.rows[slot].push_back(
                settledEffects(rules.enemies[foe.drawnAs], intent, foe.omen));
        }
    }
    // The step ends with the player's death, but the Intents after that need their numbers too.
    Hero survivor = hero;
    if (forecastHpLoss(rules, hero, battle) >= hero.actor.hp) {
        survivor.actor.hp = survivor.actor.maxHp = Expression::limit;
    }
    std::array<int, maxFoes> fired{};
    std::span<SettledEffect> toCome;
    for (const LoggedEvent& logged : enemiesStep(rules, survivor, battle)) {
        const auto* hit = std::get_if<event::Damaged>(&logged.event);
        if (const auto* intent = std::get_if<event::IntentFired>(&logged.event)) {
            toCome = parts.rows[intent->who.number][fired[intent->who.number]++];
        } else if (hit != nullptr && hit->who.isPlayer()) {
            parts.blocked += hit->blocked;
            const auto effect = std::ranges::find_if(
                toCome, [](const SettledEffect& each) { return harmsPlayer(*each.effect); });
            if (effect != toCome.end() && !hit->source.isPlayer()) {
                effect->amount = hit->amount - hit->defended;
                parts.hits += effect->amount;
                toCome = {effect + 1, toCome.end()};
            }
        }
    }
    return parts;
}

std::optional<int> nextSeat(const Ruleset& rules, const Foe& foe, int marker) {
    RandomStream chance({}, Purpose::Preview);
    const int next = movedSeat(rules.enemies[foe.enemy].design->seat, foe.seat, marker,
                               rules.project.battle.lineLength, chance)
                         .position;
    return chance.wordsDrawn() == 0 && next != foe.seat.position ? std::optional(next)
                                                                 : std::nullopt;
}

int inkEachRound(const Ruleset& rules, const Hero& hero, const Battle& battle, int icedCells) {
    const Variables values =
        playerVariables(hero.actor, battle, battle.firstLivingSlot().value_or(0), icedCells);
    int ink = 0;
    for (const Effect& effect : rules.eachRound) {
        ink += effect.action == Action::Ink ? settledAmount(effect, values).value_or(0) : 0;
    }
    return ink;
}

int forecastHpLoss(const Ruleset& rules, Hero hero, Battle battle) {
    const int hpBefore = hero.actor.hp;
    EventLog log = EventLog::silent();
    BattleScene(rules, hero, battle, log).rehearseEnemies();
    return hpBefore - hero.actor.hp;
}

PagePreview previewPage(const Ruleset& rules, Hero hero, Battle battle, const PlayPage& play) {
    RandomStream chance({}, Purpose::Preview);
    sampleHiddenState(hero, battle, chance);
    battle.ink = std::max(battle.ink, rules.pages[play.card.page].design->cost);
    EventLog log;
    BattleScene(rules, hero, battle, log).carryOut(play);

    PagePreview preview{.landing = battle.marker,
                        .hpLoss = forecastHpLoss(rules, hero, battle),
                        .events = log.take()};
    for (const LoggedEvent& logged : preview.events) {
        if (const auto* crossed = std::get_if<event::SeatCrossed>(&logged.event)) {
            preview.crossed[crossed->who.number] = true;
        } else if (const auto* struck = std::get_if<event::IntentStruck>(&logged.event)) {
            ++preview.struck[struck->who.number];
        }
    }
    return preview;
}

std::vector<LoggedEvent> previewSwap(const Ruleset& rules, Hero hero, Battle battle,
                                     const Swap& swap) {
    RandomStream chance({}, Purpose::Preview);
    sampleHiddenState(hero, battle, chance);
    EventLog log;
    BattleScene(rules, hero, battle, log).carryOut(swap);
    std::vector<LoggedEvent> events = log.take();
    events.erase(std::ranges::find_if(events,
                                      [](const LoggedEvent& logged) {
                                          const auto* cleared =
                                              std::get_if<event::GemsCleared>(&logged.event);
                                          return cleared != nullptr && cleared->cascade != 1;
                                      }),
                 events.end());
    return events;
}

void sampleHiddenState(Hero& hero, Battle& battle, RandomStream& chance) {
    hero.board.replaceStreams(chance);
    hero.deckStream = chance.fork();
    hero.effectStream = chance.fork();
    for (Foe& foe : battle.foes) {
        foe.intentStream = chance.fork();
        foe.seatStream = chance.fork();
    }
    battle.seed = {RandomStream(chance)()};
    std::ranges::sort(battle.piles.draw);
    chance.shuffle(battle.piles.draw);
}

} // namespace frostline
