#include "core/replay/comparison.h"

#include "core/replay/event_json.h"
#include "core/replay/follower.h"
#include "core/run/state_description.h"

#include <nlohmann/json.hpp>

#include <set>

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

void addDifferences(const json& before, const json& after, const Path& path,
                    std::vector<FieldDifference>& found) {
    if (before == after) {
        return;
    }
    if (before.is_object() && after.is_object() && !before.empty() && !after.empty()) {
        std::set<std::string> keys;
        for (const json* side : {&before, &after}) {
            for (const auto& member : side->items()) {
                keys.insert(member.key());
            }
        }
        for (const std::string& key : keys) {
            addDifferences(memberOf(before, key, after), memberOf(after, key, before), path / key,
                           found);
        }
    } else if (before.is_array() && after.is_array() && !isCell(before) && !isCell(after)) {
        for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
            addDifferences(index < before.size() ? before[index] : json(),
                           index < after.size() ? after[index] : json(),
                           path / std::to_string(index), found);
        }
    } else {
        found.push_back({path, before.dump(), after.dump()});
    }
}

/// The games may be on different rules.
std::vector<FieldDifference> differencesBetween(const Game& before, const Game& after) {
    std::vector<FieldDifference> found;
    addDifferences(describeState(before), describeState(after), {}, found);
    return found;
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
    const Result<Verification> verified = verify(replay, recordedLog, [&](const Game& recorded) {
        const int position = recorded.state().commands;
        if (const Result<Command> command = position > 0 ? tried->step(triedLog) : Command();
            !command) {
            events = events.value_or(
                EventDifference{.position = position, .refusal = command.problem()});
            return false;
        }
        if (!state && stateHash(tried->game()) != replay.hashAt(position)) {
            state = {position, differencesBetween(recorded, tried->game())};
        }
        const Side before{recorded, recordedLog.take()};
        const Side after{tried->game(), triedLog.take()};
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
    return Comparison{tried->game(), state, events};
}

} // namespace frostline
