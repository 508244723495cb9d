#include "core/run/previews.h"

#include <boost/mp11/algorithm.hpp>

namespace frostline {
namespace {

/// Any other event, a new one included, counts as news.
using Foreseeable = boost::mp11::mp_list<
    event::PagePlayed, event::SeatCrossed, event::IntentStruck, event::Damaged, event::Healed,
    event::BlockGained, event::Died, event::StatusGained, event::StatusEnded, event::TraitFired,
    event::InkGained, event::SwapsGained, event::IceMelted, event::HazardCleared,
    event::CounterChanged, event::ItemUsed, event::EquipmentChanged, event::PageLearned, event::Fed,
    event::HungerChanged, event::Became, event::Summoned, event::Detail>;

bool isForeseeable(const LoggedEvent& logged) {
    return std::visit(
        []<class Kind>(const Kind&) { return boost::mp11::mp_contains<Foreseeable, Kind>::value; },
        logged.event);
}

} // namespace

bool revealsNothing(const Game& before, const Game& after, std::span<const LoggedEvent> events) {
    return before.state().battle && std::ranges::all_of(events, isForeseeable) &&
           before.state().hero.effectStream.wordsDrawn() ==
               after.state().hero.effectStream.wordsDrawn();
}

int foodWastedBy(const Game& game, ItemId item) {
    const std::optional<Hunger>& hunger = game.rules().project.hunger;
    if (!hunger || game.rules().items[item].kind() != ItemKind::Food) {
        return 0;
    }
    GameState famished = game.state();
    famished.food = 0;
    EventLog log;
    Game(game.sharedRules(), std::move(famished)).apply(UseItem{item}, log);
    int fed = 0;
    for (const LoggedEvent& logged : log.events()) {
        const auto* meal = std::get_if<event::Fed>(&logged.event);
        fed += meal != nullptr ? meal->amount : 0;
    }
    return std::max(0, game.state().food + fed - hunger->food);
}

} // namespace frostline
