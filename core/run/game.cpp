#include "core/run/game.h"

#include "core/battle/battle_scene.h"
#include "core/run/cheats.h"
#include "core/run/dungeon_scene.h"
#include "core/run/items.h"
#include "core/run/offers.h"
#include "core/run/run_actions.h"
#include "core/run/state_description.h"

namespace frostline {
namespace {

bool isForBattle(const Command& command) {
    return std::holds_alternative<Swap>(command) || std::holds_alternative<PlayPage>(command) ||
           std::holds_alternative<EndRound>(command);
}

/// The depth that the command leaves this floor for, if it does.
std::optional<int> destinationOf(const Command& command, int depth) {
    if (const auto* cheat = std::get_if<Cheat>(&command);
        cheat != nullptr && cheat->kind == CheatKind::GoToDepth) {
        return cheat->depth;
    }
    return std::holds_alternative<Descend>(command) ? std::optional(depth + 1) : std::nullopt;
}

Moment momentOf(const GameState& state) {
    const std::optional<Battle>& battle = state.battle;
    return {state.commands, state.depth, battle ? battle->wave : 0, battle ? battle->round : 0};
}

} // namespace

Game::Game(const Start& start, Seed seed) : rules_(start.sharedRules()) {
    const StartOptions& options = start.options();
    state_.seed = seed;
    state_.depth = options.depth;
    state_.wave = options.wave.value_or(options.depth);
    state_.deck = start.deck();
    state_.hero = {.actor = Actor::from(rules_->project.player),
                   .board = Board(rules_->project, seed),
                   .deckStream = RandomStream(seed, Purpose::Deck),
                   .effectStream = RandomStream(seed, Purpose::Effects)};
    Actor& player = state_.hero.actor;
    player.hp = options.hp.value_or(player.hp);
    player.maxHp = std::max(player.maxHp, player.hp);

    EventLog unreported = EventLog::silent();
    state_.hero.board.freezeCells(options.icedCells, unreported);
    state_.food = rules_->project.hunger ? rules_->project.hunger->food : 0;
    addKit(start.kit());
    if (const std::optional<ChoiceId> choice = rules_->choices.find(options.offer)) {
        queueOffer(state_, choice);
    }
}

void Game::addKit(const Kit& kit) {
    EventLog unreported = EventLog::silent();
    for (const std::string& id : {kit.weapon, kit.armour}) {
        if (const std::optional<ItemId> item = rules_->items.find(id)) {
            state_.pack.add(*item, 1);
            toggleEquipment(*rules_, state_.hero, *item, unreported);
        }
    }
    for (const auto& [id, count] : kit.items) {
        state_.pack.add(*rules_->items.find(id), count);
    }
    for (const auto& [id, counter] : rules_->project.counters) {
        state_.hero.counters.push_back(kit.counters.contains(id)
                                           ? kit.counters.at(id)
                                           : std::clamp(counter->start, 0, maxAmount));
    }
    identifyCarried(*rules_, state_, static_cast<int>(kit.items.size()), unreported);
}

Result<Game> Game::begin(const Start& start, Seed seed, EventLog& log, const Floor* first) {
    const std::string& stored = start.options().state;
    // `Start::prepare` has read the state once, so it cannot fail now.
    Game game = stored.empty() ? Game(start, seed)
                               : *readState(stored, start.sharedRules(), {.seed = seed});
    log.now() = momentOf(game.state_);
    if (log.listensFor<event::Detail>()) {
        log.addDetail(event::RunBegan{std::make_shared<GameState>(game.state_)});
    }
    if (!stored.empty()) {
        if (game.state_.battle && game.state_.battle->round == 0 && !game.state_.isOver()) {
            game.beginBattle(log);
        }
        return game;
    }
    if (start.enemies().empty()) {
        Result<Floor> floor = first != nullptr ? *first : start.firstFloor(seed);
        if (!floor) {
            return floor.problem();
        }
        game.enterFloor(*std::move(floor), log);
        return game;
    }
    game.prepareBattle();
    for (const EnemyId enemy : start.enemies()) {
        const Actor actor = Actor::from(*start.rules().enemies[enemy].design);
        game.state_.battle->addFoe(start.rules(), enemy, actor);
    }
    Actor& leader = game.state_.battle->foes.front().actor;
    leader.hp = std::min(leader.hp, start.options().enemyHp.value_or(leader.hp));
    game.beginBattle(log);
    return game;
}

std::optional<Refusal> Game::refusalOf(const Command& command) const {
    if (state_.isOver()) {
        return Refusal::RunOver;
    }
    if (const auto* choose = std::get_if<Choose>(&command)) {
        return state_.offer ? refusalOfChoice(*rules_, state_, *choose) : Refusal::NotChoosing;
    }
    if (state_.offer) {
        return Refusal::Choosing;
    }
    if (const auto* use = std::get_if<UseItem>(&command)) {
        return refusalOfUse(*rules_, state_, *use);
    }
    if (const auto* cheat = std::get_if<Cheat>(&command)) {
        return refusalOfCheat(*rules_, state_, *cheat);
    }
    if (isForBattle(command) != state_.battle.has_value()) {
        return state_.battle ? Refusal::InBattle : Refusal::NotInBattle;
    }
    if (const auto* move = std::get_if<Move>(&command)) {
        return refusalOfMove(*state_.floor, move->direction);
    }
    if (const auto* swap = std::get_if<Swap>(&command)) {
        return frostline::refusalOf(*swap, *state_.battle, state_.hero.board);
    }
    if (const auto* play = std::get_if<PlayPage>(&command)) {
        return frostline::refusalOf(*play, *state_.battle, *rules_);
    }
    if (std::holds_alternative<UseObject>(command) &&
        !state_.floor->readyObjectAt(state_.floor->player, ObjectTrigger::Use, *rules_)) {
        return Refusal::NothingToUse;
    }
    return std::holds_alternative<Descend>(command) ? refusalOfDescent() : std::nullopt;
}

std::optional<Refusal> Game::refusalOfDescent() const {
    if (state_.floor->terrain.at(state_.floor->player) != Tile::Stairs) {
        return Refusal::NotOnStairs;
    }
    return state_.floor->areStairsBarred() ? std::optional(Refusal::Barred) : std::nullopt;
}

std::optional<Refusal> Game::apply(const Command& command, EventLog& log) {
    if (const auto refusal = refusalOf(command)) {
        return refusal;
    }
    log.now() = momentOf(state_);
    if (const std::optional<int> depth = destinationOf(command, state_.depth)) {
        if (const auto refusal = goTo(*depth, command, log)) {
            return refusal;
        }
    } else {
        const std::vector<int> seenBefore =
            log.listensFor<event::MonsterSighted>() ? monstersInSight() : std::vector<int>();
        if (const auto* cheat = std::get_if<Cheat>(&command)) {
            applyCheat(*rules_, state_, *cheat, log);
        } else if (state_.battle) {
            actInBattle(command, log);
        } else {
            actInDungeon(command, log);
        }
        reportSightings(seenBefore, log);
    }
    ++state_.commands;
    return std::nullopt;
}

std::optional<Refusal> Game::goTo(int depth, const Command& command, EventLog& log) {
    if (depth > rules_->lastDepth()) {
        end(Outcome::Victory, log);
        return std::nullopt;
    }
    Result<Floor> below = buildFloor(*rules_, state_.seed, depth);
    if (!below) {
        return Refusal::FloorFailed;
    }
    if (const auto* cheat = std::get_if<Cheat>(&command)) {
        applyCheat(*rules_, state_, *cheat, log);
    }
    state_.depth = depth;
    log.now().depth = depth;
    enterFloor(*std::move(below), log);
    return std::nullopt;
}

void Game::descendTo(Floor below, EventLog& log) {
    ++state_.depth;
    log.now() = momentOf(state_);
    enterFloor(std::move(below), log);
    ++state_.commands;
}

Problem Game::floorProblem(const Command& refused) const {
    return buildFloor(*rules_, state_.seed, *destinationOf(refused, state_.depth)).problem();
}

/// Everybody starts a floor with no energy, so a monster faster than the player acts first.
void Game::enterFloor(Floor floor, EventLog& log) {
    state_.floor = std::move(floor);
    state_.hero.actor.energy = 0;
    if (log.listensFor<event::Detail>()) {
        log.addDetail(event::FloorLaidOut{std::make_shared<Floor>(*state_.floor)});
    }
    log.add(event::FloorEntered{state_.floor->zone});
    DungeonScene scene(*rules_, state_, log);
    runDungeon(scene, log);
    reportSightings({}, log);
}

void Game::actInDungeon(const Command& command, EventLog& log) {
    DungeonScene scene(*rules_, state_, log);
    if (const auto* choose = std::get_if<Choose>(&command)) {
        scene.choose(*choose);
    } else {
        scene.act(command);
    }
    runDungeon(scene, log);
}

/// Goes on until the player has a decision to make, in the dungeon or in a new battle.
void Game::runDungeon(DungeonScene& scene, EventLog& log) {
    scene.passTime();
    if (!state_.hero.actor.isAlive()) {
        scene.removeDead();
        end(Outcome::Death, log);
        return;
    }
    if (!scene.combatants().empty()) {
        prepareBattle();
    }
    for (const ActorRef combatant : scene.combatants()) {
        const Monster& monster = state_.floor->monsters[combatant.index];
        state_.battle->addFoe(*rules_, monster.enemy, monster.actor).met = monster.met;
        state_.engaged.push_back(monster.number);
    }
    scene.removeDead();
    if (state_.battle) {
        beginBattle(log);
    }
}

void Game::prepareBattle() {
    state_.battle = Battle{.seed = state_.seed, .depth = state_.depth, .wave = state_.wave};
}

void Game::beginBattle(EventLog& log) {
    if (log.listensFor<event::Detail>()) {
        log.addDetail(event::BattleOpening{std::make_shared<GameState>(state_)});
    }
    BattleScene scene(*rules_, state_.hero, *state_.battle, log);
    scene.begin(state_.deck);
    afterBattleCommand(scene, log);
}

void Game::actInBattle(const Command& command, EventLog& log) {
    BattleScene scene(*rules_, state_.hero, *state_.battle, log);
    if (const auto* swap = std::get_if<Swap>(&command)) {
        scene.carryOut(*swap);
    } else if (const auto* play = std::get_if<PlayPage>(&command)) {
        scene.carryOut(*play);
    } else if (const auto* use = std::get_if<UseItem>(&command)) {
        const Who target = scene.who({use->target.value_or(*state_.battle->firstLivingSlot())});
        scene.useItem(takeForUse(*rules_, state_, use->item, target, log), use->target);
    } else {
        scene.carryOut(EndRound{});
    }
    afterBattleCommand(scene, log);
}

void Game::afterBattleCommand(const BattleScene& scene, EventLog& log) {
    for (const BattleScene::DeferredEffect& deferred : scene.deferredEffects()) {
        performOnRun(*rules_, state_, *deferred.effect, deferred.amount, log);
    }
    const Outcome outcome = state_.battle->outcome;
    if (outcome == Outcome::Unfinished) {
        return;
    }
    state_.battlesWon += outcome == Outcome::Victory ? 1 : 0;
    if (outcome == Outcome::Victory && state_.floor) {
        resumeDungeon(log);
    } else {
        end(outcome, log);
    }
}

/// The dungeon's clock has waited for the battle, and goes on from where it stopped.
void Game::resumeDungeon(EventLog& log) {
    const auto engaged = std::exchange(state_.engaged, {});
    const Battle won = *std::exchange(state_.battle, std::nullopt);
    ++state_.wave;
    log.now() = momentOf(state_);
    log.addDetail(event::BattleLeft{});
    DungeonScene scene(*rules_, state_, log);
    scene.claimVictory({engaged.data(), engaged.size()}, won);
    scene.removeDead();
    runDungeon(scene, log);
}

void Game::end(Outcome outcome, EventLog& log) {
    state_.outcome = outcome;
    log.add(event::RunEnded{outcome, state_.hero.killer});
}

std::vector<int> Game::monstersInSight() const {
    std::vector<int> numbers;
    if (state_.floor) {
        for (const Monster& monster : state_.floor->monsters) {
            if (state_.floor->visible.test(monster.cell)) {
                numbers.push_back(monster.number);
            }
        }
    }
    return numbers;
}

void Game::reportSightings(const std::vector<int>& seenBefore, EventLog& log) {
    if (!log.listensFor<event::MonsterSighted>() || !state_.floor || state_.battle ||
        state_.isOver()) {
        return;
    }
    for (const Monster& monster : state_.floor->monsters) {
        if (state_.floor->visible.test(monster.cell) &&
            std::ranges::count(seenBefore, monster.number) == 0) {
            log.add(event::MonsterSighted{{monster.enemy, monster.number, monster.cell}});
        }
    }
}

} // namespace frostline
