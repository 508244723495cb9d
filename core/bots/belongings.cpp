#include "core/bots/belongings.h"

#include "core/bots/battle_trials.h"
#include "core/bots/best.h"
#include "core/bots/dungeon_trials.h"
#include "core/run/dungeon_scene.h"
#include "core/run/offers.h"

#include <numeric>

namespace frostline {
namespace {

/// A bot does not know how long the run will be, and plans for this much more.
constexpr int battlesAhead = 8;
constexpr int roundsAhead = 3 * battlesAhead;
/// It follows an option's own offers, and theirs, and no further.
constexpr int offersAhead = 2;
constexpr int purchasesTried = 12;

std::vector<Choose> allowedAnswers(const Ruleset& rules, const GameState& state) {
    std::vector<Choose> answers(1);
    for (const OptionKey key : offeredKeys(rules, state)) {
        answers.push_back({key});
    }
    std::erase_if(answers, [&](const Choose& answer) {
        return refusalOfChoice(rules, state, answer).has_value();
    });
    return answers;
}

/// Without what is left of a choice that stays open, which can be taken afterwards in any case.
GameState afterChoosing(const Ruleset& rules, GameState state, const Choose& answer) {
    EventLog log = EventLog::silent();
    DungeonScene(rules, state, log).choose(answer);
    std::erase_if(state.waitingOffers, [](const Offer& offer) { return !offer.options.empty(); });
    return state;
}

/// Makes trials on the same draws for all that it is asked, and keeps their results.
class Valuer {
public:
    explicit Valuer(Appraiser& appraiser)
        : appraiser_(appraiser), rules_(appraiser.rules()), known_(appraiser.experience()),
          borrowsFoe_(known_.foes.empty()) {
        known_.isTryingBelongings = true;
        // Before its first battle a bot practises against any enemy of the project.
        for (std::size_t index = 0; index < rules_.enemies.size() && known_.foes.empty(); ++index) {
            const EnemyRules& enemy = rules_.enemies[EnemyId(index)];
            if (!enemy.isVermin() && rules_.errorsAffecting({{"enemies", enemy.id}}).empty()) {
                known_.foes.emplace_back(index);
            }
        }
    }
    Valuer(const Valuer&) = delete;
    Valuer& operator=(const Valuer&) = delete;
    ~Valuer() {
        known_.isTryingBelongings = false;
        if (borrowsFoe_) {
            known_.foes.clear();
        }
    }

    /// Of all that `after` has over `before`, with the best answers to so many of its offers.
    Worth gain(const GameState& before, GameState after, int offers) {
        EventLog log = EventLog::silent();
        if (offers > 0 && after.hero.actor.isAlive() &&
            (after.offer || openNextOffer(rules_, after, log))) {
            return bestAnswer(before, after, offers - 1).worth;
        }
        Benefit benefit = gainBetween(before, after, appraiser_.view().unseenPercent());
        benefit.identifiedItems = 0;
        const Worth death =
            after.hero.actor.isAlive() ? 0 : 1000 * hpWorth * before.hero.actor.maxHp;
        // The last HP are the dearest.
        const Worth urgency = 3 * after.hero.actor.hp < after.hero.actor.maxHp ||
                                      3 * before.hero.actor.hp < before.hero.actor.maxHp
                                  ? 2 * hpWorth * benefit.hp
                                  : 0;
        return appraiser_.worthOf(benefit) + urgency - death + lastingWorthOf(after) -
               lastingWorthOf(before) + belongingsGained(before, after);
    }

    Best<Choose> bestAnswer(const GameState& before, const GameState& choosing, int offers) {
        Best<Choose> best;
        for (const Choose& answer : allowedAnswers(rules_, choosing)) {
            best.consider(answer, gain(before, afterChoosing(rules_, choosing, answer), offers));
        }
        return best;
    }

    Worth belongingsGained(const GameState& before, const GameState& after) {
        Worth worth = deckGain(before.deck, after.deck);
        for (const auto [item, count] : after.pack.stacks()) {
            const int owned = before.pack.countOf(item);
            worth += count > owned ? worthOfItems(item, owned, count - owned, before) : 0;
        }
        for (std::size_t counter = 0; counter < known_.counters.size(); ++counter) {
            worth += known_.counters[counter] *
                     (after.hero.counters[counter] - before.hero.counters[counter]);
        }
        return worth;
    }

private:
    Worth deckGain(std::span<const PageId> before, std::span<const PageId> after) {
        if (known_.foes.empty() || std::ranges::equal(before, after)) {
            return 0;
        }
        PageTrials& trials = pages_ ? *pages_ : pages_.emplace(appraiser_);
        const Worth earlier = trials.worthOfARound(before);
        return roundsAhead * (trials.worthOfARound(after) - earlier);
    }

    /// Of the statuses and hazards that the player takes into the next battles.
    Worth lastingWorthOf(const GameState& state) {
        Worth worth = appraiser_.worthOfHazards(state.hero.board.hazards()) +
                      hpWorth / 2 * std::min(state.hero.actor.block, state.hero.actor.maxHp);
        for (const auto [status, turns] : state.hero.actor.statuses) {
            // Most of its turns go by on the way from one battle to the next.
            const int rounds = std::min(turns / lingeringTurns, roundsAhead);
            worth += worthAfterBattle(appraiser_, status) * std::min(turns, 10 * lingeringTurns);
            worth += rounds > 0 && !known_.foes.empty()
                         ? rounds * worthPerRound(appraiser_, status, false)
                         : 0;
        }
        return worth;
    }

    Worth worthOfItems(ItemId item, int owned, int more, const GameState& state) {
        if (appraiser_.settings().ignores(GameSystem::Items)) {
            return 0;
        }
        if (!items_.contains(item)) {
            const Worth worth = std::max<Worth>(worthOfOne(item, state), 0);
            items_[item] = worth;
        }
        if (isEquipment(rules_.items[item].kind())) {
            return owned > 0 ? 0 : items_[item];
        }
        // Each is less likely to be needed than the one before.
        Worth worth = 0;
        for (int count = owned; count < owned + std::min(more, 20); ++count) {
            worth += items_[item] * 4 / (5 + count);
        }
        return worth;
    }

    Worth worthOfOne(ItemId id, const GameState& state) {
        const ItemRules& item = rules_.items[id];
        if (item.kind() == ItemKind::Page) {
            std::vector<PageId> deck = state.deck;
            deck.push_back(*item.page);
            return deckGain(state.deck, deck);
        }
        if (isEquipment(item.kind())) {
            return known_.foes.empty() ? 0 : battlesAhead * worthOfToggling(appraiser_, id);
        }
        const Worth inBattle = known_.foes.empty() ? 0 : worthInBattle(appraiser_, item);
        return std::max(inBattle, appraiser_.worthOf(benefitIfOwned(appraiser_, id)));
    }

    Appraiser& appraiser_;
    const Ruleset& rules_;
    Experience& known_;
    bool borrowsFoe_;
    std::optional<PageTrials> pages_;
    std::map<ItemId, Worth> items_;
};

/// Offers still to be drawn come from a seed of the bot's own.
GameState withOwnSeed(GameState state, const Appraiser& appraiser) {
    state.seed = {appraiser.chance()()};
    return state;
}

GameState facingTheOffer(const Appraiser& appraiser) {
    GameState state = withOwnSeed(inHall(appraiser), appraiser);
    state.offer = appraiser.view().offer();
    return state;
}

} // namespace

Worth worthOfBelongings(Appraiser& appraiser, const GameState& without, const GameState& with) {
    const auto isNew = [&](const Pack::Stack& stack) {
        return stack.count > without.pack.countOf(stack.item);
    };
    const bool hasOffers = with.offer || !with.waitingOffers.empty();
    if (appraiser.experience().isTryingBelongings ||
        (!hasOffers && with.deck == without.deck && with.hero.counters == without.hero.counters &&
         std::ranges::none_of(with.pack.stacks(), isNew))) {
        return 0;
    }
    tryCountersIfDue(appraiser);
    Valuer valuer(appraiser);
    const Worth now = valuer.belongingsGained(without, with);
    return now + (hasOffers ? valuer.gain(with, withOwnSeed(with, appraiser), offersAhead) : 0);
}

// A unit is worth half of what the better purchases give for it, since a shop may never come. One
// that buys nothing is still better had than not.
void tryCountersIfDue(Appraiser& appraiser) {
    const Ruleset& rules = appraiser.rules();
    Experience& known = appraiser.experience();
    if (rules.counters.size() == 0 || known.isTryingBelongings ||
        appraiser.view().depth() < known.nextCounterTrialDepth) {
        return;
    }
    known.nextCounterTrialDepth = appraiser.view().depth() + floorsBetweenTrials;
    known.counters.assign(rules.counters.size(), 0);
    GameState rich = withOwnSeed(inHall(appraiser), appraiser);
    rich.hero.actor.hp = std::max(rich.hero.actor.maxHp / 2, 1);
    std::ranges::fill(rich.hero.counters, maxAmount / 2);
    std::vector<std::size_t> order(rules.options.size());
    std::iota(order.begin(), order.end(), 0);
    appraiser.chance().shuffle(order);
    std::vector<std::vector<Worth>> rates(rules.counters.size());
    Valuer valuer(appraiser);
    for (const std::size_t index : order) {
        const OptionRules& option = rules.options[index];
        if (!rules.errorsAffecting({{"choices", rules.choices[option.choice].id}}).empty()) {
            continue;
        }
        rich.offer = Offer{option.choice, {OptionId(index)}};
        const GameState after = afterChoosing(rules, rich, {option.key});
        for (std::size_t counter = 0; counter < rates.size(); ++counter) {
            if (const int paid = rich.hero.counters[counter] - after.hero.counters[counter];
                paid > 0 && rates[counter].size() < purchasesTried) {
                rates[counter].push_back(valuer.gain(rich, after, 1) / paid);
            }
        }
    }
    for (std::size_t counter = 0; counter < rates.size(); ++counter) {
        std::ranges::sort(rates[counter], std::greater<>());
        known.counters[counter] = std::max<Worth>(
            rates[counter].empty() ? 0 : rates[counter][rates[counter].size() / 4] / 2, 1);
    }
}

Choose bestChoice(Appraiser& appraiser) {
    tryCountersIfDue(appraiser);
    const GameState choosing = facingTheOffer(appraiser);
    return *Valuer(appraiser).bestAnswer(choosing, choosing, offersAhead).move;
}

Choose randomChoice(Appraiser& appraiser) {
    std::vector<Choose> answers = allowedAnswers(appraiser.rules(), facingTheOffer(appraiser));
    if (answers.size() > 1 && !answers.front().option) {
        answers.erase(answers.begin());
    }
    return appraiser.chance().pick(answers);
}

} // namespace frostline
