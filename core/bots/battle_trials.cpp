#include "core/bots/battle_trials.h"

#include "core/bots/dungeon_trials.h"
#include "core/bots/moves.h"
#include "core/run/items.h"

namespace frostline {
namespace {

constexpr int roundsPerPracticeFight = 3;
constexpr int fightsPerEquipment = 3;
constexpr int firstRoundsPerStatus = 3;

/// How many times as many trials as `greedy` the bot makes.
int thoroughness(const Appraiser& appraiser) {
    return appraiser.settings().kind >= BotKind::Planner ? 4 : 1;
}

/// Hurt enough for healing to show, and not so much that the rounds end in death.
int practiceHp(const Actor& player) {
    return player.maxHp - player.maxHp / 3;
}

/// A battle that is about to begin, on fresh draws.
Position practiceBattle(const Appraiser& appraiser) {
    const Ruleset& rules = appraiser.rules();
    const PlayerView& view = appraiser.view();
    const Seed seed{appraiser.chance()()};
    RandomStream chance(seed, Purpose::Bot);
    Position position{view.imagineHero(chance),
                      {.seed = seed, .depth = view.depth(), .wave = view.wave()}};
    Actor& player = position.hero.actor;
    player.hp = practiceHp(player);
    player.block = 0;
    player.removeStatuses(rules);
    for (const EnemyId enemy : appraiser.experience().foes) {
        position.battle.addFoe(rules, enemy, Actor::from(*rules.enemies[enemy].design));
    }
    return position;
}

/// Takes the first swap and then each page that can be paid for. Since it weighs nothing it is
/// quick, and two positions that differ a little are played alike.
void playRoundBlindly(Appraiser& appraiser, Position& position) {
    const Battle& battle = position.battle;
    const auto isAffordable = [&](Card card) {
        return battle.canPayFor(appraiser.rules().pages[card.page]);
    };
    while (mayAct(position)) {
        if (battle.swapsLeft > 0) {
            appraiser.play(position, possibleSwaps(position).front());
        } else if (const auto card = std::ranges::find_if(battle.piles.hand, isAffordable);
                   card != battle.piles.hand.end()) {
            appraiser.play(position, PlayPage{*card, weakestSlot(battle)});
        } else {
            break;
        }
    }
    if (battle.outcome == Outcome::Unfinished) {
        appraiser.play(position, EndRound{});
    }
}

/// The player's HP is put back after each round, and what it lost is kept count of.
Worth worthOfPractice(Appraiser& appraiser, Position position, int rounds) {
    appraiser.begin(position);
    Actor& player = position.hero.actor;
    Worth earlier = 0;
    for (; rounds > 0 && position.battle.outcome == Outcome::Unfinished; --rounds) {
        earlier += hpWorth * (std::exchange(player.hp, practiceHp(player)) - practiceHp(player));
        playRoundBlindly(appraiser, position);
    }
    // Of two fights that are both won, the shorter is the better.
    const Worth haste = player.isAlive() ? rounds * appraiser.threat() / 4 : 0;
    return earlier + haste + appraiser.worthOf(position);
}

Worth worthOfATurn(Appraiser& appraiser, StatusId status, bool isOnFoe) {
    const Position without = practiceBattle(appraiser);
    Position with = without;
    Actor& bearer = isOnFoe ? with.battle.foes[weakestSlot(with.battle)].actor : with.hero.actor;
    bearer.setStatus(status, 1, appraiser.rules());
    const Worth worthWith = worthOfPractice(appraiser, with, 1);
    return worthWith - worthOfPractice(appraiser, without, 1);
}

std::size_t placeOfNote(Appraiser& appraiser, StatusId status, bool isOnFoe) {
    std::vector<Experience::StatusNote>& notes = appraiser.experience().statuses;
    for (std::size_t place = 0; place < notes.size(); ++place) {
        if (notes[place].status == status && notes[place].isOnFoe == isOnFoe) {
            return place;
        }
    }
    notes.push_back({.status = status,
                     .isOnFoe = isOnFoe,
                     .afterBattle = isOnFoe ? 0 : appraiser.worthOf(benefitOf(appraiser, status))});
    return notes.size() - 1;
}

/// What the page gains beyond the price of its ink, which may be less than nothing.
Worth netGainOf(Appraiser& appraiser, Position position, PageId page) {
    const PageRules& rules = appraiser.rules().pages[page];
    Battle& battle = position.battle;
    const Worth limit = 10 * appraiser.threat();
    battle.piles.hand.push_back({page});
    battle.ink = std::max(battle.ink, rules.design->cost);
    if (rules.design->cost > appraiser.rules().project.battle.inkCap || !mayAct(position)) {
        return -limit;
    }
    const Worth played = appraiser.after(position, PlayPage{{page}, weakestSlot(battle)}).total();
    return std::clamp(played - appraiser.appraise(std::move(position)).total(), -limit, limit);
}

/// One opening, with the marker in several places. Every other trial is late in a battle, which
/// some pages wait for.
std::vector<Position> positionsOfTrial(Appraiser& appraiser, int trial) {
    constexpr int markers = 5;
    const int lineLength = appraiser.rules().project.battle.lineLength;
    Position position = practiceBattle(appraiser);
    appraiser.begin(position);
    if (trial % 2 == 1) {
        position.battle.round += roundsPerPracticeFight;
        position.battle.crossings = 2;
        position.hero.actor.hp -= position.hero.actor.hp / 2;
    }
    std::vector<Position> positions(markers, position);
    for (int place = 0; place < markers; ++place) {
        positions[place].battle.marker = (lineLength + 1) * (2 * place + 1) / (2 * markers);
    }
    return positions;
}

} // namespace

Worth worthAfterBattle(Appraiser& appraiser, StatusId status) {
    return appraiser.experience().statuses[placeOfNote(appraiser, status, false)].afterBattle;
}

Worth worthPerRound(Appraiser& appraiser, StatusId status, bool isOnFoe) {
    std::vector<Experience::StatusNote>& notes = appraiser.experience().statuses;
    const std::size_t place = placeOfNote(appraiser, status, isOnFoe);
    const bool isNew = notes[place].lastWave == 0;
    // A trial may ask about this status again, or add notes on others.
    const int wave = appraiser.view().wave();
    const int effort = thoroughness(appraiser);
    if (std::exchange(notes[place].lastWave, wave) != wave &&
        notes[place].rounds < 2 * firstRoundsPerStatus * effort) {
        for (int left = (isNew ? firstRoundsPerStatus : 1) * effort; left > 0; --left) {
            const Worth worth = worthOfATurn(appraiser, status, isOnFoe);
            notes[place].inRounds += worth;
            ++notes[place].rounds;
        }
    }
    return notes[place].inRounds / std::max(notes[place].rounds, 1);
}

Worth worthOfToggling(Appraiser& appraiser, ItemId equipment) {
    EventLog log = EventLog::silent();
    const int fights = fightsPerEquipment * thoroughness(appraiser);
    Worth gain = 0;
    for (int fight = 0; fight < fights; ++fight) {
        const Position asItIs = practiceBattle(appraiser);
        Position toggled = asItIs;
        toggleEquipment(appraiser.rules(), toggled.hero, equipment, log);
        gain += worthOfPractice(appraiser, toggled, roundsPerPracticeFight);
        gain -= worthOfPractice(appraiser, asItIs, roundsPerPracticeFight);
    }
    return gain / fights;
}

Worth costOfOpening(Appraiser& appraiser) {
    Position position = practiceBattle(appraiser);
    appraiser.begin(position);
    return hpWorth * (practiceHp(position.hero.actor) - position.hero.actor.hp);
}

bool isWorthLearning(Appraiser& appraiser, PageId page) {
    const std::span<const PageId> deck = appraiser.view().deck();
    Worth ofPage = 0;
    Worth ofDeck = 0;
    // One that does well at once needs no more trials.
    for (int trial = 0;
         !deck.empty() && trial < 2 * thoroughness(appraiser) && 3 * ofPage <= 2 * ofDeck;
         ++trial) {
        for (const Position& position : positionsOfTrial(appraiser, trial)) {
            ofPage += std::max<Worth>(netGainOf(appraiser, position, page), 0);
            ofDeck +=
                std::max<Worth>(netGainOf(appraiser, position, appraiser.chance().pick(deck)), 0);
        }
    }
    // A hand seldom has ink for every page, so one that is only sometimes good still adds choice.
    return deck.empty() || (ofPage > 0 && 3 * ofPage >= ofDeck);
}

PageTrials::PageTrials(Appraiser& appraiser) : appraiser_(appraiser) {
    for (int trial = 0; trial < 2 * thoroughness(appraiser); ++trial) {
        std::ranges::move(positionsOfTrial(appraiser, trial), std::back_inserter(positions_));
    }
}

// Ink is not always scarce, so a page is charged half its price.
const std::vector<Worth>& PageTrials::gainsOf(PageId page) {
    std::vector<Worth>& gains = gains_[page];
    const Worth rebate = appraiser_.inkWorth() * appraiser_.rules().pages[page].design->cost / 2;
    while (gains.size() < positions_.size()) {
        gains.push_back(netGainOf(appraiser_, positions_[gains.size()], page) + rebate);
    }
    return gains;
}

// A round plays about the best three pages of its hand. So a page counts by the chance that it is
// in the hand with fewer than three better ones. One that is not worth playing counts a little
// against the deck, which tells the bad from the worse.
Worth PageTrials::worthOfARound(std::span<const PageId> deck) {
    constexpr std::int64_t certain = 1 << 16;
    const std::int64_t size = std::ssize(deck);
    const std::int64_t drawn =
        certain * std::min<std::int64_t>(appraiser_.rules().project.battle.handSize, size) /
        std::max<std::int64_t>(size, 1);
    Worth worth = 0;
    for (std::size_t place = 0; place < positions_.size(); ++place) {
        std::vector<Worth> gains(deck.size());
        std::ranges::transform(deck, gains.begin(),
                               [&](PageId page) { return gainsOf(page)[place]; });
        std::ranges::sort(gains, std::greater<>());
        std::array<std::int64_t, 3> withBetter{certain};
        for (const Worth gain : gains) {
            const std::int64_t played =
                gain > 0 ? withBetter[0] + withBetter[1] + withBetter[2] : certain / 32;
            worth += gain * (drawn * played / certain);
            for (std::size_t count = withBetter.size(); count-- > 0;) {
                withBetter[count] = (withBetter[count] * (certain - drawn) +
                                     (count > 0 ? withBetter[count - 1] * drawn : 0)) /
                                    certain;
            }
        }
    }
    return worth / certain / std::ssize(positions_);
}

Worth costOfExpiry(Appraiser& appraiser, HazardId hazard) {
    Experience& known = appraiser.experience();
    if (std::exchange(known.hazardsWave, appraiser.view().wave()) != appraiser.view().wave()) {
        known.hazards.assign(appraiser.rules().hazards.size(), std::nullopt);
    }
    if (!known.hazards[hazard.index()] && !known.foes.empty()) {
        // The trial may come upon this hazard again.
        known.hazards[hazard.index()] = 0;
        Position position = practiceBattle(appraiser);
        position.hero.actor.hp = position.hero.actor.maxHp;
        Position after = position;
        appraiser.playExpiry(after, hazard);
        const Worth cost = appraiser.worthOf(position) - appraiser.worthOf(after);
        known.hazards[hazard.index()] = cost;
    }
    return known.hazards[hazard.index()].value_or(0);
}

Worth worthInBattle(Appraiser& appraiser, const ItemRules& item) {
    Position position = practiceBattle(appraiser);
    appraiser.begin(position);
    if (!mayAct(position)) {
        return 0;
    }
    position.hero.actor.hp = position.hero.actor.maxHp;
    Position used = position;
    appraiser.play(used, item, weakestSlot(used.battle));
    used.gainedInRun = position.gainedInRun;
    const Worth worthUsed = appraiser.appraise(std::move(used)).total();
    return worthUsed - appraiser.appraise(std::move(position)).total();
}

} // namespace frostline
