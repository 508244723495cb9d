#pragma once

#include "core/replay/recording.h"
#include "core/replay/verification.h"

namespace frostline {

/// How far one step through a run goes. The last two also stop at each new floor.
enum class Stride { Command, Round, Battle };

/// A run that is being played and recorded, and can be rewound and carried into edited rules.
///
/// What was played is kept until the player gives another command, and each seek or edit starts
/// from that. So stepping forward brings it back, and so does undoing an edit that cut it short.
/// The recording starts at the last place where the rules changed; positions count the whole run.
class LiveRun {
public:
    /// `log` gets the opening events.
    static Result<LiveRun> begin(const Start& start, Seed seed, RunLabel label, EventLog& log);
    /// Carries on from `game`, which is at the replay's end.
    LiveRun(Replay replay, Game game);
    /// Copies would share their recordings.
    LiveRun(LiveRun&&) = default;

    const Game& game() const { return game_; }
    const RunLabel& label() const { return label_; }
    /// Those that the run began with.
    const StartOptions& options() const { return options_; }
    /// The latest that were accepted. The game of a run that is over stays on its own.
    const std::shared_ptr<const Ruleset>& rules() const { return rules_; }
    /// Leads to `game`. After a seek or an edit it is brought up to date when first asked for.
    Recording& recording() const;
    /// Why the replay that it carries on from cannot be gone back into.
    const std::optional<Divergence>& divergence() const { return divergence_; }
    /// Tells of the last hundred commands or so, each event with the rules that it happened on.
    void forRecentEvents(const std::function<void(const LoggedEvent&, const Ruleset&)>& tell) const;

    /// Gives the lines that the recording has gained. A command that has to be recorded again,
    /// after a seek or an edit, loses its `milliseconds`.
    std::variant<std::string, Refusal> apply(const Command& command, EventLog& log,
                                             int milliseconds = 0);
    bool mayTakeBack() const;
    void takeBack();

    int position() const { return static_cast<int>(shown_.size()) - 1; }
    /// The last position that a seek can go to.
    int length() const { return static_cast<int>(played().size()) - 1; }
    int positionBefore(Stride stride) const;
    int positionAfter(Stride stride) const;
    /// Where the latest battle opened.
    std::optional<int> lastOpening() const;
    /// What opens that battle on these rules, from the very state that it opened in. There must
    /// have been one.
    Result<Start> retryStart(const std::shared_ptr<const Ruleset>& rules) const;

    // These three give what could not be kept. A failure changes nothing.
    /// To a position from 0 to `length`, on the present rules.
    Result<Problems> seek(int position);
    /// A battle opens again and gets its commands as far as it accepts them; any other state is
    /// carried over. Fails if the rules have an error in something that the run has or can meet.
    Result<Problems> changeRules(const std::shared_ptr<const Ruleset>& rules);
    /// Only in the dungeon.
    Result<Problems> enterFloorAnew();

    /// Whether the player is in the dungeon, on a floor that the present rules would lay out or
    /// fill differently.
    bool isFloorOutdated() const;
    /// The id of the level that was asked for in place of this floor, if one was.
    std::string trialLevel() const;

private:
    /// How the run stood at one position.
    struct Place {
        /// Shared by all the places since the rules last changed.
        std::shared_ptr<Recording> recording;
        /// The one that led here. A run's start has none, nor has a floor that was entered anew.
        std::optional<Command> command;
        /// Every so often, and always where a recording starts.
        std::shared_ptr<const Game> keyframe;
        /// The battle's state in round 0, shared by all its places. Null outside battle.
        std::shared_ptr<const Game> opening;
        /// Those that laid out the floor.
        std::shared_ptr<const Ruleset> floorRules;
        int depth = 0;
        int round = 0;
        bool isOnFirstFloor = true;
        bool isReversible = false;
    };
    using Line = std::vector<Place>;

    /// A line, with the game at its end.
    struct Showing {
        Line line;
        Game game;
        Problems losses;
        /// Why the line ends early.
        std::optional<Problem> cut;
    };

    LiveRun(Game game, RunLabel label, StartOptions options);

    const Line& played() const { return played_.empty() ? shown_ : played_; }
    bool isStop(int position, Stride stride) const;
    Result<Floor> floorOn(const std::shared_ptr<const Ruleset>& rules) const;
    Result<Showing> showing(int position, const std::shared_ptr<const Ruleset>& rules) const;
    Result<Showing> startedAfter(Line earlier, const Place& like, const Result<Start>& start) const;
    void giveAgain(Showing& showing, std::span<const Place> places) const;
    Problems show(Showing showing, int wanted);

    static Place placeAfter(Place before, const Game& game, std::span<const LoggedEvent> events);
    static std::optional<Refusal> extend(Line& line, Game& game, const Command& command,
                                         EventLog& log);
    static Game gameAt(const Line& line, int position);
    static int openingOf(const Line& line, int position);
    static Result<Start> startAt(const Line& line, int position,
                                 const std::shared_ptr<const Ruleset>& rules, Problems& losses);

    Game game_;
    RunLabel label_;
    StartOptions options_;
    std::shared_ptr<const Ruleset> rules_;
    Line shown_;
    /// Empty while it is what is shown. `wanted_` is the position in it that is to be shown.
    Line played_;
    int wanted_ = 0;
    std::optional<Divergence> divergence_;

    /// The last answer of `isFloorOutdated`, which may cost two floors.
    mutable std::tuple<std::shared_ptr<const Ruleset>, std::shared_ptr<const Ruleset>, int>
        compared_;
    mutable bool isFloorOutdated_ = false;
};

} // namespace frostline
