#pragma once

#include "core/run/game_state.h"

#include <functional>
#include <map>

namespace frostline {

/// What the player starts with.
struct Kit {
    /// Copies by page id.
    std::map<std::string, int> deck;
    /// Counts by item id. What is equipped comes on top.
    std::map<std::string, int> items;
    /// Item ids, or empty for none.
    std::string weapon;
    std::string armour;
    /// By counter id: those that do not start as the project says.
    std::map<std::string, int> counters;

    friend bool operator==(const Kit&, const Kit&) = default;
};

Kit kitOf(const Project& project);
/// What the player has now.
Kit kitOf(const Ruleset& rules, const GameState& state);

enum class KitPart { Deck, Items, Weapon, Armour };
std::span<const EnumName> namesOf(KitPart);

/// How a hero stood on reaching a depth.
struct Arrival {
    Kit kit;
    int hp = 1;
    int wave = 1;
    std::vector<Point> icedCells;
};

/// A hero for each seed.
struct Arrivals {
    /// It may be called on any thread, and always gives the same.
    std::function<Arrival(Seed)> onSeed;
    /// These come from the options' own kit instead.
    std::vector<KitPart> replaced;
};

/// Where and how a run starts. The default is a whole run.
struct StartOptions {
    int depth = 1;
    /// The first battle's wave; by default the depth.
    std::optional<int> wave;
    /// By default the project's.
    std::optional<Kit> kit;
    /// By default full. More than full raises the maximum.
    std::optional<int> hp;
    std::vector<Point> icedCells;
    /// The enemies and encounters of a single fight. With any there is no dungeon, and winning the
    /// fight wins the run.
    std::vector<std::string> enemies;
    /// The ids of the unlocks that add to the kit.
    std::vector<std::string> unlocks;
    /// A level or vault to play in place of the first floor, even one that cannot be finished.
    std::string level;
    /// Where in `level` the player stands; by default on its start.
    std::optional<Point> cell;
    /// The HP of a single fight's first enemy, up to its full HP.
    std::optional<int> enemyHp;
    /// The id of a choice to offer as the first floor is entered.
    std::string offer;
    /// A `stateText` to go on from, with no other option. All that is still to be drawn comes from
    /// the new run's seed, so with the state's own seed the run goes on exactly as it would have.
    /// A battle in round 0 is opened.
    std::string state;

    /// Gives each seed the kit, and the HP, wave and ice that the options leave open. No file holds
    /// them: a run begins from `Start::forSeed`.
    std::shared_ptr<const Arrivals> arrivals;

    friend bool operator==(const StartOptions&, const StartOptions&) = default;
};

/// The options without their `arrivals`, but with this seed's filled in. Pages and items that the
/// rules do not have are left behind.
StartOptions withArrival(StartOptions options, const Ruleset& rules, Seed seed);

/// What is wrong with the options themselves, such as an unknown enemy.
Problems optionProblems(const Ruleset& rules, const StartOptions& options);

/// The design errors in what a run with these options can meet. Others do not stop it.
Problems designErrors(const Ruleset& rules, const StartOptions& options);
/// The same for a run that has come this far, except in what the state itself holds.
Problems designErrors(const Ruleset& rules, const GameState& state);

/// Start options that have been checked against a Ruleset, once for any number of seeds.
class Start {
public:
    /// Fails with the first of `optionProblems` and `designErrors`.
    static Result<Start> prepare(std::shared_ptr<const Ruleset> rules, StartOptions options);

    const Ruleset& rules() const { return *rules_; }
    const StartOptions& options() const { return options_; }
    int depth() const { return depth_; }
    bool isSingleFight() const { return isSingleFight_; }
    /// The options' own, or else the project's, with what the unlocks add.
    const Kit& kit() const { return kit_; }
    /// In id order.
    const std::vector<PageId>& deck() const { return deck_; }
    const std::vector<EnemyId>& enemies() const { return enemies_; }
    const std::shared_ptr<const Ruleset>& sharedRules() const { return rules_; }
    /// The same, unless it has `arrivals`.
    Start forSeed(Seed seed) const {
        return options_.arrivals ? Start(rules_, withArrival(options_, *rules_, seed)) : *this;
    }

    /// Not for a single fight.
    Result<Floor> firstFloor(Seed seed) const;

private:
    Start(std::shared_ptr<const Ruleset> rules, StartOptions options);
    static Result<Start> fromState(std::shared_ptr<const Ruleset> rules, StartOptions options);

    std::shared_ptr<const Ruleset> rules_;
    StartOptions options_;
    int depth_;
    bool isSingleFight_;
    Kit kit_;
    std::vector<PageId> deck_;
    std::vector<EnemyId> enemies_;
};

} // namespace frostline
