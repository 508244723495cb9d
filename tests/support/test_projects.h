#pragma once

#include "core/run/game.h"

namespace frostline::test {

using Assignments = std::vector<std::string>;

/// The minimal project with `--set` assignments applied. A bad one aborts the test program.
Project minimalProject(const Assignments& assignments = {});
std::shared_ptr<const Ruleset> minimalRules(const Assignments& assignments = {});

/// A game with the events of its start and of every command since.
struct Session {
    Session(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed,
            const StartOptions& options = {});

    std::optional<Refusal> apply(const Command& command) { return game.apply(command, log); }
    const GameState& state() const { return game.state(); }
    const Battle& battle() const { return *game.state().battle; }

    /// Takes all events so far, and returns those of one kind.
    template <class Kind>
    std::vector<Kind> take() {
        return eventsOf<Kind>(log.take());
    }

    template <class Kind>
    static std::vector<Kind> eventsOf(const std::vector<LoggedEvent>& events) {
        std::vector<Kind> found;
        for (const LoggedEvent& logged : events) {
            if (const auto* event = std::get_if<Kind>(&logged.event)) {
                found.push_back(*event);
            }
        }
        return found;
    }

    EventLog log;
    Game game;
};

/// A single fight against the minimal project's wisp, with the assignments applied.
Session wispFight(const Assignments& assignments = {}, std::uint64_t seed = 1, int wave = 1);

/// For the minimal project: the wisp sits on 7 and its row is this one Intent, and the deck is one
/// free page with these effects that does not move the marker.
Assignments duel(const std::string& page, const std::string& intent);

Project sampleProject();
/// The sample as release 1 had it, which never changes.
Project firstSample(const Assignments& assignments = {});
/// For release 1's sample: constants, counters, forms, summons, hazards, choices and
/// named tables, all of which a run meets from its first floor on.
Assignments inventions();
/// Likewise: objects, a vault that varies, a plan and a requirement.
Assignments floorInventions();
/// An assignment that gives the owner, such as `enemies.wisp`, a trait with this id and trigger.
std::string traitOn(const std::string& owner, const std::string& trigger,
                    const std::string& effects, bool once = false);
Project withAssignments(Project project, const Assignments& assignments);

/// The first list followed by the second.
Assignments operator+(Assignments first, const Assignments& second);

} // namespace frostline::test
