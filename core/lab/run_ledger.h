#pragma once

#include "core/lab/coverage_keeper.h"
#include "core/run/game.h"

#include <set>

namespace frostline {

/// What happened in one run, counted from its events.
struct RunLedger {
    struct Arrival {
        int depth = 0;
        int hp = 0;
        int food = 0;
    };
    struct BattleEntry {
        int wave = 0;
        boost::container::static_vector<EnemyId, maxFoes> enemies;
        /// HP at its start less HP at its end.
        int hpLost = 0;
        int iceSpawned = 0;
        int iceMelted = 0;
        int rounds = 0;
        /// Summed over the starts of its rounds.
        int icedCells = 0;
    };
    struct EnemyEntry {
        int battled = 0;
        /// Those that were fought by bumps alone.
        int bumped = 0;
        int slain = 0;
        std::int64_t hpTaken = 0;
        bool killedPlayer = false;
    };
    struct PageEntry {
        int drawn = 0;
        int played = 0;
    };
    struct ItemEntry {
        std::int64_t atStart = 0;
        std::int64_t found = 0;
        int used = 0;
        bool worn = false;
    };

    struct HazardEntry {
        int spawned = 0;
        int expired = 0;
    };

    struct OptionEntry {
        int offered = 0;
        int chosen = 0;
    };

    std::vector<Arrival> arrivals;
    std::vector<BattleEntry> battles;
    // These six go by Id. All forms of an enemy count as the one that was met.
    std::vector<EnemyEntry> enemies;
    std::vector<PageEntry> pages;
    std::vector<ItemEntry> items;
    std::vector<HazardEntry> hazards;
    std::vector<int> objectFirings;
    std::vector<OptionEntry> options;
    // These three are the extremes of the states between commands.
    int lowestHp = 0;
    int peakIce = 0;
    int longestBattle = 0;

    /// The most damage in one round of a battle, before defence and block.
    std::int64_t peakDamageDealt = 0;
    std::int64_t peakDamageTaken = 0;
    bool hitCommandLimit = false;
    /// By place among the `contentPartsOf` the rules. Empty unless coverage is counted.
    std::vector<bool> exercised;
};

/// Coverage costs time, so it is counted only on request.
enum class Counting { Usual, WithCoverage };

/// Writes a game's ledger as it is played.
class LedgerKeeper {
public:
    /// The game has just begun.
    LedgerKeeper(const Start& start, const Game& game, Counting counting = Counting::Usual);

    /// A log without the frequent events that only a view needs.
    static EventLog makeLog(Counting counting = Counting::Usual);

    /// Counts and removes the events of the beginning, or of one command.
    void read(const Game& game, EventLog& log);
    RunLedger ledger() const;

private:
    template <class Kind>
    void count(const Kind&) {}
    void count(const event::FloorEntered&);
    void count(const event::Bumped& bump);
    void count(const event::Damaged& hit);
    void count(const event::Healed& healing);
    void count(const event::Died& death);
    void count(const event::ItemUsed& use) { ++ledger_.items[use.item.id.index()].used; }
    void count(const event::Starved&) { culprit_.reset(); }
    void count(const event::StatusGained& gain);
    void count(const event::StatusActed& act);
    void count(const event::TraitFired& trait);
    void count(const event::IntentFired& intent) { culprit_ = intent.who.counted(); }
    void count(const event::Became& change) {
        ledger_.enemies[change.who.counted()->index()].slain -= change.rose ? 1 : 0;
    }
    void count(const event::Summoned& summons) {
        ledger_.enemies[summons.who.enemy->index()].battled += isInBattle_ ? 1 : 0;
    }
    void count(const event::ObjectFired& fired) {
        ledger_.objectFirings[fired.object.index()] += fired.who.isPlayer() ? 1 : 0;
    }
    void count(const event::HazardSpawned& spawn) {
        ++ledger_.hazards[spawn.hazard.index()].spawned;
    }
    void count(const event::HazardExpired& expiry) {
        ++ledger_.hazards[expiry.hazard.index()].expired;
    }
    void count(const event::ChoiceOffered& offered);
    void count(const event::OptionChosen& chosen);
    void count(const event::BattleStarted& battle);
    void count(const event::RoundStarted&);
    void count(const event::BattleWon&) { isInBattle_ = false; }
    void count(const event::PagesDrawn& draw);
    void count(const event::PagePlayed& play) { ++ledger_.pages[play.page.index()].played; }
    void count(const event::ItemTaken& taking);
    void count(const event::EquipmentChanged& change);
    void count(const event::IceSpawned& ice);
    void count(const event::IceMelted& ice);

    void countDamageOfRound(const event::Damaged& hit);
    void takeUpState(const GameState& state);
    void setHp(int hp);

    /// Only while it reads, so that a copy can go on with another game.
    const Game* game_;
    RunLedger ledger_;
    std::optional<CoverageKeeper> coverage_;
    std::int64_t dealtThisRound_ = 0;
    std::int64_t takenThisRound_ = 0;
    int wave_ = 0;
    int hp_ = 0;
    CellMask ice_ = 0;
    bool isInBattle_ = false;
    /// The enemy whose doing the events of the moment are.
    std::optional<EnemyId> culprit_;
    /// By status: the enemy that last gave it to the player.
    std::vector<std::optional<EnemyId>> givers_;
    /// The numbers of this floor's vermin that have been counted as fought.
    std::set<int> verminFought_;
};

} // namespace frostline
