#include "core/battle/forecast.h"

#include "core/battle/battle_scene.h"

namespace frostline {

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

    PagePreview preview{.landing = battle.marker, .hpLoss = forecastHpLoss(rules, hero, battle)};
    for (const LoggedEvent& logged : log.take()) {
        if (const auto* crossed = std::get_if<event::SeatCrossed>(&logged.event)) {
            preview.crossed[crossed->who.number] = true;
        } else if (const auto* struck = std::get_if<event::IntentStruck>(&logged.event)) {
            ++preview.struck[struck->who.number];
        }
    }
    return preview;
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
