#include "core/bots/appraisal.h"

#include "core/battle/battle_scene.h"

namespace frostline {
namespace {

// The player's HP lasts the whole run and an enemy's does not, so it counts for more.
constexpr int foeHpWorth = 10;
constexpr int killWorth = 40;
constexpr int spareInkWorth = 3;
constexpr int cardWorth = 2;
constexpr int swapWorth = 30;
constexpr int statusTurnWorth = 12;
constexpr int deathWorth = -10'000'000;
/// A battle seldom lasts long enough for more of a status to matter.
constexpr int turnsThatCount = 3;

/// To the actor that bears them.
int worthOfStatuses(const Ruleset& rules, const Actor& actor) {
    int worth = 0;
    for (const auto [status, turns] : actor.statuses) {
        const int sign = rules.statuses[status].design->harmful ? -1 : 1;
        worth += sign * statusTurnWorth * std::min(turns, turnsThatCount);
    }
    return worth;
}

/// All that counts but the player's own HP and statuses.
int worthOfField(const Ruleset& rules, const ImaginedBattle& then) {
    const Battle& battle = then.battle;
    int worth = 0;
    for (const Foe& foe : battle.foes) {
        if (foe.actor.isAlive()) {
            worth -= killWorth + foeHpWorth * foe.actor.hp + worthOfStatuses(rules, foe.actor);
        }
    }
    worth += spareInkWorth * battle.ink + swapWorth * battle.swapsLeft;
    worth += cardWorth * static_cast<int>(battle.piles.hand.size());
    return worth - meltWorth * then.hero.board.ice().cellCount();
}

} // namespace

int worthOf(const Ruleset& rules, ImaginedBattle&& then) {
    const int field = worthOfField(rules, then);
    const int statuses = worthOfStatuses(rules, then.hero.actor);
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).rehearseEnemies();
    const int hp = then.hero.actor.hp;
    return field + (hp > 0 ? ownHpWorth * hp + statuses : deathWorth);
}

} // namespace frostline
