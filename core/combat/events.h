#pragma once

#include "core/base/decimal.h"
#include "core/base/id.h"
#include "core/combat/cell_mask.h"
#include "core/rules/ruleset.h"

#include <boost/mp11/algorithm.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace frostline {

struct Floor;
struct Foe;
struct Monster;
struct GameState;

/// How a run stands. Only a bot's run can end as Stalled.
enum class Outcome { Unfinished, Victory, Death, Stalemate, Stalled };
std::span<const EnumName> namesOf(Outcome);

enum class IceCause { Attack, Effect };
std::span<const EnumName> namesOf(IceCause);

enum class HungerLevel { Fed, Hungry, Starving };
std::span<const EnumName> namesOf(HungerLevel);

enum class CheatKind { Reveal, Heal, GoToDepth, Spawn };
std::span<const EnumName> namesOf(CheatKind);

struct Starvation {
    friend bool operator==(Starvation, Starvation) = default;
};

/// What killed the player: nothing or the player's own doing, an enemy, a status, hunger, a
/// hazard or an object. An enemy is the form that was met.
using Killer = std::variant<std::monostate, EnemyId, StatusId, Starvation, HazardId, ObjectId>;

/// An item as the player knows it. While it has an appearance, nothing else of it may be shown.
struct SeenItem {
    ItemId id;
    /// For `appearanceOf`; absent once the item is identified.
    std::optional<int> appearance;
};

/// Something for the player to choose from.
struct Offer {
    /// Absent if the player must pick a page to forget.
    std::optional<ChoiceId> choice;
    /// Empty until they are drawn.
    std::vector<OptionId> options;
};

/// Whom an event is about.
struct Who {
    /// Absent for the player.
    std::optional<EnemyId> enemy;
    /// In battle the enemy's slot; in the dungeon the monster's number.
    int number = 0;
    /// Dungeon only: where it stands, and whether the player sees that.
    Point cell;
    bool seen = true;

    /// The form that it was met in, once it has become another.
    std::optional<EnemyId> met;

    bool isPlayer() const { return !enemy; }
    /// The enemy that figures count it as.
    std::optional<EnemyId> counted() const { return met ? met : enemy; }
};

/// What the core reports. Amounts are what really happened, and `hp`, `block`, `ink` and `layers`
/// are the values afterwards, so that a view can follow a command step by step.
namespace event {

// The dungeon.
struct FloorEntered {
    ZoneId zone;
};
struct Moved {
    Who who;
    Point from;
};
struct DoorOpened {
    Who who;
};
struct KeyTaken {
    int letter = 0;
};
struct LockOpened {
    int letter = 0;
    Point cell;
    bool isByLever = false;
};

/// One that was hidden.
struct ObjectFound {
    ObjectId object;
    Point cell;
};

/// In the cell of whoever set it off. What it opens and does follows.
struct ObjectFired {
    Who who;
    ObjectId object;
};
/// A monster that was not in sight before this command is now.
struct MonsterSighted {
    Who who;
};
struct FloorRevealed {};
struct Teleported {
    Point from;
    Point to;
};
struct Cheated {
    CheatKind kind = CheatKind::Reveal;
};

// Items and hunger.
/// `who` has died and left it in its cell.
struct ItemDropped {
    Who who;
    SeenItem item;
    int count = 0;
};
struct ItemTaken {
    SeenItem item;
    int count = 0;
    /// Absent for one that a cheat gave.
    std::optional<Point> cell;
};
/// One is used up. Any ItemIdentified follows, then what its effects do.
struct ItemUsed {
    SeenItem item;
    /// Only for ammunition.
    std::optional<Who> thrownAt;
};
struct ItemIdentified {
    ItemId item;
    int appearance = 0;
};
struct EquipmentChanged {
    ItemId item;
    bool equipped = false;
};
struct PageLearned {
    PageId page;
    /// One of it is used up. Absent for `learn`.
    std::optional<ItemId> item;
};

struct PageForgotten {
    PageId page;
};

// Counters and choices.

struct CounterChanged {
    CounterId counter;
    /// Negative if it was spent.
    int amount = 0;
    int value = 0;
};

struct ChoiceOffered {
    Offer offer;
    /// Without a choice, the pages that may be forgotten.
    std::vector<PageId> pages;
    /// It is what was left of a choice that stays open.
    bool isResumed = false;
};

/// Followed by the price and what the option does.
struct OptionChosen {
    /// Absent for a page to forget.
    std::optional<ChoiceId> choice;
    /// Absent for a skip.
    std::optional<OptionKey> key;
    /// Absent for either.
    std::optional<OptionId> option;
};
struct Fed {
    int amount = 0;
    int food = 0;
};
struct HungerChanged {
    HungerLevel level = HungerLevel::Fed;
};
/// Followed by its Damaged.
struct Starved {};

/// Followed by its Damaged.
struct Bumped {
    Who attacker;
    Who defender;
};

// Combat, in the dungeon and in battle.
struct Damaged {
    Who who;
    Who source;
    /// Before defence and block.
    int amount = 0;
    int defended = 0;
    int blocked = 0;
    int hpLost = 0;
    int hp = 0;
    int block = 0;
};
struct Healed {
    Who who;
    int amount = 0;
    int hp = 0;
};
struct BlockGained {
    Who who;
    int amount = 0;
    int block = 0;
};
struct Died {
    Who who;
};

struct StatusGained {
    Who who;
    StatusId status;
    int turns = 0;
};
/// Followed by what its effects do. A status without effects has none.
struct StatusActed {
    Who who;
    StatusId status;
};
struct StatusEnded {
    Who who;
    StatusId status;
};
/// Followed by what its effects do. The trait belongs to the Ruleset.
struct TraitFired {
    Who who;
    const TraitRules* trait = nullptr;
};

/// `who` is the new form. If it `rose`, this follows its Died.
struct Became {
    Who who;
    EnemyId from;
    int hp = 0;
    bool rose = false;
};

struct Summoned {
    Who who;
    /// Absent for an object.
    std::optional<EnemyId> by;
};

// The battle.
struct BattleStarted {
    std::vector<EnemyId> enemies;
    int marker = 0;
    /// By slot: what figures count each as.
    std::vector<EnemyId> met;
};
/// Comes before the round's omens.
struct RoundStarted {};
struct Omen {
    Who who;
    int seat = 0;
    int marker = 0;
    std::vector<IntentId> intents;
    /// For each: see `DrawnIntent`.
    std::vector<int> powerRolls;
};
struct InkGained {
    int amount = 0;
    int ink = 0;
};
struct SwapsGained {
    int amount = 0;
};
struct PagesDrawn {
    std::vector<PageId> pages;
};
struct PagePlayed {
    PageId page;
    bool blanked = false;
    int from = 0;
    int to = 0;
    int ink = 0;
};
enum class PileKind { Draw, Hand, Played, Discard };
struct PageBlanked {
    PageId page;
    PileKind pile = PileKind::Draw;
    /// Only for the hand, since the order of the other piles is hidden.
    int place = 0;
};
struct SeatCrossed {
    Who who;
};
struct IntentStruck {
    Who who;
    IntentId intent;
    /// The form whose pool it is from.
    EnemyId drawnAs;
};
struct IntentFired {
    Who who;
    IntentId intent;
    /// The form whose pool it is from.
    EnemyId drawnAs;
};
struct BattleWon {};

// The board.
struct GemsSwapped {
    Point first;
    Point second;
};
struct GemsCleared {
    CellMask cells = 0;
    /// The step of the swap's cascade, from 1; 0 for a match outside a swap, which gives nothing.
    int cascade = 0;
};
struct Fall {
    GemId gem;
    /// Above the board, so negative, for a gem that enters.
    int fromY = 0;
    Point to;
};
struct GemsFell {
    std::vector<Fall> falls;
};
/// The free gems were reshuffled or dealt again. `gems` is by `indexOfCell`.
struct BoardShuffled {
    std::array<GemId, 64> gems;
};
struct IceRolled {
    Chance chance;
    bool spawned = false;
};
struct IceSpawned {
    Point cell;
    int layers = 0;
    IceCause cause = IceCause::Attack;
};
struct IceMelted {
    Point cell;
    int layers = 0;
};

struct HazardSpawned {
    HazardId hazard;
    Point cell;
};

/// It is gone if no `layers` are left.
struct HazardCleared {
    HazardId hazard;
    Point cell;
    int layers = 0;
};

/// The effects of all that go off together follow the last of them.
struct HazardExpired {
    HazardId hazard;
    Point cell;
};

/// An effect's `if` has been read. Only a log that asks for it gets it. The effect belongs to the
/// Ruleset.
struct ConditionRead {
    const Effect* effect = nullptr;
    bool held = false;
};

struct RunEnded {
    Outcome outcome = Outcome::Death;
    Killer killer;
};

// Details: changes that get no line in a log. With them, events say all that a view shows.
/// The state before anything has happened in it.
struct RunBegan {
    std::shared_ptr<const GameState> state;
};
/// Comes before FloorEntered.
struct FloorLaidOut {
    std::shared_ptr<const Floor> floor;
};
struct MonsterSpawned {
    Who who;
};
struct FoodSpent {
    int food = 0;
};
struct BlockExpired {
    Who who;
};
struct StatusCountedDown {
    Who who;
    StatusId status;
    int turns = 0;
};
/// Comes before BattleStarted: the state in round 0, from which the battle can be opened again.
struct BattleOpening {
    std::shared_ptr<const GameState> state;
};

struct SwapsReset {
    int swaps = 0;
};
/// One of the PagesDrawn that follows.
struct CardDrawn {
    PageId page;
    bool blanked = false;
};
/// The discard pile has become the draw pile.
struct DeckReshuffled {};
/// The hand and the pages played have gone to the discard pile.
struct RoundDiscarded {};
/// The player is back in the dungeon, and the battle's monsters are gone.
struct BattleLeft {};

/// Comes before Became or Summoned. It is new, or takes the place of the one with its slot.
struct FoePlaced {
    int slot = 0;
    std::shared_ptr<const Foe> foe;
};

/// Likewise in the dungeon, by its number.
struct MonsterPlaced {
    std::shared_ptr<const Monster> monster;
};

/// Comes before any HazardExpired.
struct HazardsCountedDown {};

using Detail =
    std::variant<FoePlaced, MonsterPlaced, HazardsCountedDown, RunBegan, FloorLaidOut,
                 MonsterSpawned, FoodSpent, BlockExpired, StatusCountedDown, BattleOpening,
                 SwapsReset, CardDrawn, DeckReshuffled, RoundDiscarded, BattleLeft>;

} // namespace event

using Event = std::variant<
    event::FloorEntered, event::Moved, event::DoorOpened, event::KeyTaken, event::LockOpened,
    event::MonsterSighted, event::FloorRevealed, event::Teleported, event::Cheated,
    event::ItemDropped, event::ItemTaken, event::ItemUsed, event::ItemIdentified,
    event::EquipmentChanged, event::PageLearned, event::Fed, event::HungerChanged, event::Starved,
    event::Bumped, event::Damaged, event::Healed, event::BlockGained, event::Died,
    event::StatusGained, event::StatusActed, event::StatusEnded, event::TraitFired,
    event::BattleStarted, event::RoundStarted, event::Omen, event::InkGained, event::SwapsGained,
    event::PagesDrawn, event::PagePlayed, event::PageBlanked, event::SeatCrossed,
    event::IntentStruck, event::IntentFired, event::BattleWon, event::GemsSwapped,
    event::GemsCleared, event::GemsFell, event::BoardShuffled, event::IceRolled, event::IceSpawned,
    event::IceMelted, event::RunEnded, event::Became, event::Summoned, event::HazardSpawned,
    event::HazardCleared, event::HazardExpired, event::CounterChanged, event::ChoiceOffered,
    event::OptionChosen, event::PageForgotten, event::ObjectFound, event::ObjectFired,
    event::ConditionRead, event::Detail>;

/// When an event happened.
struct Moment {
    /// The index of the command, from 0. What happens as the run starts has 0 too.
    int command = 0;
    int depth = 0;
    /// Both 0 outside battle.
    int wave = 0;
    int round = 0;
};

struct LoggedEvent {
    Moment moment;
    Event event;
};

/// Collects events, by default all but details and ConditionRead. Those that it does not listen for
/// cost next to nothing.
class EventLog {
public:
    /// For forecasts, and simulations that count nothing.
    static EventLog silent() {
        EventLog log;
        log.kinds_ = 0;
        return log;
    }

    /// For views, which follow a game by its events alone.
    static EventLog withDetails() {
        EventLog log;
        log.kinds_ |= bitOf<event::Detail>();
        return log;
    }

    template <class... Kinds>
    static EventLog ignoring() {
        EventLog log;
        log.kinds_ &= ~(bitOf<Kinds>() | ...);
        return log;
    }

    template <class Kind>
    void listenFor() {
        kinds_ |= bitOf<Kind>();
    }

    /// For events that take work to put together.
    template <class Kind>
    bool listensFor() const {
        return (kinds_ & bitOf<Kind>()) != 0;
    }

    template <class Kind>
    void add(Kind&& event) {
        if (listensFor<std::remove_cvref_t<Kind>>()) {
            append(Event(std::forward<Kind>(event)));
        }
    }

    template <class Kind>
    void addDetail(Kind detail) {
        if (listensFor<event::Detail>()) {
            append(event::Detail(std::move(detail)));
        }
    }

    /// The moment that the next events get.
    Moment& now() { return now_; }

    /// Hands over the events so far.
    std::vector<LoggedEvent> take();
    /// Reading the events in place and then clearing them keeps the log's memory for the next.
    std::span<const LoggedEvent> events() const { return events_; }
    void clear();

private:
    template <class Kind>
    static constexpr std::uint64_t bitOf() {
        static_assert(std::variant_size_v<Event> <= 64);
        return std::uint64_t{1} << boost::mp11::mp_find<Event, Kind>::value;
    }

    void append(Event&& event);

    std::vector<LoggedEvent> events_;
    Moment now_;
    std::uint64_t kinds_ = ~(bitOf<event::Detail>() | bitOf<event::ConditionRead>());
};

} // namespace frostline
