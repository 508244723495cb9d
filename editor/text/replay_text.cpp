#include "editor/text/replay_text.h"

#include "core/replay/event_json.h"
#include "editor/text/career_text.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct ReplayText {
    Q_DECLARE_TR_FUNCTIONS(frostline::ReplayText)
};

QString coordinates(Point cell) {
    return ReplayText::tr("%1, %2", "a cell's x and y").arg(cell.x).arg(cell.y);
}

class CommandText {
    Q_DECLARE_TR_FUNCTIONS(frostline::CommandText)

public:
    explicit CommandText(const Ruleset& rules) : rules_(rules) {}

    QString operator()(Move move) const {
        const std::array sentences = {
            tr("Go north."),      tr("Go east."),       tr("Go south."),      tr("Go west."),
            tr("Go north-east."), tr("Go south-east."), tr("Go south-west."), tr("Go north-west.")};
        return sentences[static_cast<std::size_t>(move.direction)];
    }
    QString operator()(Wait) const { return tr("Wait."); }
    QString operator()(Descend) const { return tr("Take the stairs."); }
    QString operator()(UseObject) const { return tr("Use the object here."); }
    QString operator()(EndRound) const { return tr("End the round."); }

    QString operator()(const Swap& swap) const {
        return tr("Swap the gems at %1 and %2.")
            .arg(boardCellName(swap.first), boardCellName(swap.second));
    }
    QString operator()(const PlayPage& play) const {
        return tr("Play %1.").arg(displayName(rules_.pages[play.card.page]));
    }
    QString operator()(const UseItem& use) const { return tr("Use %1.").arg(nameOf(use.item)); }

    QString operator()(const Choose& choose) const {
        return choose.option ? tr("Choose %1.").arg(optionName(rules_, *choose.option))
                             : tr("Choose nothing.");
    }

    QString operator()(const Cheat& cheat) const {
        if (cheat.kind == CheatKind::GoToDepth) {
            return tr("Cheat: go to depth %1.").arg(cheat.depth);
        }
        return cheat.kind == CheatKind::Spawn ? tr("Cheat: spawn %1.").arg(nameOf(cheat.what))
                                              : tr("Cheat: %1.").arg(labelText(cheat.kind));
    }

private:
    QString nameOf(ItemId item) const { return displayName(rules_.items[item]); }
    QString nameOf(EnemyId enemy) const { return displayName(rules_.enemies[enemy]); }
    QString nameOf(EncounterId group) const { return displayName(rules_.encounters[group]); }

    template <class... Ids>
    QString nameOf(const std::variant<Ids...>& id) const {
        return std::visit([this](const auto& one) { return this->nameOf(one); }, id);
    }

    const Ruleset& rules_;
};

/// Words for the events that the message log leaves out.
class DetailText {
    Q_DECLARE_TR_FUNCTIONS(frostline::DetailText)

public:
    explicit DetailText(const Ruleset& rules) : rules_(rules) {}

    QString operator()(const event::Moved& moved) const {
        const QString cell = coordinates(moved.who.cell);
        return moved.who.isPlayer() ? tr("You step to %1.").arg(cell)
                                    : tr("%1 steps to %2.").arg(nameOf(moved.who), cell);
    }
    QString operator()(const event::Bumped& bump) const {
        return bump.attacker.isPlayer() ? tr("You bump %1.").arg(nameOf(bump.defender))
                                        : tr("%1 bumps you.").arg(nameOf(bump.attacker));
    }
    QString operator()(const event::DoorOpened&) const { return tr("You open a door."); }
    QString operator()(const event::PagesDrawn&) const { return tr("You draw nothing."); }
    QString operator()(const event::GemsSwapped& swap) const {
        return tr("The gems at %1 and %2 change places.")
            .arg(boardCellName(swap.first), boardCellName(swap.second));
    }
    QString operator()(const event::GemsFell& fell) const {
        return tr("%1 gems fall.").arg(fell.falls.size());
    }
    QString operator()(const event::IceRolled& rolled) const {
        return (rolled.spawned ? tr("Ice forms (%1% chance).") : tr("No ice forms (%1% chance)."))
            .arg(rolled.chance.toDouble() * 100);
    }
    QString operator()(const auto&) const { return {}; }

private:
    QString nameOf(const Who& who) const { return displayName(rules_.enemies[*who.enemy]); }

    const Ruleset& rules_;
};

template <class Kind>
void markSeen(Kind& event) {
    if constexpr (requires { event.who; }) {
        event.who.seen = true;
    }
    if constexpr (requires { event.source; }) {
        event.source.seen = true;
    }
}

} // namespace

QString commandText(const Command& command, const Ruleset& rules) {
    return std::visit(CommandText(rules), command);
}

LoggedEvent asIfSeen(LoggedEvent logged) {
    std::visit([](auto& event) { markSeen(event); }, logged.event);
    return logged;
}

Message fullMessageOf(const LoggedEvent& logged, const Ruleset& rules) {
    if (std::optional<Message> message = messageOf(asIfSeen(logged), rules)) {
        return *std::move(message);
    }
    return {std::visit(DetailText(rules), logged.event), Tone::Quiet};
}

QStringList differenceText(const EventDifference& difference, const Replay& replay,
                           const Ruleset& triedRules) {
    const Ruleset& recordedRules = replay.start.rules();
    if (difference.refusal) {
        const Command& command = replay.commands[difference.position - 1].command;
        return {ReplayText::tr("Recorded: %1").arg(commandText(command, recordedRules)),
                ReplayText::tr("Now: %1").arg(problemMessage(*difference.refusal))};
    }
    const auto inWords = [](const std::optional<LoggedEvent>& logged, const Ruleset& rules) {
        return logged ? fullMessageOf(*logged, rules).text
                      : ReplayText::tr("Nothing more happens.");
    };
    QString recorded = inWords(difference.recorded, recordedRules);
    QString tried = inWords(difference.tried, triedRules);
    // They differ in something that the sentence leaves out.
    if (recorded == tried && difference.recorded && difference.tried) {
        recorded += ' ' + toQt(eventJson(*difference.recorded, recordedRules, replay.seed));
        tried += ' ' + toQt(eventJson(*difference.tried, triedRules, replay.seed));
    }
    return {ReplayText::tr("Recorded: %1").arg(recorded), ReplayText::tr("Now: %1").arg(tried)};
}

QString triedEndText(const Game& tried, const Replay& replay) {
    const GameState& state = tried.state();
    if (state.isOver()) {
        return ReplayText::tr("It now ends at command %1: %2")
            .arg(state.commands)
            .arg(causeOfEnd(tried));
    }
    return ReplayText::tr("After %1 of the %2 commands you are alive, with %3 HP.")
        .arg(state.commands)
        .arg(replay.length())
        .arg(state.hero.actor.hp);
}

} // namespace frostline
