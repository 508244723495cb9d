#include "core/replay/comparison.h"

#include "core/replay/event_json.h"
#include "core/replay/follower.h"
#include "core/run/state_description.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;

bool isCell(const json& value) {
    return value.is_array() && value.size() == 2 && value[0].is_number();
}

/// What the description omits is the default of the type that the other state shows it to have.
json memberOf(const json& object, const std::string& key, const json& other) {
    return object.contains(key) ? object[key] : json(other[key].type());
}

/// A difference that has only its place so far, one key further in.
FieldDifference inside(FieldDifference place, const std::string& key) {
    place.path = place.path / key;
    return place;
}

/// The place, as being of the entity that this part of a state names, unless it is of one already.
FieldDifference ownedBy(const json& part, FieldDifference place) {
    constexpr std::pair<const char*, const char*> tables[] = {
        {"enemy", "enemies"}, {"item", "items"}, {"object", "objects"}, {"hazard", "hazards"}};
    for (const auto& [key, table] : tables) {
        if (place.owner.empty() && part.contains(key)) {
            place.owner = {table, part[key].get<std::string>()};
            place.ownerKeys = place.path.size();
            if (part.contains("cell")) {
                place.ownerCell = Point{part["cell"][0].get<int>(), part["cell"][1].get<int>()};
            }
        }
    }
    return place;
}

void addDifferences(const json& before, const json& after, const FieldDifference& at,
                    std::vector<FieldDifference>& found) {
    if (before == after) {
        return;
    }
    FieldDifference place = ownedBy(before.is_null() ? after : before, at);
    if (before.is_object() && after.is_object() && !before.empty() && !after.empty()) {
        json both = before;
        both.update(after);
        for (const auto& member : both.items()) {
            if (const std::string& key = member.key();
                key != "streams" && !key.ends_with("_stream")) {
                addDifferences(memberOf(before, key, after), memberOf(after, key, before),
                               inside(place, key), found);
            }
        }
    } else if (before.is_array() && after.is_array() && !isCell(before) && !isCell(after)) {
        for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
            addDifferences(index < before.size() ? before[index] : json(),
                           index < after.size() ? after[index] : json(),
                           inside(place, std::to_string(index)), found);
        }
    } else {
        place.before = before.dump();
        place.after = after.dump();
        found.push_back(std::move(place));
    }
}

/// The games may be on different rules.
std::optional<StateDifference> differenceBetween(const Game& before, const Game& after) {
    StateDifference found{before.state().commands};
    addDifferences(describeState(before), describeState(after), {}, found.fields);
    return found.fields.empty() ? std::nullopt : std::optional(std::move(found));
}

/// What comes of a roll has an event of its own.
std::vector<LoggedEvent> outcomesIn(EventLog& log) {
    std::vector<LoggedEvent> events = log.take();
    std::erase_if(events, [](const LoggedEvent& logged) {
        return std::holds_alternative<event::IceRolled>(logged.event);
    });
    return events;
}

/// The events of one position, on one side.
struct Side {
    const Game& game;
    std::vector<LoggedEvent> events;

    std::optional<LoggedEvent> at(std::size_t index) const {
        return index < events.size() ? std::optional(events[index]) : std::nullopt;
    }
    std::string textAt(std::size_t index) const {
        return index < events.size() ? eventJson(events[index], game.rules(), game.state().seed)
                                     : "";
    }
};

std::optional<EventDifference> firstDifference(const Side& recorded, const Side& tried) {
    for (std::size_t index = 0; index < std::max(recorded.events.size(), tried.events.size());
         ++index) {
        if (recorded.textAt(index) != tried.textAt(index)) {
            return EventDifference{recorded.game.state().commands, recorded.at(index),
                                   tried.at(index)};
        }
    }
    return std::nullopt;
}

} // namespace

Result<Comparison> tryOn(const Replay& replay, const std::shared_ptr<const Ruleset>& rules,
                         const PositionWatcher& watch) {
    EventLog recordedLog;
    EventLog triedLog;
    Result<Follower> tried = Follower::begin(replay, rules, triedLog);
    if (!tried) {
        return tried.problem();
    }
    std::optional<StateDifference> state;
    std::optional<EventDifference> events;
    std::optional<Problem> refusal;
    const Result<Verification> verified = verify(replay, recordedLog, [&](const Game& recorded) {
        const int position = recorded.state().commands;
        if (const Result<Command> command = position > 0 ? tried->step(triedLog) : Command();
            !command) {
            refusal = command.problem();
            events = events.value_or(EventDifference{.position = position, .refusal = refusal});
            return false;
        }
        if (!state && stateHash(tried->game()) != replay.hashAt(position)) {
            state = differenceBetween(recorded, tried->game());
        }
        const Side before{recorded, outcomesIn(recordedLog)};
        const Side after{tried->game(), outcomesIn(triedLog)};
        events = events ? events : firstDifference(before, after);
        return !watch || watch(recorded);
    });
    if (!verified) {
        return verified.problem();
    }
    if (const auto& divergence = verified->divergence;
        divergence && (divergence->position == 0 || (!state && !events))) {
        return divergence->problem;
    }
    return Comparison{tried->game(), state, events, refusal};
}

} // namespace frostline
