#include "core/generation/plans/plan_graph.h"

#include "core/base/words.h"
#include "core/reachability/reachability.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/connected_components.hpp>

#include <set>

namespace frostline {
namespace {

using std::to_string;

constexpr ProblemKind planTooLarge{"out_of_range",
                                   FROSTLINE_TR("A plan may have %1 rooms and %2 passages.")};
constexpr ProblemKind noStartRoom{"no_start", FROSTLINE_TR("No room has the start.")};
constexpr ProblemKind noStairsRoom{"no_stairs", FROSTLINE_TR("No room has the stairs.")};
constexpr ProblemKind roleTaken{"role_taken", FROSTLINE_TR("The room “%1” has this role already.")};
constexpr ProblemKind unknownRoom{"unknown_room", FROSTLINE_TR("The plan has no room “%1”.")};
constexpr ProblemKind sameRoom{"passage_to_itself",
                               FROSTLINE_TR("A passage must join two different rooms.")};
constexpr ProblemKind sidesReversed{
    "room_sizes", FROSTLINE_TR("The shortest side, %1, is longer than the longest, %2.")};
constexpr ProblemKind tooManyDoorways{
    "room_too_small", FROSTLINE_TR("It has %1 passages, and at its largest has space for %2.")};
constexpr ProblemKind roomCutOff{"plan_disconnected",
                                 FROSTLINE_TR("No passages lead from the start to this room.")};
constexpr ProblemKind mustCross{
    "plan_not_planar",
    FROSTLINE_TR(
        "However the rooms are placed, two of these passages must cross: %1. Remove one of them.")};
constexpr ProblemKind noKeyInPlan{"missing_key",
                                  FROSTLINE_TR("No room has a key or a lever for lock %1.")};
constexpr ProblemKind behindOwnLock{"key_unreachable",
                                    FROSTLINE_TR("What opens lock %1 is behind that very lock.")};
constexpr ProblemKind behindOtherLock{
    "key_unreachable",
    FROSTLINE_TR("What opens lock %1 is behind lock %2, which cannot be opened first.")};
constexpr ProblemKind behindVaultLock{"key_unreachable",
                                      FROSTLINE_TR("What opens lock %1 lies in this room's vault, "
                                                   "behind a lock that cannot be opened first.")};
constexpr ProblemKind lockWalkedRound{
    "lock_guards_nothing", FROSTLINE_TR("Lock %1 guards nothing: it can be walked round."),
    Severity::Warning};

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                    boost::no_property, boost::property<boost::edge_index_t, int>>;

/// In a ring of floor, with a key in the place of each lever that is sure to be there.
Terrain surrounded(const Blueprint& vault) {
    Terrain inside = withLeversAsKeys(vault.terrain, vault.placements);
    for (const VaryingCells& group : vault.groups) {
        std::ranges::for_each(group.cells, [&](Point cell) { inside.set(cell, Tile::Floor); });
    }
    Terrain ringed(BitGrid(inside.width() + 2, inside.height() + 2).inverted());
    vault.drawn.forEachCell([&](Point cell) { ringed.set(cell + Point{1, 1}, inside.at(cell)); });
    return ringed;
}

/// What a player finds there who can open the locks of `held`.
KeyRing keysIn(const PlanGraph::Room& room, KeyRing held) {
    KeyRing keys;
    for (const std::optional<int> letter : {chosenIndex(room.design->key), room.lever}) {
        if (letter) {
            keys.add(*letter);
        }
    }
    if (room.vault) {
        const Terrain vault = surrounded(*room.vault);
        (reachableWith(vault, {}, held) & vault.fixtures()).forEachCell([&](Point cell) {
            if (isKey(vault.at(cell))) {
                keys.add(letterIndex(vault.at(cell)));
            }
        });
    }
    return keys;
}

template <class Test>
KeyRing lettersWhere(Test holds) {
    KeyRing letters;
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        if (holds(letter)) {
            letters.add(letter);
        }
    }
    return letters;
}

class PlanChecks {
public:
    explicit PlanChecks(PlanGraph& plan) : plan_(plan), path_{"plans", plan.id} {
        for (const PlanGraph::Room& room : plan.rooms) {
            keys_.push_back(keysIn(room, lettersWhere([](int) { return true; })));
        }
    }

    void run() {
        const std::optional<int> start = roomWith(RoomRole::Start, noStartRoom);
        roomWith(RoomRole::Stairs, noStairsRoom);
        for (const PlanGraph::Room& room : plan_.rooms) {
            checkSize(room);
        }
        checkPlanar();
        if (start && checkConnected(*start) && checkLocks(*start)) {
            checkLocksGuard(*start);
        }
    }

private:
    void report(const ProblemKind& kind, Path path, std::vector<std::string> arguments = {}) {
        plan_.problems.push_back({kind, std::move(path), std::move(arguments)});
    }

    Path placeOf(const PlanGraph::Room& room) const { return path_ / "rooms" / room.id; }
    Path placeOf(const PlanGraph::Link& link) const { return path_ / "passages" / link.id; }
    static std::string lockText(int letter) { return {letterOf(lockTile(letter))}; }

    std::optional<int> roomWith(RoomRole role, const ProblemKind& lack) {
        std::optional<int> found;
        for (int index = 0; index < std::ssize(plan_.rooms); ++index) {
            if (plan_.rooms[index].design->role == role && found) {
                report(roleTaken, placeOf(plan_.rooms[index]) / "role", {plan_.rooms[*found].id});
            } else if (plan_.rooms[index].design->role == role) {
                found = index;
            }
        }
        if (!found) {
            report(lack, path_ / "rooms");
        }
        return found;
    }

    void checkSize(const PlanGraph::Room& room) {
        const int space = room.vault ? doorwaysAround(room.vault->terrain.width() + 2,
                                                      room.vault->terrain.height() + 2)
                                     : doorwaysAround(room.longestSide(), room.longestSide());
        if (!room.vault && room.design->minSize > room.longestSide()) {
            report(sidesReversed, placeOf(room) / "min_size",
                   {to_string(room.design->minSize), to_string(room.longestSide())});
        } else if (std::ssize(room.passages) > space) {
            report(tooManyDoorways, placeOf(room) / (room.vault ? "vault" : "max_size"),
                   {to_string(room.passages.size()), to_string(space)});
        }
    }

    /// Of the passages for which `isOpen` holds. Two between the same rooms count as one.
    template <class IsOpen>
    Graph graphOf(IsOpen isOpen) const {
        Graph graph(plan_.rooms.size());
        for (const PlanGraph::Link& link : plan_.passages) {
            if (isOpen(link) && !boost::edge(link.from, link.to, graph).second) {
                boost::add_edge(link.from, link.to, static_cast<int>(boost::num_edges(graph)),
                                graph);
            }
        }
        return graph;
    }

    template <class IsOpen>
    std::vector<bool> joinedTo(int start, IsOpen isOpen) const {
        std::vector<int> parts(plan_.rooms.size());
        const Graph graph = graphOf(isOpen);
        boost::connected_components(
            graph, boost::make_iterator_property_map(parts.begin(),
                                                     boost::get(boost::vertex_index, graph)));
        std::vector<bool> joined(parts.size());
        std::transform(parts.begin(), parts.end(), joined.begin(),
                       [&](int part) { return part == parts[start]; });
        return joined;
    }

    // Leaving out all that the crossing can do without gives a least set to choose from.
    void checkPlanar() {
        std::set<std::string> spared;
        const auto isPlanar = [&] {
            return boost::boyer_myrvold_planarity_test(
                graphOf([&](const PlanGraph::Link& link) { return !spared.contains(link.id); }));
        };
        if (isPlanar()) {
            return;
        }
        for (const PlanGraph::Link& link : plan_.passages) {
            if (spared.insert(link.id); isPlanar()) {
                spared.erase(link.id);
                plan_.crossing.push_back(link.id);
            }
        }
        report(mustCross, path_ / "passages" / plan_.crossing.back(), {join(plan_.crossing, ", ")});
    }

    bool checkConnected(int start) {
        const std::vector<bool> joined =
            joinedTo(start, [](const PlanGraph::Link&) { return true; });
        for (std::size_t index = 0; index < joined.size(); ++index) {
            if (!joined[index]) {
                report(roomCutOff, placeOf(plan_.rooms[index]));
            }
        }
        return std::ranges::count(joined, false) == 0;
    }

    std::optional<int> roomThatOpens(int letter) const {
        const auto room =
            std::ranges::find_if(keys_, [&](KeyRing keys) { return keys.has(letter); });
        return room != keys_.end() ? std::optional(static_cast<int>(room - keys_.begin()))
                                   : std::nullopt;
    }

    /// The rooms that a player gets to, fetching keys, while locks of one letter stay shut.
    std::vector<bool> explore(int start, std::optional<int> shut, KeyRing& held) const {
        for (;;) {
            std::vector<bool> reached = joinedTo(start, [&](const PlanGraph::Link& link) {
                return !link.lock || (link.lock != shut && held.has(*link.lock));
            });
            const KeyRing before = held;
            // The generator adds a key for a vault's lock that has none.
            const KeyRing usable = lettersWhere(
                [&](int letter) { return held.has(letter) || !roomThatOpens(letter); });
            for (std::size_t index = 0; index < reached.size(); ++index) {
                const KeyRing found =
                    reached[index] ? keysIn(plan_.rooms[index], usable) : KeyRing();
                held =
                    lettersWhere([&](int letter) { return held.has(letter) || found.has(letter); });
            }
            if (held == before) {
                return reached;
            }
        }
    }

    /// Names a lock at the edge of what is reached that stands between the start and the room.
    void reportLostKey(int letter, int room, const std::vector<bool>& reached) {
        const std::vector<bool> beyond = joinedTo(room, [&](const PlanGraph::Link& link) {
            return !reached[link.from] && !reached[link.to];
        });
        int barrier = -1;
        for (const PlanGraph::Link& link : plan_.passages) {
            if (beyond[link.from] != beyond[link.to] && barrier != letter) {
                barrier = *link.lock;
            }
        }
        if (barrier == letter) {
            report(behindOwnLock, placeOf(plan_.rooms[room]), {lockText(letter)});
        } else {
            report(behindOtherLock, placeOf(plan_.rooms[room]),
                   {lockText(letter), lockText(barrier)});
        }
    }

    bool checkLocks(int start) {
        KeyRing held;
        const std::vector<bool> reached = explore(start, {}, held);
        const std::size_t problemsBefore = plan_.problems.size();
        for (int letter = 0; letter < keyLetterCount; ++letter) {
            const auto link =
                std::ranges::find(plan_.passages, std::optional(letter), &PlanGraph::Link::lock);
            const bool isNeeded = link != plan_.passages.end();
            const std::optional<int> room = roomThatOpens(letter);
            if (held.has(letter)) {
                continue;
            }
            if (room && reached[*room]) {
                report(behindVaultLock, placeOf(plan_.rooms[*room]), {lockText(letter)});
            } else if (isNeeded && room) {
                reportLostKey(letter, *room, reached);
            } else if (isNeeded) {
                report(noKeyInPlan, placeOf(*link) / "lock", {lockText(letter)});
            }
        }
        return plan_.problems.size() == problemsBefore;
    }

    void checkLocksGuard(int start) {
        for (const PlanGraph::Link& link : plan_.passages) {
            if (KeyRing held;
                link.lock && std::ranges::count(explore(start, link.lock, held), false) == 0) {
                report(lockWalkedRound, placeOf(link) / "lock", {lockText(*link.lock)});
            }
        }
    }

    PlanGraph& plan_;
    Path path_;
    /// By room.
    std::vector<KeyRing> keys_;
};

void addPassage(PlanGraph& graph, const std::string& id, const Passage& passage) {
    const Path path{"plans", graph.id, "passages", id};
    const auto placeOf = [&](const char* key, const std::string& room) {
        const auto found = std::ranges::find(graph.rooms, room, &PlanGraph::Room::id);
        if (found == graph.rooms.end()) {
            graph.problems.push_back({unknownRoom, path / key, {room}});
        }
        return static_cast<int>(found - graph.rooms.begin());
    };
    const int from = placeOf("from", passage.from);
    const int to = placeOf("to", passage.to);
    if (std::max(from, to) == std::ssize(graph.rooms)) {
        return;
    }
    if (from == to) {
        graph.problems.push_back({sameRoom, path / "to"});
        return;
    }
    for (const int room : {from, to}) {
        graph.rooms[room].passages.push_back(static_cast<int>(graph.passages.size()));
    }
    graph.passages.push_back({id, from, to, chosenIndex(passage.lock)});
}

int sideForDoorways(std::size_t doorways) {
    return static_cast<int>(3 * doorways + 7) / 4;
}

} // namespace

int PlanGraph::Room::longestSide() const {
    constexpr int usual = 8;
    return design->maxSize > 0 ? std::min(design->maxSize, largestLevelSide)
                               : std::max({usual, std::min(design->minSize, largestLevelSide),
                                           sideForDoorways(passages.size())});
}

int PlanGraph::Room::shortestSide() const {
    return std::min(std::max(design->minSize, sideForDoorways(passages.size())), longestSide());
}

int PlanGraph::leastArea() const {
    int area = 0;
    for (const Room& room : rooms) {
        area += ((room.vault ? room.vault->terrain.width() : room.shortestSide()) + 3) *
                ((room.vault ? room.vault->terrain.height() : room.shortestSide()) + 3);
    }
    return area;
}

RoomLinks neighboursIn(const PlanGraph& plan) {
    RoomLinks links(plan.rooms.size());
    for (const PlanGraph::Link& link : plan.passages) {
        if (std::ranges::count(links[link.from], link.to) == 0) {
            links[link.from].push_back(link.to);
            links[link.to].push_back(link.from);
        }
    }
    return links;
}

RoomLinks triangulated(const PlanGraph& plan, RandomStream& stream) {
    RoomLinks links = neighboursIn(plan);
    const auto count = static_cast<int>(links.size());
    Graph graph(count);
    std::set<std::pair<int, int>> tried;
    for (const PlanGraph::Link& link : plan.passages) {
        if (tried.emplace(std::minmax(link.from, link.to)).second) {
            boost::add_edge(link.from, link.to, static_cast<int>(boost::num_edges(graph)), graph);
        }
    }
    for (std::vector<std::pair<int, int>> pairs(1); !pairs.empty();) {
        pairs.clear();
        for (const std::vector<int>& around : links) {
            for (const int a : around) {
                std::ranges::for_each(around, [&](int b) {
                    if (a < b && tried.emplace(a, b).second) {
                        pairs.emplace_back(a, b);
                    }
                });
            }
        }
        stream.shuffle(pairs);
        for (const auto& [a, b] : pairs) {
            const auto edge =
                boost::add_edge(a, b, static_cast<int>(boost::num_edges(graph)), graph).first;
            if (boost::boyer_myrvold_planarity_test(graph)) {
                links[a].push_back(b);
                links[b].push_back(a);
            } else {
                boost::remove_edge(edge, graph);
            }
        }
    }
    return links;
}

PlanGraph readPlan(const Plan& plan, const std::string& id, const VaultFinder& findVault,
                   const Levers& levers) {
    PlanGraph graph{id, plan.doorChance};
    if (plan.rooms.size() > maxPlanRooms || plan.passages.size() > maxPlanPassages) {
        graph.problems.push_back({planTooLarge,
                                  {"plans", id, "rooms"},
                                  {to_string(maxPlanRooms), to_string(maxPlanPassages)}});
        return graph;
    }
    for (const auto& [roomId, room] : plan.rooms) {
        const auto lever = levers.find(room->object);
        graph.rooms.push_back(
            {roomId, room, findVault(room->vault),
             lever != levers.end() ? std::optional(lever->second) : std::nullopt});
    }
    for (const auto& [passageId, passage] : plan.passages) {
        addPassage(graph, passageId, *passage);
    }
    PlanChecks(graph).run();
    return graph;
}

} // namespace frostline
