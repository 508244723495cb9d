#include "core/rules/design_checks.h"

#include "core/effects/effect.h"

#include <algorithm>

namespace frostline {
namespace {

using std::to_string;

constexpr ProblemKind gemCount{
    "gem_count", FROSTLINE_TR("Core", "The board needs %2 to %3 kinds of gem, but has %1.")};
constexpr ProblemKind emptyDeck{
    "empty_deck",
    FROSTLINE_TR("Core", "The deck is empty, so the player can never move the marker."),
    Severity::Warning};
constexpr ProblemKind hugeDeck{"out_of_range",
                               FROSTLINE_TR("Core", "The deck has %1 pages; the limit is %2.")};
constexpr ProblemKind unaffordable{
    "unaffordable_page", FROSTLINE_TR("Core", "It costs %1 ink, but the player can hold only %2."),
    Severity::Warning};
constexpr ProblemKind beyondLine{
    "out_of_range", FROSTLINE_TR("Core", "%1 is out of range: the line has only %2 positions.")};
constexpr ProblemKind emptyPool{
    "empty_pool", FROSTLINE_TR("Core", "The pool needs an Intent with a weight above 0.")};
constexpr ProblemKind singleIntent{
    "single_intent", FROSTLINE_TR("Core", "Only one Intent can come up, so every row is the same."),
    Severity::Warning};
constexpr ProblemKind noBlank{
    "corrosive_without_blank",
    FROSTLINE_TR("Core", "The style is corrosive, but no Intent of the pool uses “blank”."),
    Severity::Warning};
constexpr ProblemKind rowCapped{
    "row_capped",
    FROSTLINE_TR("Core", "The count is %1, but escalation allows no row longer than %2."),
    Severity::Warning};
constexpr ProblemKind noZones{
    "no_zones", FROSTLINE_TR("Core", "The dungeon needs a zone that starts at depth 1.")};
constexpr ProblemKind depthsReversed{
    "zone_depths", FROSTLINE_TR("Core", "The last depth, %1, comes before the first, %2.")};
constexpr ProblemKind depthGap{"zone_gap", FROSTLINE_TR("Core", "No zone covers depth %1.")};
constexpr ProblemKind depthOverlap{"zone_overlap",
                                   FROSTLINE_TR("Core", "Depth %1 is in the zone “%2” as well.")};
constexpr ProblemKind roomSizesReversed{
    "room_sizes",
    FROSTLINE_TR("Core", "At depth %1 the smallest room, %2, is larger than the largest, %3.")};
constexpr ProblemKind emptyTable{
    "empty_table",
    FROSTLINE_TR("Core", "At depth %1 the count is above 0, but no entry has a weight above 0.")};

bool blanks(const Intent& intent) {
    const Result<Effects> effects = parseEffects(intent.effects);
    return effects && std::ranges::count(*effects, Action::Blank, &Effect::action) > 0;
}

class DesignChecks {
public:
    explicit DesignChecks(const Project& project) : project_(project) {}

    Problems run() {
        checkDeck();
        checkGems();
        for (const auto& [id, enemy] : project_.enemies) {
            if (enemy->intents) {
                checkSeat(enemy->seat, {"enemies", id, "seat"});
                checkIntents(*enemy->intents, {"enemies", id, "intents"});
            }
        }
        checkDepthsAreCovered();
        for (const auto& [id, zone] : project_.zones) {
            checkRoomSizes(*zone, {"zones", id, "rooms"});
            checkSpawnTable(*zone, zone->monsters, {"zones", id, "monsters"});
        }
        return problems_;
    }

private:
    void report(const ProblemKind& kind, Path path, std::vector<std::string> arguments = {}) {
        problems_.push_back({kind, std::move(path), std::move(arguments)});
    }

    void checkDeck() {
        std::int64_t size = 0;
        for (const auto& [id, copies] : project_.player.deck) {
            size += std::max(*copies, 0);
        }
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
            return comesUp(entry) && blanks(*entry.second);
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

    void checkDepthsAreCovered() {
        if (project_.zones.empty()) {
            report(noZones, {"zones"});
        }
        std::multimap<int, std::string> byFirstDepth;
        for (const auto& [id, zone] : project_.zones) {
            byFirstDepth.emplace(zone->firstDepth, id);
        }
        int covered = 0;
        std::string deepest;
        for (const auto& [first, id] : byFirstDepth) {
            const int last = project_.zones.find(id)->lastDepth;
            if (last < first) {
                report(depthsReversed, {"zones", id, "last_depth"},
                       {to_string(last), to_string(first)});
            } else if (first > covered + 1) {
                report(depthGap, {"zones", id, "first_depth"}, {to_string(covered + 1)});
            } else if (first <= covered && !deepest.empty()) {
                report(depthOverlap, {"zones", id, "first_depth"}, {to_string(first), deepest});
            }
            if (last > covered) {
                covered = last;
                deepest = id;
            }
        }
    }

    template <class Predicate>
    static std::optional<int> firstDepthWhere(const Zone& zone, Predicate holds) {
        for (int depth = std::max(zone.firstDepth, 1); depth <= std::min(zone.lastDepth, maxDepth);
             ++depth) {
            if (holds(depth)) {
                return depth;
            }
        }
        return std::nullopt;
    }

    void checkRoomSizes(const Zone& zone, const Path& path) {
        const RoomsParameters& rooms = zone.rooms;
        const auto reversed = firstDepthWhere(
            zone, [&](int depth) { return rooms.minSize.at(depth) > rooms.maxSize.at(depth); });
        if (reversed && zone.generator == Generator::Rooms) {
            report(roomSizesReversed, path / "min_size",
                   {to_string(*reversed), to_string(rooms.minSize.at(*reversed)),
                    to_string(rooms.maxSize.at(*reversed))});
        }
    }

    void checkSpawnTable(const Zone& zone, const SpawnTable& spawns, const Path& path) {
        const auto empty = firstDepthWhere(zone, [&](int depth) {
            const auto comesUp = [depth](const auto& entry) { return entry.second->at(depth) > 0; };
            return spawns.count.at(depth) > 0 && std::ranges::none_of(spawns.table, comesUp);
        });
        if (empty) {
            report(emptyTable, path / "table", {to_string(*empty)});
        }
    }

    const Project& project_;
    Problems problems_;
};

} // namespace

Problems designProblems(const Project& project) {
    return DesignChecks(project).run();
}

} // namespace frostline
