// Game::follow: what each event does to the state that a view shows.

#include "core/run/game.h"

namespace frostline {
namespace {

class EventFold {
public:
    EventFold(const Ruleset& rules, GameState& state, Moment moment)
        : rules_(rules), state_(state), moment_(moment) {}

    void operator()(const auto&) {}
    void operator()(const event::Detail& detail) { std::visit(*this, detail); }
    void operator()(const event::RunBegan& began) { state_ = *began.state; }
    void operator()(const event::RunEnded& ended) {
        state_.outcome = ended.outcome;
        state_.hero.killer = ended.killer;
    }
    void operator()(const event::Cheated&) { state_.cheated = true; }

    // The dungeon.
    void operator()(const event::FloorLaidOut& laidOut) {
        state_.floor = *laidOut.floor;
        state_.depth = moment_.depth;
    }
    void operator()(const event::Moved& moved) {
        if (moved.who.isPlayer()) {
            movePlayerTo(moved.who.cell);
        } else {
            monster(moved.who.number)->cell = moved.who.cell;
        }
    }
    void operator()(const event::Teleported& jump) { movePlayerTo(jump.to); }
    void operator()(const event::DoorOpened& opened) { setTile(opened.who.cell, Tile::OpenDoor); }
    void operator()(const event::LockOpened& opened) { setTile(opened.cell, Tile::OpenDoor); }
    void operator()(const event::KeyTaken& taken) {
        setTile(floor().player, Tile::Floor);
        floor().keys.add(taken.letter);
    }
    void operator()(const event::ObjectFired& fired) {
        FloorObject& placed =
            *std::ranges::find(floor().objects, fired.who.cell, &FloorObject::cell);
        placed.isSpent = rules_.objects[fired.object].design->once;
        placed.seen = placed.seen || floor().visible.test(placed.cell);
    }

    void operator()(const event::FloorRevealed&) { floor().reveal(); }
    void operator()(const event::MonsterSpawned& spawned) {
        const Who& who = spawned.who;
        floor().monsters.push_back({who.number, *who.enemy, freshActor(*who.enemy), who.cell});
    }

    // Items and hunger.
    void operator()(const event::ItemDropped& drop) {
        floor().items.push_back({drop.item.id, drop.count, drop.who.cell, drop.who.seen});
    }
    void operator()(const event::ItemTaken& taken) {
        state_.pack.add(taken.item.id, taken.count);
        if (taken.cell) {
            std::erase_if(floor().items,
                          [&](const FloorItem& lying) { return lying.cell == taken.cell; });
        }
    }
    void operator()(const event::ItemUsed& used) { state_.pack.removeOne(used.item.id); }
    void operator()(const event::ItemIdentified& known) { state_.pack.identify(known.item); }
    void operator()(const event::EquipmentChanged& changed) {
        const ItemRules& item = rules_.items[changed.item];
        state_.hero.actor.addToBase(item.design->modifiers, changed.equipped ? 1 : -1, rules_);
        state_.hero.equipment.slotFor(item.kind()) =
            changed.equipped ? std::optional(changed.item) : std::nullopt;
    }
    void operator()(const event::PageLearned& learned) {
        if (learned.item) {
            state_.pack.removeOne(*learned.item);
        }
        state_.addPage(learned.page);
    }
    void operator()(const event::Fed& fed) { state_.food = fed.food; }
    void operator()(const event::FoodSpent& spent) { state_.food = spent.food; }

    void operator()(const event::PageForgotten& forgotten) {
        state_.deck.erase(std::ranges::find(state_.deck, forgotten.page));
    }

    // Counters and choices.
    void operator()(const event::CounterChanged& changed) {
        state_.hero.counters[changed.counter.index()] = changed.value;
    }
    void operator()(const event::ChoiceOffered& offered) { state_.offer = offered.offer; }
    void operator()(const event::OptionChosen&) { state_.offer.reset(); }

    // Combat.
    void operator()(const event::TraitFired& fired) {
        if (fired.trait->once) {
            actor(fired.who).spentTraits.push_back(*fired.trait->once);
        }
    }
    void operator()(const event::FoePlaced& placed) {
        battle().foes.resize(std::max<std::size_t>(battle().foes.size(), placed.slot + 1));
        battle().foes[placed.slot] = *placed.foe;
    }
    void operator()(const event::MonsterPlaced& placed) {
        std::vector<Monster>& monsters = floor().monsters;
        const int number = placed.monster->number;
        std::erase_if(monsters, [&](const Monster& other) { return other.number == number; });
        monsters.insert(std::ranges::lower_bound(monsters, number, {}, &Monster::number),
                        *placed.monster);
    }
    void operator()(const event::Damaged& hit) {
        actor(hit.who).hp = hit.hp;
        actor(hit.who).block = hit.block;
    }
    void operator()(const event::Healed& healed) { actor(healed.who).hp = healed.hp; }
    void operator()(const event::BlockGained& gained) { actor(gained.who).block = gained.block; }
    void operator()(const event::BlockExpired& expired) { actor(expired.who).block = 0; }
    void operator()(const event::StatusGained& gained) {
        actor(gained.who).setStatus(gained.status, gained.turns, rules_);
    }
    void operator()(const event::StatusCountedDown& counted) {
        actor(counted.who).setStatus(counted.status, counted.turns, rules_);
    }
    void operator()(const event::StatusEnded& ended) {
        actor(ended.who).setStatus(ended.status, 0, rules_);
    }
    void operator()(const event::Died& died) {
        if (!died.who.isPlayer() && state_.battle) {
            foe(died.who).row.clear();
        } else if (!died.who.isPlayer()) {
            floor().monsters.erase(monster(died.who.number));
        }
    }

    // The battle.
    void operator()(const event::BattleOpening& opening) {
        state_.battle = opening.state->battle;
        state_.engaged = opening.state->engaged;
    }
    void operator()(const event::BattleStarted& started) {
        battle().marker = started.marker;
        state_.hero.actor.spentTraits.clear();
        for (const PageId page : state_.deck) {
            piles().draw.push_back({page});
        }
    }
    void operator()(const event::RoundStarted&) { battle().round = moment_.round; }
    void operator()(const event::Omen& omen) {
        Foe& seated = foe(omen.who);
        seated.seat.position = omen.seat;
        seated.drawnAs = seated.enemy;
        seated.row.clear();
        for (std::size_t place = 0; place < omen.intents.size(); ++place) {
            seated.row.push_back({omen.intents[place], omen.powerRolls[place]});
        }
        seated.omen = battle().viewOf(seated.actor, omen.who.number);
    }
    void operator()(const event::IntentStruck& struck) { dropFrontIntent(struck.who); }
    void operator()(const event::IntentFired& fired) { dropFrontIntent(fired.who); }
    void operator()(const event::InkGained& gained) { battle().ink = gained.ink; }
    void operator()(const event::SwapsGained& gained) { battle().swapsLeft += gained.amount; }
    void operator()(const event::SwapsReset& reset) { battle().swapsLeft = reset.swaps; }
    void operator()(const event::CardDrawn& drawn) {
        moveCard({drawn.page, drawn.blanked}, piles().draw, piles().hand);
    }
    void operator()(const event::DeckReshuffled&) { piles().draw.swap(piles().discard); }
    void operator()(const event::RoundDiscarded&) { piles().discardRound(); }
    void operator()(const event::PagePlayed& played) {
        moveCard({played.page, played.blanked}, piles().hand, piles().played);
        battle().marker = played.to;
        battle().ink = played.ink;
    }
    void operator()(const event::PageBlanked& blanked) {
        Pile& pile = piles().pile(blanked.pile);
        std::find(pile.begin() + blanked.place, pile.end(), Card{blanked.page})->blanked = true;
    }
    void operator()(const event::BattleWon&) { ++state_.battlesWon; }
    void operator()(const event::BattleLeft&) {
        // A stored state may list a monster that its floor lacks.
        for (const int number : std::exchange(state_.engaged, {})) {
            if (state_.floor) {
                std::erase_if(floor().monsters,
                              [&](const Monster& each) { return each.number == number; });
            }
        }
        state_.battle.reset();
        state_.hero.actor.spentTraits.clear();
        ++state_.wave;
    }

    void operator()(const event::GemsSwapped&) { --battle().swapsLeft; }

private:
    Floor& floor() { return *state_.floor; }
    Battle& battle() { return *state_.battle; }
    Piles& piles() { return battle().piles; }
    Foe& foe(const Who& who) { return battle().foes[who.number]; }
    Actor freshActor(EnemyId enemy) const { return Actor::from(*rules_.enemies[enemy].design); }

    std::vector<Monster>::iterator monster(int number) {
        return std::ranges::find(floor().monsters, number, &Monster::number);
    }

    Actor& actor(const Who& who) {
        if (who.isPlayer()) {
            return state_.hero.actor;
        }
        if (state_.battle) {
            return foe(who).actor;
        }
        const auto found = monster(who.number);
        return found != floor().monsters.end() ? found->actor : removed_;
    }

    void movePlayerTo(Point cell) {
        floor().player = cell;
        floor().look();
    }

    void setTile(Point cell, Tile tile) {
        floor().terrain.set(cell, tile);
        floor().look();
    }

    void dropFrontIntent(const Who& who) { foe(who).row.erase(foe(who).row.begin()); }

    static void moveCard(Card card, Pile& from, Pile& to) {
        from.erase(std::ranges::find(from, card));
        to.push_back(card);
    }

    const Ruleset& rules_;
    GameState& state_;
    Moment moment_;
    /// Stands in for a monster that has died, whose statuses still count down.
    Actor removed_;
};

Board boardAfter(const Event& event, const Board& board, const Ruleset& rules) {
    GemGrid gems = board.gems();
    if (const auto* swapped = std::get_if<event::GemsSwapped>(&event)) {
        gems.swap(swapped->first, swapped->second);
    } else if (const auto* fell = std::get_if<event::GemsFell>(&event)) {
        for (const event::Fall& fall : fell->falls) {
            gems.put(fall.to, fall.gem);
        }
    } else if (const auto* shuffled = std::get_if<event::BoardShuffled>(&event)) {
        for (int index = 0; index < std::ssize(shuffled->gems); ++index) {
            gems.put(cellOfIndex(index), shuffled->gems[index]);
        }
    }
    CoverSheet ice = board.ice();
    CoverSheet hazards = board.hazards();
    ice.followIce(event);
    hazards.followHazards(event,
                          [&](HazardId id) -> const Hazard& { return *rules.hazards[id].design; });
    return {rules.project, {}, gems, ice, hazards};
}

} // namespace

void Game::follow(const LoggedEvent& logged) {
    state_.commands = logged.moment.command;
    std::visit(EventFold(*rules_, state_, logged.moment), logged.event);
    state_.hero.board = boardAfter(logged.event, state_.hero.board, *rules_);
}

} // namespace frostline
