#include "editor/screens/replays/loaded_replay.h"

#include "editor/text/core_text.h"
#include "editor/text/replay_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

template <class... Kinds>
bool isOneOf(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

EntryKind kindOf(const LoggedEvent& logged) {
    using namespace event;
    const Event& what = logged.event;
    if (isOneOf<Moved, Bumped, DoorOpened, GemsSwapped, GemsFell>(what)) {
        return EntryKind::Detail;
    }
    if (isOneOf<Damaged, Healed, BlockGained, Died, Starved, RunEnded>(what)) {
        return EntryKind::Health;
    }
    if (isOneOf<StatusGained, StatusActed, StatusEnded, TraitFired>(what)) {
        return EntryKind::Status;
    }
    if (isOneOf<ItemDropped, ItemTaken, ItemUsed, ItemIdentified, EquipmentChanged, PageLearned,
                Fed, HungerChanged>(what)) {
        return EntryKind::Item;
    }
    if (isOneOf<GemsCleared, BoardShuffled>(what)) {
        return EntryKind::Board;
    }
    if (isOneOf<IceRolled, IceSpawned, IceMelted>(what)) {
        return EntryKind::Ice;
    }
    return logged.moment.wave > 0 ? EntryKind::Battle : EntryKind::Dungeon;
}

} // namespace

Result<LoadedReplay::Pointer> LoadedReplay::load(Replay replay, const PositionWatcher& watch) {
    Vitals vitals;
    Result<Playback> playback = Playback::load(std::move(replay), [&](const Game& game) {
        const GameState& state = game.state();
        vitals.hp.push_back(state.hero.actor.hp);
        vitals.food.push_back(state.food);
        vitals.icedCells.push_back(state.hero.board.ice().cellCount());
        return watch(game);
    });
    if (!playback) {
        return playback.problem();
    }
    return std::make_shared<const LoadedReplay>(*std::move(playback), std::move(vitals));
}

LoadedReplay::LoadedReplay(Playback playback, Vitals vitals)
    : playback_(std::move(playback)), vitals_(std::move(vitals)) {
    const Replay& replay = playback_.replay();
    const Ruleset& rules = playback_.rules();
    auto note = replay.notes.begin();
    for (int position = 0; position <= playback_.length(); ++position) {
        if (position > 0) {
            const Command& command = replay.commands[position - 1].command;
            entries_.push_back({position, EntryKind::Command, {commandText(command, rules)}});
        }
        for (const LoggedEvent& logged : playback_.eventsAt(position)) {
            entries_.push_back({position, kindOf(logged), fullMessageOf(logged, rules), &logged});
        }
        for (; note != replay.notes.end() && note->position <= position; ++note) {
            entries_.push_back({position, EntryKind::Note, {summaryOf(*note), Tone::Warning}});
        }
    }
}

QString summaryOf(const ReplayNote& note) {
    constexpr int longest = 200;
    const QString text = toQt(note.text).simplified();
    if (text.isEmpty()) {
        return QCoreApplication::translate("frostline::LoadedReplay", "A note without words");
    }
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace frostline
