#include "editor/text/event_text.h"

#include "core/content/tile.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

using Words = std::optional<Message>;

QString asText(const QString& text) {
    return text;
}

QString asText(int number) {
    return QString::number(number);
}

/// Fills in all arguments at once, so that a name with %1 in it stays as it is.
template <class... Arguments>
Message say(Tone tone, const QString& sentence, const Arguments&... arguments) {
    return {sentence.arg(asText(arguments)...), tone};
}

/// Has an overload for each kind of event and no catch-all, so that a new kind needs its words.
class EventText {
    Q_DECLARE_TR_FUNCTIONS(frostline::EventText)

public:
    EventText(const Ruleset& rules, Moment moment, std::span<const EnemyId> foes)
        : rules_(rules), moment_(moment), foes_(foes) {}

    // What the picture says well enough, or what the next event tells.
    Words operator()(const event::Detail&) const { return {}; }
    Words operator()(const event::ConditionRead&) const { return {}; }
    Words operator()(const event::Moved&) const { return {}; }
    Words operator()(const event::Bumped&) const { return {}; }
    Words operator()(const event::GemsSwapped&) const { return {}; }
    Words operator()(const event::GemsFell&) const { return {}; }
    Words operator()(const event::IceRolled&) const { return {}; }

    Words operator()(const event::FloorEntered& entered) const {
        return say(Tone::Heading, tr("Depth %1: %2"), moment_.depth,
                   displayName(rules_.zones[entered.zone]));
    }

    Words operator()(const event::DoorOpened& opened) const {
        if (opened.who.isPlayer() || !opened.who.seen) {
            return {};
        }
        return say(Tone::Quiet, tr("%1 opens a door."), nameOf(opened.who));
    }

    Words operator()(const event::KeyTaken& taken) const {
        return say(Tone::Good, tr("You pick up key %1. It opens every lock %2 on this floor."),
                   letter(keyTile(taken.letter)), letter(lockTile(taken.letter)));
    }

    Words operator()(const event::LockOpened& opened) const {
        return say(Tone::Good,
                   opened.isByLever ? tr("A lock %1 springs open.") : tr("You open lock %1."),
                   letter(lockTile(opened.letter)));
    }

    Words operator()(const event::ObjectFound& found) const {
        return say(Tone::Warning, tr("You notice %1."), displayName(rules_.objects[found.object]));
    }

    Words operator()(const event::ObjectFired& fired) const {
        const ObjectRules& object = rules_.objects[fired.object];
        const bool isUsed = object.design->trigger == ObjectTrigger::Use;
        return about(fired.who, Tone::Plain, isUsed ? tr("You use %1.") : tr("You set off %1."),
                     tr("%2 sets off %1."), displayName(object));
    }

    Words operator()(const event::MonsterSighted& sighted) const {
        return say(Tone::Warning, tr("%1 comes into view."), nameOf(sighted.who));
    }

    Words operator()(const event::FloorRevealed&) const {
        return Message{tr("The whole floor is revealed."), Tone::Good};
    }

    Words operator()(const event::Teleported&) const {
        return Message{tr("You are suddenly somewhere else."), Tone::Warning};
    }

    Words operator()(const event::Cheated& cheat) const {
        return say(Tone::Warning, tr("Cheat: %1."), labelText(cheat.kind));
    }

    Words operator()(const event::ItemDropped& dropped) const {
        return ifSeen(dropped.who, say(Tone::Good, tr("%1 drops %2."), nameOf(dropped.who),
                                       itemName(rules_, dropped.item, dropped.count)));
    }

    Words operator()(const event::ItemTaken& taken) const {
        const ItemKind kind = rules_.items[taken.item.id].kind();
        const QString name = itemName(rules_, taken.item, taken.count);
        if (isEquipment(kind)) {
            return say(Tone::Good,
                       !taken.cell ? tr("You get %1. You can equip it from your pack.")
                                   : tr("You pick up %1. You can equip it from your pack."),
                       name);
        }
        if (!taken.cell) {
            return say(Tone::Good, tr("You get %1."), name);
        }
        return say(Tone::Good,
                   kind == ItemKind::Page
                       ? tr("You pick up %1. You can add it to your deck from your pack.")
                       : tr("You pick up %1."),
                   name);
    }

    Words operator()(const event::ItemUsed& used) const {
        const QString item = itemName(rules_, used.item);
        return used.thrownAt
                   ? say(Tone::Plain, tr("You throw %1 at %2."), item, nameOf(*used.thrownAt))
                   : say(Tone::Plain, sentenceOfUse(rules_.items[used.item.id].kind()), item);
    }

    Words operator()(const event::ItemIdentified& known) const {
        return say(Tone::Good, tr("%1 turns out to be %2."),
                   itemName(rules_, {known.item, known.appearance}),
                   itemName(rules_, {known.item}));
    }

    Words operator()(const event::EquipmentChanged& changed) const {
        return say(Tone::Plain, changed.equipped ? tr("You equip %1.") : tr("You put away %1."),
                   itemName(rules_, {changed.item}));
    }

    Words operator()(const event::PageLearned& learned) const {
        return say(Tone::Good, tr("You add %1 to your deck."),
                   displayName(rules_.pages[learned.page]));
    }

    Words operator()(const event::Fed& fed) const {
        return say(Tone::Good, tr("You gain %1 food (%2 now)."), fed.amount, fed.food);
    }

    Words operator()(const event::HungerChanged& changed) const {
        if (changed.level == HungerLevel::Fed) {
            return Message{tr("You are no longer hungry."), Tone::Good};
        }
        return changed.level == HungerLevel::Hungry
                   ? Message{tr("You are hungry."), Tone::Warning}
                   : Message{tr("You are starving. Eat, or lose HP."), Tone::Bad};
    }

    Words operator()(const event::Starved&) const {
        return Message{tr("Hunger gnaws at you."), Tone::Bad};
    }

    Words operator()(const event::StatusGained& gained) const {
        const StatusRules& status = rules_.statuses[gained.status];
        const QString name = statusName(rules_, {gained.status, gained.turns});
        if (gained.who.isPlayer()) {
            return say(status.design->harmful ? Tone::Bad : Tone::Good, tr("You gain %1."), name);
        }
        return ifSeen(gained.who, say(Tone::Plain, tr("%1 gains %2."), nameOf(gained.who), name));
    }

    Words operator()(const event::StatusActed& acted) const {
        return about(acted.who, Tone::Quiet, tr("%1 acts on you."), tr("%1 acts on %2."),
                     displayName(rules_.statuses[acted.status]));
    }

    Words operator()(const event::StatusEnded& ended) const {
        return about(ended.who, Tone::Plain, tr("Your %1 ends."), tr("%1 ends for %2."),
                     displayName(rules_.statuses[ended.status]));
    }

    Words operator()(const event::TraitFired& fired) const {
        return about(fired.who, Tone::Plain, tr("Your trait %1 is set off."),
                     tr("The trait %1 of %2 is set off."), displayName(*fired.trait));
    }

    Words operator()(const event::Damaged& hit) const {
        if (!hit.who.seen) {
            return {};
        }
        const Tone tone = hit.who.isPlayer() && hit.hpLost > 0 ? Tone::Bad : Tone::Plain;
        const bool isOwnDoing = hit.who.isPlayer() == hit.source.isPlayer();
        if (!isOwnDoing && hit.defended == 0 && hit.blocked == 0) {
            return say(tone,
                       hit.who.isPlayer() ? tr("%1 hits you for %2 (%3 HP left).")
                                          : tr("You hit %1 for %2 (%3 HP left)."),
                       opponentIn(hit), hit.amount, hit.hp);
        }
        QStringList sentences = lossSentences(hit);
        if (!isOwnDoing) {
            sentences.prepend(
                (hit.who.isPlayer() ? tr("%1 hits you for %2.") : tr("You hit %1 for %2."))
                    .arg(opponentIn(hit), asText(hit.amount)));
        }
        return Message{sentences.join(' '), tone};
    }

    Words operator()(const event::Healed& healed) const {
        if (healed.who.isPlayer()) {
            return say(Tone::Good, tr("You heal %1 (%2 HP now)."), healed.amount, healed.hp);
        }
        return ifSeen(healed.who, say(Tone::Plain, tr("%1 heals %2 (%3 HP now)."),
                                      nameOf(healed.who), healed.amount, healed.hp));
    }

    Words operator()(const event::BlockGained& gained) const {
        if (gained.who.isPlayer()) {
            return say(Tone::Plain, tr("You gain %1 block (%2 now)."), gained.amount, gained.block);
        }
        return ifSeen(gained.who, say(Tone::Plain, tr("%1 gains %2 block (%3 now)."),
                                      nameOf(gained.who), gained.amount, gained.block));
    }

    Words operator()(const event::Died& died) const {
        if (died.who.isPlayer()) {
            return Message{tr("You die."), Tone::Bad};
        }
        return ifSeen(died.who, say(Tone::Good, tr("%1 dies."), nameOf(died.who)));
    }

    Words operator()(const event::BattleStarted& started) const {
        QStringList names;
        for (int slot = 0; slot < std::ssize(started.enemies); ++slot) {
            names << foeName(rules_, started.enemies, slot);
        }
        return say(Tone::Heading, tr("Wave %1: a battle opens against %2."), moment_.wave,
                   listOf(names));
    }

    Words operator()(const event::RoundStarted&) const {
        return say(Tone::Heading, tr("Round %1"), moment_.round);
    }

    Words operator()(const event::Omen& omen) const {
        if (omen.intents.empty()) {
            return say(Tone::Quiet, tr("%1 takes seat %2 and intends nothing."), nameOf(omen.who),
                       omen.seat);
        }
        return say(Tone::Quiet, tr("%1 takes seat %2 and intends %3."), nameOf(omen.who), omen.seat,
                   namesIn(rules_.enemies[*omen.who.enemy].intents, omen.intents));
    }

    Words operator()(const event::InkGained& gained) const {
        return say(Tone::Quiet, tr("You gain %1 ink (%2 now)."), gained.amount, gained.ink);
    }

    Words operator()(const event::SwapsGained& gained) const {
        return say(Tone::Good, tr("Your swaps this round go up by %1."), gained.amount);
    }

    Words operator()(const event::PagesDrawn& drawn) const {
        if (drawn.pages.empty()) {
            return {};
        }
        return say(Tone::Quiet, tr("You draw %1."), namesIn(rules_.pages, drawn.pages));
    }

    Words operator()(const event::PagePlayed& played) const {
        const PageRules& page = rules_.pages[played.page];
        if (played.from == played.to && !played.blanked) {
            return say(Tone::Plain, tr("You play %1 for %2 ink; the marker stays on %3."),
                       displayName(page), page.design->cost, played.to);
        }
        return say(Tone::Plain,
                   played.blanked
                       ? tr("You play a blanked %1 for %2 ink; the marker goes from %3 to %4.")
                       : tr("You play %1 for %2 ink; the marker goes from %3 to %4."),
                   displayName(page), page.design->cost, played.from, played.to);
    }

    Words operator()(const event::PageBlanked& blanked) const {
        return say(Tone::Bad, tr("Your page %1 is blanked."),
                   displayName(rules_.pages[blanked.page]));
    }

    Words operator()(const event::SeatCrossed& crossed) const {
        return say(Tone::Quiet, tr("You cross the seat of %1."), nameOf(crossed.who));
    }

    Words operator()(const event::IntentStruck& struck) const {
        return say(Tone::Good, tr("You strike %1 from the row of %2."),
                   nameOf(struck.drawnAs, struck.intent), nameOf(struck.who));
    }

    Words operator()(const event::IntentFired& fired) const {
        return say(Tone::Plain, tr("%1 uses %2."), nameOf(fired.who),
                   nameOf(fired.drawnAs, fired.intent));
    }

    Words operator()(const event::BattleWon&) const {
        return Message{tr("You win the battle."), Tone::Good};
    }

    Words operator()(const event::GemsCleared& cleared) const {
        const int gems = std::popcount(cleared.cells);
        if (cleared.cascade == 0) {
            return say(Tone::Quiet, tr("%1 gems clear by themselves, for no reward."), gems);
        }
        return cleared.cascade == 1
                   ? say(Tone::Plain, tr("You match %1 gems."), gems)
                   : say(Tone::Plain, tr("Cascade %1 clears %2 gems."), cleared.cascade, gems);
    }

    Words operator()(const event::BoardShuffled&) const {
        return Message{tr("The free gems are reshuffled.")};
    }

    Words operator()(const event::IceSpawned& ice) const {
        return ice.layers > 1
                   ? say(Tone::Ice, tr("The ice at %1 thickens to %2 layers."),
                         boardCellName(ice.cell), ice.layers)
                   : say(Tone::Ice, tr("Ice lands on the gem at %1."), boardCellName(ice.cell));
    }

    Words operator()(const event::IceMelted& ice) const {
        return ice.layers > 0 ? say(Tone::Ice, tr("A layer of the ice at %1 melts (%2 left)."),
                                    boardCellName(ice.cell), ice.layers)
                              : say(Tone::Ice, tr("The ice at %1 melts."), boardCellName(ice.cell));
    }

    Words operator()(const event::Became& change) const {
        return ifSeen(change.who,
                      say(Tone::Warning,
                          change.rose ? tr("%1 rises again as %2, with %3 HP.")
                                      : tr("%1 becomes %2, with %3 HP."),
                          displayName(rules_.enemies[change.from]), nameOf(change.who), change.hp));
    }

    Words operator()(const event::Summoned& summons) const {
        return ifSeen(summons.who,
                      summons.by
                          ? say(Tone::Warning, tr("%1 appears, called by %2."), nameOf(summons.who),
                                displayName(rules_.enemies[*summons.by]))
                          : say(Tone::Warning, tr("%1 appears."), nameOf(summons.who)));
    }

    Words operator()(const event::HazardSpawned& spawned) const {
        return say(Tone::Warning, tr("%1 lands on the gem at %2."),
                   displayName(rules_.hazards[spawned.hazard]), boardCellName(spawned.cell));
    }

    Words operator()(const event::HazardCleared& cleared) const {
        const QString name = displayName(rules_.hazards[cleared.hazard]);
        return cleared.layers > 0
                   ? say(Tone::Plain, tr("%1 at %2 loses a layer (%3 left)."), name,
                         boardCellName(cleared.cell), cleared.layers)
                   : say(Tone::Good, tr("%1 at %2 is cleared."), name, boardCellName(cleared.cell));
    }

    Words operator()(const event::HazardExpired& expired) const {
        return say(Tone::Bad, tr("%1 at %2 goes off."), displayName(rules_.hazards[expired.hazard]),
                   boardCellName(expired.cell));
    }

    Words operator()(const event::CounterChanged& changed) const {
        const CounterRules& counter = rules_.counters[changed.counter];
        if (!counter.design->isShown) {
            return {};
        }
        return say(changed.amount > 0 ? Tone::Good : Tone::Plain,
                   changed.amount > 0 ? tr("You gain %1 %2 (%3 now).")
                                      : tr("You spend %1 %2 (%3 left)."),
                   std::abs(changed.amount), displayName(counter), changed.value);
    }

    Words operator()(const event::ChoiceOffered& offered) const {
        if (!offered.offer.choice) {
            return Message{tr("Choose a page to forget."), Tone::Heading};
        }
        QStringList names;
        for (const OptionId option : offered.offer.options) {
            names << optionName(rules_, rules_.option(option).key, option);
        }
        return say(Tone::Heading, tr("%1 offers %2."),
                   displayName(rules_.choices[*offered.offer.choice]), listOf(names));
    }

    /// A page that is forgotten is told by its PageForgotten.
    Words operator()(const event::OptionChosen& chosen) const {
        if (!chosen.key) {
            return Message{tr("You move on.")};
        }
        return chosen.option ? Words(say(Tone::Plain, tr("You take %1."),
                                         optionName(rules_, *chosen.key, chosen.option)))
                             : std::nullopt;
    }

    Words operator()(const event::PageForgotten& forgotten) const {
        return say(Tone::Plain, tr("You forget %1."), displayName(rules_.pages[forgotten.page]));
    }

    Words operator()(const event::RunEnded& ended) const {
        switch (ended.outcome) {
        case Outcome::Victory:
            return Message{tr("You have won."), Tone::Heading};
        case Outcome::Death:
            return deathBy(ended.killer);
        case Outcome::Stalemate:
            return say(Tone::Bad, tr("The battle was still undecided after %1 rounds."),
                       moment_.round);
        case Outcome::Stalled:
        case Outcome::Unfinished:
            break;
        }
        return Message{tr("The run was stopped before its end."), Tone::Warning};
    }

private:
    static QString letter(Tile tile) { return QChar(letterOf(tile)); }

    Message deathBy(const Killer& killer) const {
        if (std::holds_alternative<Starvation>(killer)) {
            return say(Tone::Bad, tr("Starved to death at depth %1."), moment_.depth);
        }
        return killer != Killer()
                   ? say(Tone::Bad, tr("Killed by %1 at depth %2."), killerName(rules_, killer),
                         moment_.depth)
                   : say(Tone::Bad, tr("Killed by your own hand at depth %1."), moment_.depth);
    }

    static Words ifSeen(const Who& who, const Message& message) {
        return who.seen ? Words(message) : std::nullopt;
    }

    /// In both sentences %1 is `thing`; in the one about an enemy, %2 is that enemy.
    Words about(const Who& who, Tone tone, const QString& ofPlayer, const QString& ofEnemy,
                const QString& thing) const {
        return who.isPlayer() ? say(tone, ofPlayer, thing)
                              : ifSeen(who, say(tone, ofEnemy, thing, nameOf(who)));
    }

    template <class Table, class Ids>
    static QString namesIn(const Table& table, const Ids& ids) {
        QStringList names;
        for (const auto id : ids) {
            names << displayName(table[id]);
        }
        return listOf(names);
    }

    static QString listOf(const QStringList& names) {
        return names.join(tr(", ", "between the names of a list"));
    }

    static QString sentenceOfUse(ItemKind kind) {
        switch (kind) {
        case ItemKind::Food:
            return tr("You eat %1.");
        case ItemKind::Potion:
            return tr("You drink %1.");
        case ItemKind::Scroll:
            return tr("You read %1.");
        default:
            return tr("You use %1.");
        }
    }

    /// For an enemy only.
    QString nameOf(const Who& who) const {
        if (who.number < std::ssize(foes_) && foes_[who.number] == who.enemy) {
            return foeName(rules_, foes_, who.number);
        }
        return who.seen ? displayName(rules_.enemies[*who.enemy]) : tr("Something");
    }

    QString nameOf(EnemyId owner, IntentId intent) const {
        return displayName(rules_.enemies[owner].intents[intent]);
    }

    QString opponentIn(const event::Damaged& hit) const {
        return nameOf(hit.who.isPlayer() ? hit.source : hit.who);
    }

    QStringList lossSentences(const event::Damaged& hit) const {
        QStringList sentences;
        if (hit.defended > 0) {
            sentences << tr("Defence stops %1.").arg(hit.defended);
        }
        if (hit.blocked > 0) {
            sentences << tr("Block absorbs %1.").arg(hit.blocked);
        }
        const QString lost = asText(hit.hpLost);
        sentences
            << (hit.who.isPlayer()
                    ? tr("You lose %1 HP (%2 left).").arg(lost, asText(hit.hp))
                    : tr("%1 loses %2 HP (%3 left).").arg(nameOf(hit.who), lost, asText(hit.hp)));
        return sentences;
    }

    const Ruleset& rules_;
    Moment moment_;
    std::span<const EnemyId> foes_;
};

} // namespace

std::optional<Message> messageOf(const LoggedEvent& event, const Ruleset& rules,
                                 std::span<const EnemyId> foes) {
    return std::visit(EventText(rules, event.moment, foes), event.event);
}

QString boardCellName(Point cell) {
    return EventText::tr("row %1, column %2").arg(cell.y + 1).arg(cell.x + 1);
}

QString foeName(const Ruleset& rules, std::span<const EnemyId> foes, int slot) {
    const QString name = displayName(rules.enemies[foes[slot]]);
    const auto twinsBefore = static_cast<int>(std::ranges::count(foes.first(slot), foes[slot]));
    return std::ranges::count(foes, foes[slot]) > 1 ? name + ' ' + QChar('A' + twinsBefore) : name;
}

} // namespace frostline
