// What victories and choices bring: the part of DungeonScene that takes no time.

#include "core/rules/option_weights.h"
#include "core/run/dungeon_scene.h"
#include "core/run/offers.h"

namespace frostline {

void DungeonScene::claimVictory(std::span<const int> engaged, const Battle& battle) {
    state_.hero.actor.spentTraits.clear();
    for (int index = 0; index < std::ssize(floor_.monsters); ++index) {
        Monster& monster = floor_.monsters[index];
        const auto slot = std::ranges::find(engaged, monster.number);
        if (slot == engaged.end()) {
            continue;
        }
        monster.actor.hp = 0;
        monster.met = monster.counted();
        monster.enemy = battle.foes[slot - engaged.begin()].lastFormOfFirst.value_or(monster.enemy);
        onDeath({index}, {});
    }
    run(rules_.onVictory, sourceFor(ActorRef::player()));
    finishEffects();
}

// What an option offers in turn comes first, and then what is left of a choice that stays open.
void DungeonScene::choose(const Choose& choose) {
    const std::optional<OptionId> taken =
        choose.option ? offeredOption(rules_, state_, *choose.option) : std::nullopt;
    Offer offer = *std::exchange(state_.offer, std::nullopt);
    std::vector<Offer> later = std::exchange(state_.waitingOffers, {});
    log_.add(event::OptionChosen{offer.choice, choose.option, taken});
    if (taken) {
        const OptionRules& option = rules_.option(*taken);
        const ChoiceRules& choice = rules_.choices[option.choice];
        if (choice.currency) {
            addToCounter(*choice.currency, -priceOf(rules_, option, state_.depth));
        }
        run(option.effects, sourceFor(ActorRef::player()));
        finishEffects();
        if (std::erase(offer.options, *taken); choice.design->staysOpen && !offer.options.empty()) {
            later.insert(later.begin(), std::move(offer));
        }
    } else if (choose.option) {
        const auto page = std::get<PageId>(*choose.option);
        state_.deck.erase(std::ranges::find(state_.deck, page));
        log_.add(event::PageForgotten{page});
    }
    state_.waitingOffers.insert(state_.waitingOffers.end(), later.begin(), later.end());
}

bool DungeonScene::isChoosing() {
    return state_.offer || openNextOffer(rules_, state_, log_);
}

} // namespace frostline
