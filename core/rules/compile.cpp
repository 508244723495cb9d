// Turns a Project into a Ruleset. Each table is compiled after those that it refers to.

#include "core/rules/ruleset.h"
#include "core/rules/status_target.h"
#include "core/rules/table_weights.h"
#include "core/rules/validation.h"

namespace frostline {
namespace {

template <class Design>
using Shared = std::shared_ptr<const Design>;

class Compiler {
public:
    Compiler(Ruleset& rules, const Ruleset* previous) : rules_(rules), project_(rules.project) {
        if (previous != nullptr &&
            std::ranges::equal(previous->project.statuses, project_.statuses)) {
            reusable_ = previous;
        }
        // Statuses name each other, so their ids are needed before any of them is compiled.
        for (const auto& [id, status] : project_.statuses) {
            statusIds_.add({id, status});
        }
    }

    void run() {
        rules_.eachRound = effectsOf(project_.player.eachRound);
        rules_.playerTraits = traitsOf(project_.player.traits);
        addWithEffects(project_.statuses, rules_.statuses);
        addWithEffects(project_.gems, rules_.gems);
        addWithEffects(project_.pages, rules_.pages);
        for (const auto& [id, item] : project_.items) {
            rules_.items.add(
                {withEffects(id, item), traitsOf(item->traits), rules_.pages.find(item->page)});
        }
        for (const auto& [id, enemy] : project_.enemies) {
            addEnemy(id, enemy);
        }
        for (const auto& [id, encounter] : project_.encounters) {
            addEncounter(id, encounter);
        }
        for (const auto& [id, level] : project_.levels) {
            rules_.levels.add({{id, level}, rules_.validation->blueprintOf(id)});
        }
        for (const auto& [id, zone] : project_.zones) {
            addZone(id, zone);
        }
    }

private:
    Effects effectsOf(const std::string& text) const {
        Result<Effects> parsed = parseEffects(text);
        Effects effects = parsed ? *std::move(parsed) : Effects();
        for (Effect& effect : effects) {
            effect.status = statusIds_.find(effect.statusName.text);
            aimByHarm(effect, project_);
        }
        return effects;
    }

    template <class Design>
    CompiledWithEffects<Design> withEffects(const std::string& id,
                                            const Shared<Design>& design) const {
        return {{id, design}, effectsOf(design->effects)};
    }

    template <class Design, class Catalogue>
    void addWithEffects(const Table<Design>& table, Catalogue& catalogue) const {
        for (const auto& [id, design] : table) {
            catalogue.add(withEffects(id, design));
        }
    }

    Traits traitsOf(const Table<Trait>& table) const {
        Traits traits;
        for (const auto& [id, trait] : table) {
            traits.push_back(withEffects(id, trait));
            traits.triggers |= 1U << static_cast<unsigned>(trait->trigger);
        }
        return traits;
    }

    void addEnemy(const std::string& id, const Shared<Enemy>& design) {
        const auto earlier = reusable_ != nullptr ? reusable_->enemies.find(id) : std::nullopt;
        if (earlier && reusable_->enemies[*earlier].design == design) {
            rules_.enemies.add(reusable_->enemies[*earlier]);
            return;
        }
        EnemyRules enemy{{id, design}};
        enemy.traits = traitsOf(design->traits);
        if (design->intents) {
            for (const auto& [intentId, intent] : design->intents->pool) {
                enemy.pool.add(enemy.intents.add(withEffects(intentId, intent)), intent->weight);
            }
        }
        rules_.enemies.add(std::move(enemy));
    }

    void addEncounter(const std::string& id, const Shared<Encounter>& design) {
        EncounterRules encounter{{id, design}};
        for (const auto& [enemyId, count] : design->enemies) {
            if (const auto enemy = rules_.enemies.find(enemyId)) {
                encounter.members.insert(encounter.members.end(),
                                         std::clamp(*count, 0, maxEncounterSize), *enemy);
            }
        }
        rules_.encounters.add(std::move(encounter));
    }

    void addZone(const std::string& id, const Shared<Zone>& design) {
        const ZoneId zone = rules_.zones.add({id, design});
        const int last = std::min(design->lastDepth, maxDepth);
        for (int depth = std::max(design->firstDepth, 1); depth <= last; ++depth) {
            rules_.depths.resize(std::max(rules_.lastDepth(), depth));
            if (!rules_.depths[depth - 1]) {
                rules_.depths[depth - 1] = depthOf(zone, depth);
            }
        }
    }

    DepthRules depthOf(ZoneId zoneId, int depth) const {
        const Zone& zone = *rules_.zones[zoneId].design;
        DepthRules here{.zone = zoneId,
                        .loot = rules_.itemTable(zone.loot.table, depth),
                        .boss =
                            depth == zone.lastDepth ? rules_.findSpawn(zone.boss) : std::nullopt};
        for (const auto& [id, levelDepth] : zone.levels) {
            here.level = *levelDepth == depth ? rules_.levels.find(id) : here.level;
        }
        for (const auto& [id, weight] :
             weightsAt(project_, zone.vaults.table, TableOf::Vaults, depth)) {
            if (const auto vault = rules_.levels.find(id)) {
                here.vaults.add(rules_.levels[*vault].blueprint.get(), weight);
            }
        }
        for (const auto& [id, weight] :
             weightsAt(project_, zone.monsters.table, TableOf::Monsters, depth)) {
            if (const auto spawn = rules_.findSpawn(id)) {
                here.monsters.add(*spawn, weight);
            }
        }
        return here;
    }

    Ruleset& rules_;
    const Project& project_;
    /// The previous rules, if they have the same statuses, which is all that effects depend on.
    const Ruleset* reusable_ = nullptr;
    Catalogue<StatusId, Compiled<Status>> statusIds_;
};

} // namespace

std::shared_ptr<const Ruleset> compile(const Project& project, const Ruleset* previous) {
    const auto rules = std::make_shared<Ruleset>();
    rules->project = project;
    rules->validation = std::make_shared<Validation>(
        project, previous != nullptr ? previous->validation.get() : nullptr);
    Compiler(*rules, previous).run();
    return rules;
}

} // namespace frostline
