#include "editor/play/battle/move_words.h"

#include "editor/text/core_text.h"
#include "editor/text/event_text.h"
#include "editor/text/item_text.h"

#include <numeric>

namespace frostline {
namespace {

/// Gathers phrases from events, in the order in which each first applies.
class Outcomes {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    Outcomes(const Ruleset& rules, const Battle& battle) : rules_(rules), foes_(battle.enemies()) {}

    void operator()(const event::Damaged& hit) {
        add(hit.who.isPlayer() ? tr("you lose %1 HP") : tr("%1 damage to %2"), hit.hpLost,
            nameOf(hit.who));
    }
    void operator()(const event::Died& died) {
        note(died.who.isPlayer() ? tr("you die") : tr("kills %1").arg(nameOf(died.who)));
    }
    void operator()(const event::Healed& healed) {
        add(healed.who.isPlayer() ? tr("+%1 HP") : tr("+%1 HP for %2"), healed.amount,
            nameOf(healed.who));
    }
    void operator()(const event::BlockGained& gained) {
        add(gained.who.isPlayer() ? tr("+%1 block") : tr("+%1 block for %2"), gained.amount,
            nameOf(gained.who));
    }
    void operator()(const event::StatusGained& gained) {
        const QString status = statusName(rules_, {gained.status, gained.turns});
        note(gained.who.isPlayer() ? tr("%1 on you").arg(status)
                                   : tr("%1 on %2").arg(status, nameOf(gained.who)));
    }
    void operator()(const event::StatusEnded& ended) {
        note(tr("ends %1").arg(displayName(rules_.statuses[ended.status])));
    }
    void operator()(const event::InkGained& gained) { add(tr("+%1 ink"), gained.amount); }
    void operator()(const event::SwapsGained& gained) { add(tr("swaps +%1"), gained.amount); }
    void operator()(const event::PagesDrawn& drawn) {
        add(tr("draw %1"), static_cast<int>(drawn.pages.size()));
    }
    void operator()(const event::PageBlanked&) { add(tr("blanks %1"), 1); }
    void operator()(const event::IceMelted&) { add(tr("melts %1"), 1); }
    void operator()(const event::IceSpawned&) { add(tr("freezes %1"), 1); }
    void operator()(const event::HazardCleared& cleared) {
        note((cleared.layers == 0 ? tr("clears %1") : tr("wears down %1"))
                 .arg(displayName(rules_.hazards[cleared.hazard])));
    }
    void operator()(const event::CounterChanged& changed) {
        add(changed.amount < 0 ? tr("−%1 %2") : tr("+%1 %2"), std::abs(changed.amount),
            displayName(rules_.counters[changed.counter]));
    }
    void operator()(const event::Became& change) {
        note(tr("%1 becomes %2")
                 .arg(displayName(rules_.enemies[change.from]),
                      displayName(rules_.enemies[*change.who.enemy])));
        foes_[change.who.number] = *change.who.enemy;
    }
    void operator()(const event::Summoned& summoned) {
        foes_.resize(std::max<std::size_t>(foes_.size(), summoned.who.number + 1));
        foes_[summoned.who.number] = *summoned.who.enemy;
        note(tr("%1 joins").arg(nameOf(summoned.who)));
    }
    void operator()(const event::BattleWon&) { note(tr("wins the battle")); }
    void operator()(const auto&) {}

    QStringList phrases() const {
        QStringList all;
        for (const auto& [pattern, name, amount] : phrases_) {
            const QString number = QString::number(amount.value_or(0));
            all << (!amount                  ? pattern
                    : pattern.contains("%2") ? pattern.arg(number, name)
                                             : pattern.arg(number));
        }
        return all;
    }

private:
    struct Phrase {
        QString pattern;
        QString name;
        /// Absent if the pattern is the whole phrase.
        std::optional<int> amount;
    };

    QString nameOf(const Who& who) const {
        return who.isPlayer() ? QString() : foeName(rules_, foes_, who.number);
    }

    void note(const QString& words) { phrases_.push_back({words}); }

    void add(const QString& pattern, int amount, const QString& name = {}) {
        const auto same = std::ranges::find_if(phrases_, [&](const Phrase& phrase) {
            return phrase.amount && phrase.pattern == pattern && phrase.name == name;
        });
        if (same != phrases_.end()) {
            *same->amount += amount;
        } else {
            phrases_.push_back({pattern, name, amount});
        }
    }

    const Ruleset& rules_;
    std::vector<EnemyId> foes_;
    std::vector<Phrase> phrases_;
};

} // namespace

QStringList MoveWords::outcomeOf(std::span<const LoggedEvent> events) const {
    Outcomes outcomes(rules_, battle_);
    for (const LoggedEvent& logged : events) {
        std::visit(outcomes, logged.event);
    }
    return outcomes.phrases();
}

QString MoveWords::ofPage(const QString& name, const PagePreview& preview) const {
    QStringList phrases = outcomeOf(preview.events);
    const int struck = std::accumulate(preview.struck.begin(), preview.struck.end(), 0);
    if (struck > 0) {
        phrases.prepend(struck == 1 ? tr("strikes 1 Intent")
                                    : tr("strikes %1 Intents").arg(struck));
    } else if (phrases.isEmpty()) {
        phrases << tr("strikes nothing");
    }
    return tr("%1 lands on %2: %3.")
        .arg(name, QString::number(preview.landing), phrases.join(tr(", ")));
}

QString MoveWords::ofSwaps(Point cell, std::optional<int> target) const {
    const std::array arrows = {u'↑', u'→', u'↓', u'←'};
    QStringList sentences;
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        const Swap swap{cell, cell + straightDirections[index], target};
        if (!refusalOf(swap, battle_, hero_.board)) {
            const QStringList phrases = outcomeOf(previewSwap(rules_, hero_, battle_, swap));
            sentences << tr("Swap %1: %2.")
                             .arg(QChar(arrows[index]),
                                  phrases.isEmpty() ? tr("no ink") : phrases.join(tr(", ")));
        }
    }
    return sentences.join(' ');
}

QString MoveWords::ofInkLostToIce() const {
    const int iced = hero_.board.ice().cellCount();
    const int with = inkEachRound(rules_, hero_, battle_, iced);
    const int without = inkEachRound(rules_, hero_, battle_, 0);
    return with < without ? tr("Ice on %1 of your gems cuts each round's ink from %2 to %3.")
                                .arg(iced)
                                .arg(without)
                                .arg(with)
                          : QString();
}

} // namespace frostline
