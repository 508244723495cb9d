#pragma once

#include "core/base/id.h"
#include "core/base/weighted_table.h"
#include "core/content/project.h"
#include "core/effects/effect.h"
#include "core/generation/layout.h"
#include "core/rules/catalogue.h"
#include "core/rules/requirement.h"

#include <memory>

namespace frostline {

class Validation;

/// An entity as the designer wrote it, under its id.
template <class Design>
struct Compiled {
    std::string id;
    std::shared_ptr<const Design> design;
};

template <class Design>
struct CompiledWithEffects : Compiled<Design> {
    Effects effects;
};

using GemRules = CompiledWithEffects<Gem>;
using PageRules = CompiledWithEffects<Page>;
using IntentRules = CompiledWithEffects<Intent>;
using StatusRules = CompiledWithEffects<Status>;
using CounterRules = Compiled<Counter>;

struct TraitRules : CompiledWithEffects<Trait> {
    /// Absent unless it runs only once.
    std::optional<OnceTraitId> once;
};

/// Something that is known only by its id.
struct Named {
    std::string id;

    friend bool operator==(const Named&, const Named&) = default;
};

struct HazardRules : Compiled<Hazard> {
    Effects onExpire;
    Effects onClear;
};

/// What an enemy's attack may put on the board.
struct SpawnChances {
    Chance ice;
    /// Only those above 0, in id order.
    std::vector<std::pair<HazardId, Chance>> hazards;

    friend bool operator==(const SpawnChances&, const SpawnChances&) = default;
};

/// What a command calls an option. A page that is to be forgotten goes by its PageId too.
using OptionKey = std::variant<OptionNameId, PageId, ItemId>;

/// An option that is written out, or else a page or an item of the choice's stock, which has no
/// `design` and an `id` such as `page.lunge`.
struct OptionRules : CompiledWithEffects<Option> {
    ChoiceId choice;
    OptionKey key;
    /// Empty, or one that does nothing but has the option's `if`.
    Effects condition;
};

struct ChoiceRules : Compiled<Choice> {
    std::optional<CounterId> currency;
    std::vector<OptionId> options;
};

inline constexpr std::size_t maxOptions = 60'000;

/// In id order.
struct Traits : std::vector<TraitRules> {
    /// A bit for each Trigger that one of them has.
    unsigned triggers = 0;

    bool answer(Trigger trigger) const {
        return (triggers >> static_cast<unsigned>(trigger) & 1) != 0;
    }
};

struct ItemRules : CompiledWithEffects<Item> {
    Traits traits;
    std::optional<PageId> page;

    ItemKind kind() const { return design->kind; }
};

struct LevelRules : Compiled<Level> {
    std::shared_ptr<const Blueprint> blueprint;
};

struct ObjectRules : CompiledWithEffects<Object> {
    /// Those of its effects that a monster which steps on it suffers.
    Effects onMonsters;
};

struct PlanRules : Compiled<Plan> {
    std::shared_ptr<const PlanGraph> graph;
};

struct EncounterRules : Compiled<Encounter> {
    /// In id order, each as often as it counts.
    std::vector<EnemyId> members;
};

/// Whatever may stand where an enemy does.
using Spawn = std::variant<EnemyId, EncounterId>;

struct ZoneRules : Compiled<Zone> {
    SpawnChances spawnChances;
    std::vector<RequirementPart> requirement;
};

struct EnemyRules : Compiled<Enemy> {
    Catalogue<IntentId, IntentRules> intents;
    WeightedTable<IntentId> pool;
    Traits traits;
    Effects onVictory;

    bool isVermin() const { return !design->intents; }
};

struct DepthRules {
    ZoneId zone;
    /// The authored level that this depth is, if it is not generated.
    std::optional<LevelId> level;
    VaultTable vaults;
    WeightedTable<Spawn> monsters;
    WeightedTable<ItemId> loot;
    std::optional<Spawn> boss;
    WeightedTable<ObjectId> objects;
    PlanTable plans;
};

/// A project made ready for play: ids resolved, effects compiled, tables built. It is immutable,
/// so threads share it. Any project compiles; what is faulty in it is left empty here, and must
/// not be played: see `errorsAffecting`.
struct Ruleset {
    Project project;
    Catalogue<GemId, GemRules> gems;
    Catalogue<PageId, PageRules> pages;
    Catalogue<StatusId, StatusRules> statuses;
    Catalogue<ItemId, ItemRules> items;
    Catalogue<EnemyId, EnemyRules> enemies;
    Catalogue<EncounterId, EncounterRules> encounters;
    Catalogue<LevelId, LevelRules> levels;
    Catalogue<ZoneId, ZoneRules> zones;
    Catalogue<CounterId, CounterRules> counters;
    Catalogue<HazardId, HazardRules> hazards;
    Catalogue<ChoiceId, ChoiceRules> choices;
    Catalogue<ObjectId, ObjectRules> objects;
    Catalogue<PlanId, PlanRules> plans;
    /// By OptionId.
    std::vector<OptionRules> options;
    Catalogue<OptionNameId, Named> optionNames;
    /// Each goes by its path.
    Catalogue<OnceTraitId, Named> onceTraits;
    Effects eachRound;
    Effects onVictory;
    Traits playerTraits;
    /// A bit for each Trigger that any trait has.
    unsigned triggersInUse = 0;
    /// Outside any zone.
    SpawnChances spawnChances;
    /// From depth 1; empty for a depth that no zone covers.
    std::vector<std::optional<DepthRules>> depths;
    std::shared_ptr<const Validation> validation;

    int lastDepth() const { return static_cast<int>(depths.size()); }
    /// Null if no zone covers the depth.
    const DepthRules* atDepth(int depth) const;

    const OptionRules& option(OptionId id) const { return options[id.index()]; }
    /// As commands and events spell it: `study`, `page.lunge`, `item.bread`.
    std::string idOf(OptionKey key) const;
    bool uses(Trigger trigger) const {
        return (triggersInUse >> static_cast<unsigned>(trigger) & 1) != 0;
    }
    const SpawnChances& spawnChancesAt(int depth) const;
    /// The enemy or encounter with this id.
    std::optional<Spawn> findSpawn(std::string_view id) const;
    std::vector<EnemyId> membersOf(Spawn spawn) const;
    // A table, ready to draw from at a depth.
    WeightedTable<ItemId> itemTable(const Table<Curve>& table, int depth) const;
    WeightedTable<Spawn> monsterTable(const Table<Curve>& table, int depth) const;
    WeightedTable<ObjectId> objectTable(const Table<Curve>& table, int depth) const;

    /// Every design problem, errors first.
    const Problems& problems() const;
    /// The errors in the given parts, such as `enemies.rat` or `ice`, and in all that they use.
    Problems errorsAffecting(std::vector<Path> parts) const;
    /// The parts that the board is made from, for `errorsAffecting`.
    std::vector<Path> boardParts() const;
};

/// With `previous`, the entities that have not changed since are not validated again.
std::shared_ptr<const Ruleset> compile(const Project& project, const Ruleset* previous = nullptr);

} // namespace frostline
