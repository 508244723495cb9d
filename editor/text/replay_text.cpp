#include "editor/text/replay_text.h"

#include "core/replay/event_json.h"
#include "editor/text/career_text.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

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

/// A key of the state's description. The rarer ones stand as they are, and lists count from 1.
QString stateKeyName(const std::string& key) {
    const std::map<std::string, QString> names = {
        {"hp", ReplayText::tr("HP")},
        {"max_hp", ReplayText::tr("Maximum HP")},
        {"attack", ReplayText::tr("Attack")},
        {"defence", ReplayText::tr("Defence")},
        {"speed", ReplayText::tr("Speed")},
        {"block", ReplayText::tr("Block")},
        {"statuses", ReplayText::tr("Statuses")},
        {"cell", ReplayText::tr("Cell")},
        {"seat", ReplayText::tr("Seat")},
        {"row", ReplayText::tr("Intents")},
        {"player", ReplayText::tr("Player")},
        {"floor", ReplayText::tr("Floor", "of the dungeon")},
        {"battle", ReplayText::tr("Battle")},
        {"board", ReplayText::tr("Board")},
        {"ink", ReplayText::tr("Ink")},
        {"food", ReplayText::tr("Food")},
        {"deck", ReplayText::tr("Deck")},
        {"ice", ReplayText::tr("Ice")}};
    bool isIndex = false;
    const int index = toQt(key).toInt(&isIndex);
    return isIndex               ? QString::number(index + 1)
           : names.contains(key) ? names.at(key)
                                 : toQt(key).replace('_', ' ');
}

QString stateValueText(const nlohmann::json& value) {
    return value.is_null()     ? ReplayText::tr("absent")
           : value.is_object() ? ReplayText::tr("present")
                               : toQt(value.is_string() ? value.get<std::string>() : value.dump());
}

/// The members that the first event has otherwise than the second: "(HP: 23)".
QString particularsOf(const std::string& event, const std::string& other) {
    const auto own = nlohmann::json::parse(event);
    const auto others = nlohmann::json::parse(other);
    QStringList parts;
    for (const auto& member : own.items()) {
        if (member.value() != others.value(member.key(), nlohmann::json())) {
            parts << stateKeyName(member.key()) + ": " + stateValueText(member.value());
        }
    }
    return " (" + parts.join(", ") + ')';
}

QString findingText(const ExpectationCheck::Finding& finding) {
    if (finding.fault) {
        return problemMessage(*finding.fault);
    }
    return finding.position ? ReplayText::tr("It holds after %1 commands.").arg(*finding.position)
           : finding.standing == ExpectationCheck::Standing::Undecided
               ? ReplayText::tr("It has not held as far as the run still goes.")
               : ReplayText::tr("It does not come to hold.");
}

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
    const auto inWords = [](const std::optional<LoggedEvent>& logged, const Ruleset& rules) {
        return logged ? fullMessageOf(*logged, rules).text
                      : ReplayText::tr("Nothing more happens.");
    };
    QString recorded = inWords(difference.recorded, recordedRules);
    QString tried = inWords(difference.tried, triedRules);
    // They differ in something that the sentence leaves out.
    if (recorded == tried && difference.recorded && difference.tried) {
        const std::string before = eventJson(*difference.recorded, recordedRules, replay.seed);
        const std::string after = eventJson(*difference.tried, triedRules, replay.seed);
        recorded += particularsOf(before, after);
        tried += particularsOf(after, before);
    }
    return {ReplayText::tr("Recorded: %1").arg(recorded), ReplayText::tr("Now: %1").arg(tried)};
}

FieldText fieldText(const FieldDifference& difference, const Project& project) {
    QStringList parts;
    if (!difference.owner.empty()) {
        const QString name = entryName(project, difference.owner);
        parts << (difference.ownerCell
                      ? ReplayText::tr("%1 at %2").arg(name, coordinates(*difference.ownerCell))
                      : name);
    }
    for (std::size_t index = difference.ownerKeys; index < difference.path.size(); ++index) {
        if (difference.path[index] != "actor") {
            parts << stateKeyName(difference.path[index]);
        }
    }
    return {parts.join(" › "), stateValueText(nlohmann::json::parse(difference.before)),
            stateValueText(nlohmann::json::parse(difference.after))};
}

QString refusalText(const Replay& replay, const Game& tried, const Problem& refusal) {
    const GameState& state = tried.state();
    QStringList sentences{
        ReplayText::tr("After %1 commands the next, “%2”, is refused: %3")
            .arg(QString::number(state.commands),
                 commandText(replay.commands[state.commands].command, replay.start.rules()),
                 problemMessage(refusal))};
    if (state.isOver()) {
        sentences << causeOfEnd(tried);
    } else if (state.battle) {
        for (const Foe& foe : state.battle->foes) {
            if (foe.actor.isAlive()) {
                sentences << ReplayText::tr("%1 still has %2 HP.")
                                 .arg(displayName(tried.rules().enemies[foe.enemy]),
                                      QString::number(foe.actor.hp));
            }
        }
    }
    return sentences.join(' ');
}

QString expectationText(const ReplayExpectation& expectation) {
    return labelText(expectation.demand) + ": " + toQt(expectation.condition).simplified();
}

QStringList expectationLines(const Replay& replay, const ExpectationCheck& check, bool onlyUnmet) {
    using enum ExpectationCheck::Standing;
    QStringList lines;
    bool isOpen = false;
    for (std::size_t index = 0; index < check.findings.size(); ++index) {
        const ExpectationCheck::Finding& finding = check.findings[index];
        isOpen = isOpen || finding.standing == Undecided;
        const QString form = finding.standing == Met      ? ReplayText::tr("Met, “%1”. %2")
                             : finding.standing == Broken ? ReplayText::tr("Broken, “%1”. %2")
                                                          : ReplayText::tr("Undecided, “%1”. %2");
        if (!onlyUnmet || finding.standing != Met) {
            lines << form.arg(expectationText(replay.expectations[index]), findingText(finding));
        }
    }
    return isOpen ? lines << refusalText(replay, check.game, *check.refusal) : lines;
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
