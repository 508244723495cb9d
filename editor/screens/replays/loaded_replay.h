#pragma once

#include "core/replay/playback.h"
#include "editor/text/event_text.h"

namespace frostline {

/// What the event list can be narrowed to.
enum class EntryKind { Command, Note, Dungeon, Battle, Health, Status, Item, Board, Ice, Detail };

/// A line of the event list: a command, an event or a note.
struct ReplayEntry {
    int position = 0;
    EntryKind kind = EntryKind::Command;
    Message message;
    /// Null for a command or a note. It belongs to the playback.
    const LoggedEvent* event = nullptr;
};

/// By position.
struct Vitals {
    std::vector<int> hp;
    std::vector<int> food;
    std::vector<int> icedCells;
};

/// A replay with all that the viewer needs of it that takes time to work out.
class LoadedReplay {
public:
    using Pointer = std::shared_ptr<const LoadedReplay>;

    /// Safe on any thread.
    static Result<Pointer> load(Replay replay, const PositionWatcher& watch);

    LoadedReplay(Playback playback, Vitals vitals);
    Q_DISABLE_COPY_MOVE(LoadedReplay)
    ~LoadedReplay() = default;

    const Playback& playback() const { return playback_; }
    /// In order of position.
    const std::vector<ReplayEntry>& entries() const { return entries_; }

    const Vitals& vitals() const { return vitals_; }

private:
    Playback playback_;
    Vitals vitals_;
    std::vector<ReplayEntry> entries_;
};

/// The start of a note on one line, for lists and tool tips.
QString summaryOf(const ReplayNote& note);

} // namespace frostline
