// Turns a Project into a Ruleset. Each table is compiled after those that it refers to.

#include "core/rules/effect_names.h"
#include "core/rules/ruleset.h"
#include "core/rules/table_weights.h"
#include "core/rules/validation.h"

#include <ranges>
#include <set>

namespace frostline {
namespace {

template <class Design>
using Shared = std::shared_ptr<const Design>;

template <class Design>
bool haveSameIds(const Table<Design>& first, const Table<Design>& second) {
    return std::ranges::equal(first, second,
                              [](const auto& a, const auto& b) { return a.first == b.first; });
}

/// Whether an enemy that is unchanged compiles to the same in both.
bool resolveAlike(const Ruleset& first, const Ruleset& second) {
    const Project& a = first.project;
    const Project& b = second.project;
    return a.statuses == b.statuses && a.constants == b.constants &&
           haveSameIds(a.enemies, b.enemies) && haveSameIds(a.hazards, b.hazards) &&
           haveSameIds(a.counters, b.counters) && haveSameIds(a.choices, b.choices) &&
           haveSameIds(a.pages, b.pages) && haveSameIds(a.items, b.items) &&
           std::ranges::equal(first.onceTraits, second.onceTraits);
}

template <class Key>
void addNames(const std::set<std::string>& names, Catalogue<Key, Named>& catalogue) {
    for (const std::string& name : names) {
        catalogue.add({name});
    }
}

class Compiler {
public:
    Compiler(Ruleset& rules, const Ruleset* previous)
        : rules_(rules), project_(rules.project), names_(project_) {
        surveyTraits();
        reusable_ = previous != nullptr && resolveAlike(*previous, rules) ? previous : nullptr;
    }

    void run() {
        rules_.eachRound = effectsOf(project_.player.eachRound);
        rules_.onVictory = effectsOf(project_.battle.onVictory);
        rules_.playerTraits = traitsOf(project_.player.traits, "player");
        for (const auto& [id, counter] : project_.counters) {
            rules_.counters.add({id, counter});
        }
        for (const auto& [id, hazard] : project_.hazards) {
            rules_.hazards.add(
                {{id, hazard}, effectsOf(hazard->onExpire), effectsOf(hazard->onClear)});
        }
        rules_.spawnChances = spawnChancesIn(Zone());
        addWithEffects(project_.statuses, rules_.statuses);
        addWithEffects(project_.gems, rules_.gems);
        addWithEffects(project_.pages, rules_.pages);
        for (const auto& [id, item] : project_.items) {
            rules_.items.add({withEffects(id, item), traitsOf(item->traits, "items." + id),
                              rules_.pages.find(item->page)});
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
        for (const auto& [id, object] : project_.objects) {
            addObject(id, object);
        }
        for (const auto& [id, plan] : project_.plans) {
            rules_.plans.add({{id, plan}, rules_.validation->graphOf(id)});
        }
        for (const auto& [id, zone] : project_.zones) {
            addZone(id, zone);
        }
        addChoices();
    }

private:
    Effects resolved(Result<Effects> parsed) {
        return parsed ? names_.resolved(*std::move(parsed)) : Effects();
    }
    Effects effectsOf(const std::string& text) {
        return text.empty() ? Effects() : resolved(parseEffects(text));
    }

    void surveyTraits() {
        std::set<std::string> once;
        const auto survey = [&](const Table<Trait>& traits, const char* table,
                                const std::string& owner) {
            for (const auto& [id, trait] : traits) {
                rules_.triggersInUse |= 1U << static_cast<unsigned>(trait->trigger);
                if (trait->once) {
                    once.insert((Path{table + owner} / "traits" / id).toString());
                }
            }
        };
        survey(project_.player.traits, "", "player");
        for (const auto& [id, item] : project_.items) {
            survey(item->traits, "items.", id);
        }
        for (const auto& [id, enemy] : project_.enemies) {
            survey(enemy->traits, "enemies.", id);
        }
        addNames(once, rules_.onceTraits);
    }

    template <class Design>
    CompiledWithEffects<Design> withEffects(const std::string& id, const Shared<Design>& design) {
        return {{id, design}, effectsOf(design->effects)};
    }

    template <class Design, class Catalogue>
    void addWithEffects(const Table<Design>& table, Catalogue& catalogue) {
        for (const auto& [id, design] : table) {
            catalogue.add(withEffects(id, design));
        }
    }

    Traits traitsOf(const Table<Trait>& table, const std::string& owner) {
        Traits traits;
        for (const auto& [id, trait] : table) {
            traits.push_back({withEffects(id, trait),
                              rules_.onceTraits.find((Path{owner} / "traits" / id).toString())});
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
        enemy.traits = traitsOf(design->traits, "enemies." + id);
        enemy.onVictory = effectsOf(design->onVictory);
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

    void addObject(const std::string& id, const Shared<Object>& design) {
        ObjectRules object{withEffects(id, design)};
        std::ranges::copy_if(
            object.effects, std::back_inserter(object.onMonsters), [](const Effect& effect) {
                return affectsActors(effect.action) &&
                       (targetOf(effect) == Target::Self || targetOf(effect) == Target::Foe);
            });
        rules_.objects.add(std::move(object));
    }

    void addChoices() {
        std::set<std::string> names;
        for (const auto& [id, choice] : project_.choices) {
            for (const auto& option : choice->options) {
                names.insert(option.first);
            }
        }
        addNames(names, rules_.optionNames);
        for (const auto& [id, design] : project_.choices) {
            ChoiceRules choice{{id, design}, rules_.counters.find(design->currency)};
            for (OptionRules& option : optionsOf(*design)) {
                option.choice = ChoiceId(rules_.choices.size());
                if (rules_.options.size() < maxOptions) {
                    choice.options.emplace_back(rules_.options.size());
                    rules_.options.push_back(std::move(option));
                }
            }
            rules_.choices.add(std::move(choice));
        }
    }

    std::vector<OptionRules> optionsOf(const Choice& choice) {
        std::vector<OptionRules> options;
        for (const auto& [id, option] : choice.options) {
            options.push_back({withEffects(id, option),
                               {},
                               *rules_.optionNames.find(id),
                               resolved(parseCondition(option->condition))});
        }
        const auto addStock = [&](const Stock& stock, TableOf kind, const auto& entries,
                                  Action action, const char* prefix) {
            for (const std::string& id : idsListedIn(project_, stock.table, kind)) {
                if (const auto key = entries.find(id)) {
                    const Effect effect{.action = action,
                                        .name = {Token::Kind::Word, id},
                                        .entry = key->index(),
                                        .amount = Expression(action == Action::Give
                                                                 ? project_.items.find(id)->quantity
                                                                 : 1)};
                    options.push_back({{{prefix + id}, {effect}}, {}, *key});
                }
            }
        };
        addStock(choice.pages, TableOf::Pages, rules_.pages, Action::Learn, "page.");
        addStock(choice.items, TableOf::Items, rules_.items, Action::Give, "item.");
        return options;
    }

    SpawnChances spawnChancesIn(const Zone& zone) const {
        SpawnChances chances{zone.ice ? zone.ice->spawnChance : project_.ice.spawnChance};
        for (const auto& [id, hazard] : project_.hazards) {
            const auto own = zone.hazards.find(id);
            if (const Chance chance = own ? *own : hazard->spawnChance; chance > Chance()) {
                chances.hazards.emplace_back(*rules_.hazards.find(id), chance);
            }
        }
        return chances;
    }

    void addZone(const std::string& id, const Shared<Zone>& design) {
        const auto requirement = parseRequirement(design->require, &names_);
        const ZoneId zone =
            rules_.zones.add({{id, design},
                              spawnChancesIn(*design),
                              requirement ? *requirement : std::vector<RequirementPart>()});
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
                        .monsters = rules_.monsterTable(zone.monsters.table, depth),
                        .loot = rules_.itemTable(zone.loot.table, depth),
                        .boss =
                            depth == zone.lastDepth ? rules_.findSpawn(zone.boss) : std::nullopt,
                        .objects = rules_.objectTable(zone.objects.table, depth)};
        for (const auto& [id, levelDepth] : zone.levels) {
            here.level = *levelDepth == depth ? rules_.levels.find(id) : here.level;
        }
        for (const auto& [id, weight] :
             weightsAt(project_, zone.vaults.table, TableOf::Vaults, depth)) {
            if (const auto vault = rules_.levels.find(id)) {
                here.vaults.add(rules_.levels[*vault].blueprint.get(), weight);
            }
        }
        for (const auto& [id, weight] : weightsAt(project_, zone.plans, TableOf::Plans, depth)) {
            if (const auto plan = rules_.plans.find(id)) {
                here.plans.add(rules_.plans[*plan].graph.get(), weight);
            }
        }
        return here;
    }

    Ruleset& rules_;
    const Project& project_;
    NameResolver names_;
    /// The previous rules, if their enemies can be taken over.
    const Ruleset* reusable_ = nullptr;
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
