#include "core/rules/design_checks.h"

#include "core/effects/effect.h"
#include "core/rules/zone_checks.h"

#include <algorithm>

namespace frostline {
namespace {

using std::to_string;

constexpr ProblemKind gemCount{"gem_count",
                               FROSTLINE_TR("The board needs %2 to %3 kinds of gem, but has %1.")};
constexpr ProblemKind emptyDeck{
    "empty_deck", FROSTLINE_TR("The deck is empty, so the player can never move the marker."),
    Severity::Warning};
constexpr ProblemKind hugeDeck{"out_of_range",
                               FROSTLINE_TR("The deck has %1 pages; the limit is %2.")};
constexpr ProblemKind unaffordable{
    "unaffordable_page", FROSTLINE_TR("It costs %1 ink, but the player can hold only %2."),
    Severity::Warning};
constexpr ProblemKind beyondLine{
    "out_of_range", FROSTLINE_TR("%1 is out of range: the line has only %2 positions.")};
constexpr ProblemKind seatStandsStill{
    "seat_never_moves", FROSTLINE_TR("With speed 0 this seat never moves, whatever its type."),
    Severity::Warning};
constexpr ProblemKind emptyPool{"empty_pool",
                                FROSTLINE_TR("The pool needs an Intent with a weight above 0.")};
constexpr ProblemKind singleIntent{
    "single_intent", FROSTLINE_TR("Only one Intent can come up, so every row is the same."),
    Severity::Warning};
constexpr ProblemKind noBlank{
    "corrosive_without_blank",
    FROSTLINE_TR("The style is corrosive, but no Intent of the pool uses “blank”."),
    Severity::Warning};
constexpr ProblemKind rowCapped{
    "row_capped", FROSTLINE_TR("The count is %1, but escalation allows no row longer than %2."),
    Severity::Warning};
constexpr ProblemKind noPage{"no_page",
                             FROSTLINE_TR("An item of kind page needs a page to add to the deck.")};
constexpr ProblemKind wrongKind{"wrong_kind", FROSTLINE_TR("“%1” must be an item of kind %2.")};
constexpr ProblemKind encounterSize{
    "encounter_size", FROSTLINE_TR("An encounter needs 1 to %2 members, but has %1.")};
constexpr ProblemKind noAllies{"trait_never_runs",
                               FROSTLINE_TR("The player has no allies, so this trait never runs."),
                               Severity::Warning};
constexpr ProblemKind neverCleared{"hazard_never_cleared",
                                   FROSTLINE_TR("It blocks matches, so no match is ever on it."),
                                   Severity::Warning};
constexpr ProblemKind neverExpires{
    "hazard_never_expires",
    FROSTLINE_TR("With a countdown of 0 it never goes off, so these effects never run."),
    Severity::Warning};
constexpr ProblemKind noDrops{"empty_table",
                              FROSTLINE_TR("The chance is above 0, but the table is empty."),
                              Severity::Warning};
constexpr ProblemKind neverTriggered{
    "trait_never_runs", FROSTLINE_TR("Vermin never join a battle, so this trait never runs."),
    Severity::Warning};

constexpr ProblemKind beyondDungeon{
    "unearnable_unlock", FROSTLINE_TR("Nobody can earn this: the dungeon ends at depth %1."),
    Severity::Warning};

constexpr ProblemKind barsTheWay{
    "teleport_not_once",
    FROSTLINE_TR("Nobody can walk past an object that teleports at every step. Make it “once”.")};

bool uses(const std::string& text, Action action) {
    const Result<Effects> effects = parseEffects(text);
    return effects && std::ranges::count(*effects, action, &Effect::action) > 0;
}

std::int64_t sumOf(const Table<int>& counts) {
    std::int64_t sum = 0;
    for (const auto& [id, count] : counts) {
        sum += std::max(*count, 0);
    }
    return sum;
}

class DesignChecks {
public:
    explicit DesignChecks(const Project& project) : project_(project) {}

    Problems run() {
        checkDeck();
        checkGems();
        checkItems();
        checkUnlocks();
        for (const auto& [id, enemy] : project_.enemies) {
            checkEnemy(*enemy, {"enemies", id});
        }
        for (const auto& [id, encounter] : project_.encounters) {
            checkEncounter(*encounter, id);
        }
        for (const auto& [id, hazard] : project_.hazards) {
            checkHazard(*hazard, {"hazards", id});
        }
        for (const auto& [id, object] : project_.objects) {
            if (object->trigger == ObjectTrigger::Step && !object->once &&
                uses(object->effects, Action::Teleport)) {
                report(barsTheWay, {"objects", id, "once"});
            }
        }
        return problems_;
    }

private:
    void report(const ProblemKind& kind, Path path, std::vector<std::string> arguments = {}) {
        problems_.push_back({kind, std::move(path), std::move(arguments)});
    }

    void checkDeck() {
        const std::int64_t size = sumOf(project_.player.deck);
        if (size == 0) {
            report(emptyDeck, {"player", "deck"});
        } else if (size > maxDeckSize) {
            report(hugeDeck, {"player", "deck"}, {to_string(size), to_string(maxDeckSize)});
        }
        for (const auto& [id, page] : project_.pages) {
            if (page->cost > project_.battle.inkCap) {
                report(unaffordable, {"pages", id, "cost"},
                       {to_string(page->cost), to_string(project_.battle.inkCap)});
            }
        }
    }

    void checkGems() {
        const std::size_t kinds = project_.gems.size();
        if (kinds < minGemKinds || kinds > maxGemKinds) {
            report(gemCount, {"gems"},
                   {to_string(kinds), to_string(minGemKinds), to_string(maxGemKinds)});
        }
    }

    void checkSeat(const Seat& seat, const Path& path) {
        const bool needsSpeed = seat.type != SeatType::Fixed && seat.type != SeatType::Skirmisher;
        if (needsSpeed && seat.speed == 0) {
            report(seatStandsStill, path / "speed");
        }
        const int length = project_.battle.lineLength;
        for (const auto& [key, value] :
             {std::pair{"position", seat.position}, {"speed", seat.speed}}) {
            if (value > length) {
                report(beyondLine, path / key, {to_string(value), to_string(length)});
            }
        }
    }

    void checkIntents(const Intents& intents, const Path& path) {
        const auto comesUp = [](const auto& entry) { return entry.second->weight > 0; };
        const auto corrodes = [&](const auto& entry) {
            return comesUp(entry) && uses(entry.second->effects, Action::Blank);
        };
        const auto candidates = std::ranges::count_if(intents.pool, comesUp);
        if (candidates < 2) {
            report(candidates == 0 ? emptyPool : singleIntent, path / "pool");
        }
        if (intents.style == IntentStyle::Corrosive &&
            std::ranges::none_of(intents.pool, corrodes)) {
            report(noBlank, path / "style");
        }
        if (const int longest = project_.battle.escalation.max; intents.count > longest) {
            report(rowCapped, path / "count", {to_string(intents.count), to_string(longest)});
        }
    }

    void checkEquipment(const std::string& id, ItemKind kind) {
        const std::string key(keyOf(kind));
        if (const auto item = project_.items.find(id); item && item->kind != kind) {
            report(wrongKind, {"player", key}, {id, key});
        }
    }

    void checkHazard(const Hazard& hazard, const Path& path) {
        if (hazard.blocksMatch && hazard.clearedBy == ClearedBy::On) {
            report(neverCleared, path / "cleared_by");
        }
        if (hazard.countdown == 0 && !hazard.onExpire.empty()) {
            report(neverExpires, path / "on_expire");
        }
    }

    void checkPlayerTraits(const Table<Trait>& traits, const Path& owner) {
        for (const auto& [id, trait] : traits) {
            if (trait->trigger == Trigger::AllyDied) {
                report(noAllies, owner / "traits" / id / "trigger");
            }
        }
    }

    void checkItems() {
        checkPlayerTraits(project_.player.traits, {"player"});
        checkEquipment(project_.player.weapon, ItemKind::Weapon);
        checkEquipment(project_.player.armour, ItemKind::Armour);
        for (const auto& [id, item] : project_.items) {
            checkPlayerTraits(item->traits, {"items", id});
            if (item->kind == ItemKind::Page && item->page.empty()) {
                report(noPage, {"items", id, "page"});
            }
        }
    }

    void checkUnlocks() {
        int lastDepth = 1;
        for (const auto& [id, zone] : project_.zones) {
            lastDepth = std::max(lastDepth, zone->lastDepth);
        }
        for (const auto& [id, unlock] : project_.unlocks) {
            if (unlock->earnedBy == Milestone::Depth && unlock->atLeast > lastDepth) {
                report(beyondDungeon, {"unlocks", id, "at_least"}, {to_string(lastDepth)});
            }
        }
    }

    void checkEnemy(const Enemy& enemy, const Path& path) {
        if (enemy.intents) {
            checkSeat(enemy.seat, path / "seat");
            checkIntents(*enemy.intents, path / "intents");
        }
        if (enemy.drops.chance > Chance() && enemy.drops.table.empty()) {
            report(noDrops, path / "drops" / "table");
        }
        for (const auto& [id, trait] : enemy.traits) {
            if (!enemy.intents && trait->trigger != Trigger::Damaged &&
                trait->trigger != Trigger::Death) {
                report(neverTriggered, path / "traits" / id / "trigger");
            }
        }
    }

    void checkEncounter(const Encounter& encounter, const std::string& id) {
        if (const std::int64_t size = sumOf(encounter.enemies);
            size < 1 || size > maxEncounterSize) {
            report(encounterSize, {"encounters", id, "enemies"},
                   {to_string(size), to_string(maxEncounterSize)});
        }
    }

    const Project& project_;
    Problems problems_;
};

} // namespace

Problems designProblems(const Project& project) {
    Problems problems = DesignChecks(project).run();
    std::ranges::move(zoneProblems(project), std::back_inserter(problems));
    return problems;
}

} // namespace frostline
