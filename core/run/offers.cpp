#include "core/run/offers.h"

#include "core/battle/variables.h"
#include "core/rules/design_checks.h"
#include "core/rules/option_weights.h"

#include <numeric>

namespace frostline {
namespace {

std::vector<PageId> differentPages(std::vector<PageId> deck) {
    deck.erase(std::unique(deck.begin(), deck.end()), deck.end());
    return deck;
}

std::optional<Refusal> refusalOfOption(const Ruleset& rules, const GameState& state,
                                       const OptionRules& option) {
    const Hero& hero = state.hero;
    Variables variables =
        dungeonVariables(hero.actor, state.depth, state.wave, {}, hero.board.ice().cellCount());
    variables.counters = {hero.counters.data(), hero.counters.size()};
    if (!option.condition.empty() && !settledAmount(option.condition.front(), variables)) {
        return Refusal::ConditionFails;
    }
    const std::optional<CounterId> currency = rules.choices[option.choice].currency;
    if (currency && hero.counters[currency->index()] < priceOf(rules, option, state.depth)) {
        return Refusal::CannotPay;
    }
    const bool hasNoRoom =
        std::holds_alternative<PageId>(option.key) && state.deck.size() >= maxDeckSize;
    return hasNoRoom ? std::optional(Refusal::DeckFull) : std::nullopt;
}

} // namespace

void queueOffer(GameState& state, std::optional<ChoiceId> choice) {
    if (state.offersInARow < maxOffersInARow) {
        ++state.offersInARow;
        state.waitingOffers.push_back({choice});
    }
}

std::vector<OptionId> drawOptions(const Ruleset& rules, const ChoiceRules& choice, int depth,
                                  RandomStream& stream) {
    std::vector<std::int64_t> weights = optionWeightsAt(rules, choice, depth);
    std::vector<OptionId> drawn;
    for (std::int64_t total = std::reduce(weights.begin(), weights.end());
         total > 0 && std::ssize(drawn) < choice.design->show;) {
        std::size_t place = 0;
        for (std::int64_t roll = stream.below(total); roll >= weights[place]; ++place) {
            roll -= weights[place];
        }
        drawn.push_back(choice.options[place]);
        total -= std::exchange(weights[place], 0);
    }
    return drawn;
}

bool openNextOffer(const Ruleset& rules, GameState& state, EventLog& log) {
    while (!state.waitingOffers.empty()) {
        Offer offer = std::move(state.waitingOffers.front());
        state.waitingOffers.erase(state.waitingOffers.begin());
        const bool isResumed = !offer.options.empty();
        if (offer.choice && !isResumed) {
            RandomStream stream(state.seed, Purpose::Choices, state.offersDrawn++);
            offer.options = drawOptions(rules, rules.choices[*offer.choice], state.depth, stream);
        }
        if (offer.choice ? !offer.options.empty() : state.deck.size() > 1) {
            log.add(event::ChoiceOffered{
                offer, offer.choice ? std::vector<PageId>() : differentPages(state.deck),
                isResumed});
            state.offer = std::move(offer);
            return true;
        }
    }
    state.offersInARow = 0;
    return false;
}

std::vector<OptionKey> offeredKeys(const Ruleset& rules, const GameState& state) {
    if (!state.offer->choice) {
        const std::vector<PageId> pages = differentPages(state.deck);
        return {pages.begin(), pages.end()};
    }
    std::vector<OptionKey> keys(state.offer->options.size());
    std::ranges::transform(state.offer->options, keys.begin(),
                           [&](OptionId id) { return rules.option(id).key; });
    return keys;
}

std::optional<OptionId> offeredOption(const Ruleset& rules, const GameState& state, OptionKey key) {
    const std::vector<OptionId>& options = state.offer->options;
    const auto found =
        std::ranges::find(options, key, [&](OptionId id) { return rules.option(id).key; });
    return found != options.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Refusal> refusalOfChoice(const Ruleset& rules, const GameState& state,
                                       const Choose& choose) {
    const Offer& offer = *state.offer;
    if (choose.option) {
        if (std::ranges::count(offeredKeys(rules, state), *choose.option) == 0) {
            return Refusal::NotOnOffer;
        }
        const std::optional<OptionId> option = offeredOption(rules, state, *choose.option);
        return option ? refusalOfOption(rules, state, rules.option(*option)) : std::nullopt;
    }
    const Choice* choice = offer.choice ? rules.choices[*offer.choice].design.get() : nullptr;
    const auto isBarred = [&](OptionId id) {
        return refusalOfOption(rules, state, rules.option(id)).has_value();
    };
    const bool mayLeave = choice != nullptr ? choice->skip || choice->staysOpen ||
                                                  std::ranges::all_of(offer.options, isBarred)
                                            : state.deck.size() <= 1;
    return mayLeave ? std::nullopt : std::optional(Refusal::MustChoose);
}

} // namespace frostline
