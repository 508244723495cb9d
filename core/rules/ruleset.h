#pragma once

#include "core/base/id.h"
#include "core/base/weighted_table.h"
#include "core/content/project.h"
#include "core/effects/effect.h"
#include "core/rules/catalogue.h"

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
using ZoneRules = Compiled<Zone>;

struct EnemyRules : Compiled<Enemy> {
    Catalogue<IntentId, IntentRules> intents;
    WeightedTable<IntentId> pool;

    bool isVermin() const { return !design->intents; }
};

struct DepthRules {
    ZoneId zone;
    WeightedTable<EnemyId> monsters;
};

/// A project made ready for play: ids resolved, effects compiled, tables built. It is immutable,
/// so threads share it. Any project compiles; what is faulty in it is left empty here, and must
/// not be played: see `errorsAffecting`.
struct Ruleset {
    Project project;
    Catalogue<GemId, GemRules> gems;
    Catalogue<PageId, PageRules> pages;
    Catalogue<EnemyId, EnemyRules> enemies;
    Catalogue<ZoneId, ZoneRules> zones;
    Effects eachRound;
    /// From depth 1; empty for a depth that no zone covers.
    std::vector<std::optional<DepthRules>> depths;
    std::shared_ptr<const Validation> validation;

    int lastDepth() const { return static_cast<int>(depths.size()); }
    /// Null if no zone covers the depth.
    const DepthRules* atDepth(int depth) const;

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
