#pragma once

#include "core/run/game.h"
#include "core/run/start.h"

#include <map>

namespace frostline {

/// Something that a run can exercise: an entity, an Intent, a trait, an option, or one side of an
/// `if`.
struct ContentPart {
    /// Its path. The sides of a text's second `if` add `.if2.true` and `.if2.false` to the text's.
    std::string id;
    /// Of the rules that stand for it. An object's effect has a second copy, for monsters.
    std::vector<const void*> addresses;
    /// False for the side on which a condition fails.
    bool side = true;
};

/// By id.
std::vector<ContentPart> contentPartsOf(const Ruleset& rules);

/// Notes which of the `contentPartsOf` its rules a run exercises.
class CoverageKeeper {
public:
    CoverageKeeper(const Start& start, const Game& game);

    /// The events must include `ConditionRead`.
    void read(const Game& game, std::span<const LoggedEvent> events);
    const std::vector<bool>& exercised() const { return exercised_; }

private:
    template <class Kind>
    void note(const Kind&) {}
    void note(const event::ConditionRead& read) { mark(read.effect, read.held); }
    void note(const event::TraitFired& fired) { mark(fired.trait); }
    void note(const event::IntentFired& fired) {
        mark(&rules_->enemies[fired.drawnAs].intents[fired.intent]);
    }
    void note(const event::PagePlayed& play) { mark(&rules_->pages[play.page]); }
    void note(const event::ItemUsed& use) { mark(&rules_->items[use.item.id]); }
    void note(const event::StatusGained& gain) { mark(&rules_->statuses[gain.status]); }
    void note(const event::HazardSpawned& spawn) { mark(&rules_->hazards[spawn.hazard]); }
    void note(const event::ObjectFired& fired) { mark(&rules_->objects[fired.object]); }
    void note(const event::Bumped& bump) { markEnemy(bump.attacker.enemy); }
    void note(const event::Damaged& hit) { markEnemy(hit.who.enemy); }
    void note(const event::Became& change) { markEnemy(change.who.enemy); }
    void note(const event::Summoned& summons) { markEnemy(summons.who.enemy); }
    void note(const event::BattleStarted& battle);
    void note(const event::PageLearned& learning);
    void note(const event::ChoiceOffered& offered);
    void note(const event::OptionChosen& chosen);

    void mark(const void* address, bool side = true);
    void markEnemy(std::optional<EnemyId> enemy);
    void markFloor(const GameState& state);
    void markOffer(const Game& game);

    const Ruleset* rules_;
    /// The first floor is not its depth's own.
    int foreignDepth_ = 0;
    std::map<std::pair<const void*, bool>, std::size_t> places_;
    std::vector<bool> exercised_;
    int depth_ = 0;
    std::vector<PlacedVault> vaults_;
};

} // namespace frostline
