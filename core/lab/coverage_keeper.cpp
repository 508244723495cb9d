#include "core/lab/coverage_keeper.h"

#include "core/run/offers.h"

namespace frostline {

namespace {

class PartCollector {
public:
    explicit PartCollector(const Ruleset& rules) {
        addConditions({"player", "each_round"}, rules.eachRound);
        addConditions({"battle", "on_victory"}, rules.onVictory);
        addTraits({"player"}, rules.playerTraits);
        for (const GemRules& gem : rules.gems) {
            addConditions({"gems", gem.id, "effects"}, gem.effects);
        }
        addEach({"pages"}, rules.pages);
        addEach({"statuses"}, rules.statuses);
        addEach({"items"}, rules.items);
        addEach({"enemies"}, rules.enemies);
        addEach({"hazards"}, rules.hazards);
        addEach({"choices"}, rules.choices);
        addEach({"objects"}, rules.objects);
        addEach({"levels"}, rules.levels);
        addEach({"plans"}, rules.plans);
        for (const OptionRules& option : rules.options) {
            if (option.design) {
                const Path path{"choices", rules.choices[option.choice].id, "options", option.id};
                add(path, option);
                addConditions(path / "if", option.condition);
            }
        }
    }

    std::vector<ContentPart> parts;

private:
    template <class Entries>
    void addEach(const Path& table, const Entries& entries) {
        for (const auto& entry : entries) {
            add(table / entry.id, entry);
        }
    }

    void addTraits(const Path& owner, const Traits& traits) { addEach(owner / "traits", traits); }

    template <class Entry>
    void add(const Path& path, const Entry& entry) {
        parts.push_back({path.toString(), {&entry}});
        if constexpr (std::is_same_v<Entry, EnemyRules>) {
            addEach(path / "intents" / "pool", entry.intents);
            addConditions(path / "on_victory", entry.onVictory);
        } else if constexpr (std::is_same_v<Entry, HazardRules>) {
            addConditions(path / "on_expire", entry.onExpire);
            addConditions(path / "on_clear", entry.onClear);
        } else if constexpr (std::is_same_v<Entry, ObjectRules>) {
            addConditions(path / "effects", entry.effects, entry.onMonsters);
        } else if constexpr (requires { entry.effects; }) {
            addConditions(path / "effects", entry.effects);
        }
        if constexpr (requires { entry.traits; }) {
            addTraits(path, entry.traits);
        }
    }

    void addConditions(const Path& field, const Effects& effects, const Effects& copies = {}) {
        int number = 0;
        for (const Effect& effect : effects) {
            if (!effect.condition) {
                continue;
            }
            std::vector<const void*> addresses = {&effect};
            if (const auto copy = std::ranges::find(copies, effect.place, &Effect::place);
                copy != copies.end()) {
                addresses.push_back(&*copy);
            }
            const std::string id = field.toString() + ".if" + std::to_string(++number);
            parts.push_back({id + ".true", addresses, true});
            parts.push_back({id + ".false", addresses, false});
        }
    }
};

} // namespace

std::vector<ContentPart> contentPartsOf(const Ruleset& rules) {
    std::vector<ContentPart> parts = PartCollector(rules).parts;
    std::ranges::sort(parts, {}, &ContentPart::id);
    return parts;
}

CoverageKeeper::CoverageKeeper(const Start& start, const Game& game) : rules_(&game.rules()) {
    for (const ContentPart& part : contentPartsOf(*rules_)) {
        for (const void* address : part.addresses) {
            places_[{address, part.side}] = exercised_.size();
        }
        exercised_.push_back(false);
    }
    if (const std::optional<LevelId> level = rules_->levels.find(start.options().level)) {
        mark(&rules_->levels[*level]);
        foreignDepth_ = start.depth();
    }
}

void CoverageKeeper::mark(const void* address, bool side) {
    if (const auto found = places_.find({address, side}); found != places_.end()) {
        exercised_[found->second] = true;
    }
}

void CoverageKeeper::markEnemy(std::optional<EnemyId> enemy) {
    if (enemy) {
        mark(&rules_->enemies[*enemy]);
    }
}

void CoverageKeeper::note(const event::BattleStarted& battle) {
    for (const EnemyId enemy : battle.enemies) {
        markEnemy(enemy);
    }
}

void CoverageKeeper::note(const event::PageLearned& learning) {
    if (learning.item) {
        mark(&rules_->items[*learning.item]);
    }
}

void CoverageKeeper::note(const event::ChoiceOffered& offered) {
    if (offered.offer.choice) {
        mark(&rules_->choices[*offered.offer.choice]);
    }
}

void CoverageKeeper::note(const event::OptionChosen& chosen) {
    if (chosen.option) {
        mark(&rules_->option(*chosen.option));
    }
}

void CoverageKeeper::markFloor(const GameState& state) {
    if (std::exchange(depth_, state.depth) != state.depth && depth_ != foreignDepth_) {
        // A floor does not remember how it was made.
        const Result<Layout> layout = layoutAt(*rules_, state.seed, depth_);
        vaults_ = layout ? layout->vaults : std::vector<PlacedVault>();
        if (const std::optional<PlanId> plan = rules_->plans.find(layout ? layout->plan : "")) {
            mark(&rules_->plans[*plan]);
        }
        if (const std::optional<LevelId> level = rules_->atDepth(depth_)->level) {
            mark(&rules_->levels[*level]);
        }
    }
    for (const PlacedVault& vault : vaults_) {
        if (vault.area.contains(state.floor->player)) {
            mark(&rules_->levels[*rules_->levels.find(vault.id)]);
        }
    }
}

void CoverageKeeper::markOffer(const Game& game) {
    for (const OptionId id : game.state().offer->options) {
        if (const OptionRules& option = rules_->option(id); !option.condition.empty()) {
            mark(&option.condition.front(),
                 game.refusalOf(Choose{option.key}) != Refusal::ConditionFails);
        }
    }
}

void CoverageKeeper::read(const Game& game, std::span<const LoggedEvent> events) {
    for (const LoggedEvent& logged : events) {
        std::visit([this](const auto& event) { note(event); }, logged.event);
    }
    const GameState& state = game.state();
    for (const std::optional<ItemId> worn :
         {state.hero.equipment.weapon, state.hero.equipment.armour}) {
        if (worn) {
            mark(&rules_->items[*worn]);
        }
    }
    if (state.floor) {
        markFloor(state);
    }
    if (state.offer) {
        markOffer(game);
    }
}

} // namespace frostline
