#include "core/rules/ruleset.h"

#include "core/content/field_builder.h"
#include "core/rules/validation.h"

namespace frostline {
namespace {

/// Keeps a table's total from overflowing while a weight is out of range.
int safeWeight(int weight) {
    return std::min(weight, static_cast<int>(fields::weights.high.millionths / Decimal::one));
}

Effects compileEffects(const std::string& text) {
    Result<Effects> effects = parseEffects(text);
    return effects ? *std::move(effects) : Effects();
}

template <class Design>
CompiledWithEffects<Design> withEffects(const std::string& id,
                                        const std::shared_ptr<const Design>& design) {
    return {{id, design}, compileEffects(design->effects)};
}

EnemyRules compileEnemy(const std::string& id, const std::shared_ptr<const Enemy>& design) {
    EnemyRules enemy{{id, design}};
    if (design->intents) {
        for (const auto& [intentId, intent] : design->intents->pool) {
            enemy.pool.add(enemy.intents.add(withEffects(intentId, intent)),
                           safeWeight(intent->weight));
        }
    }
    return enemy;
}

DepthRules compileDepth(const Ruleset& rules, ZoneId zone, int depth) {
    DepthRules compiled{zone};
    for (const auto& [id, weight] : rules.zones[zone].design->monsters.table) {
        if (const auto enemy = rules.enemies.find(id)) {
            compiled.monsters.add(*enemy, safeWeight(weight->at(depth)));
        }
    }
    return compiled;
}

void addZone(Ruleset& rules, const std::string& id, const std::shared_ptr<const Zone>& design) {
    const ZoneId zone = rules.zones.add({id, design});
    const int last = std::min(design->lastDepth, maxDepth);
    for (int depth = std::max(design->firstDepth, 1); depth <= last; ++depth) {
        rules.depths.resize(std::max(rules.lastDepth(), depth));
        if (!rules.depths[depth - 1]) {
            rules.depths[depth - 1] = compileDepth(rules, zone, depth);
        }
    }
}

} // namespace

const DepthRules* Ruleset::atDepth(int depth) const {
    const bool covered = depth >= 1 && depth <= lastDepth() && depths[depth - 1];
    return covered ? &*depths[depth - 1] : nullptr;
}

const Problems& Ruleset::problems() const {
    return validation->problems();
}

Problems Ruleset::errorsAffecting(std::vector<Path> parts) const {
    return validation->errorsAffecting(std::move(parts));
}

std::vector<Path> Ruleset::boardParts() const {
    std::vector<Path> parts = {{"board"}, {"ice"}, {"gems"}};
    for (const GemRules& gem : gems) {
        parts.push_back({"gems", gem.id});
    }
    return parts;
}

std::shared_ptr<const Ruleset> compile(const Project& project, const Ruleset* previous) {
    const auto rules = std::make_shared<Ruleset>();
    rules->project = project;
    rules->validation = std::make_shared<Validation>(
        project, previous != nullptr ? previous->validation.get() : nullptr);
    rules->eachRound = compileEffects(project.player.eachRound);
    for (const auto& [id, gem] : project.gems) {
        rules->gems.add(withEffects(id, gem));
    }
    for (const auto& [id, page] : project.pages) {
        rules->pages.add(withEffects(id, page));
    }
    for (const auto& [id, enemy] : project.enemies) {
        rules->enemies.add(compileEnemy(id, enemy));
    }
    for (const auto& [id, zone] : project.zones) {
        addZone(*rules, id, zone);
    }
    return rules;
}

} // namespace frostline
