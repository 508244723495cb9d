#include "editor/text/career_text.h"

#include "editor/text/core_text.h"
#include "editor/text/event_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace frostline {
namespace {

struct CareerText {
    Q_DECLARE_TR_FUNCTIONS(CareerText)
};

template <class Entry>
QStringList giftsIn(const Table<int>& counts, const Table<Entry>& entries) {
    QStringList gifts;
    for (const auto& [id, count] : counts) {
        if (const auto entry = entries.find(id); entry && *count > 0) {
            const QString name = displayName(*entry, id);
            gifts << (*count == 1 ? name
                                  : CareerText::tr("%1 × %2").arg(name, QString::number(*count)));
        }
    }
    return gifts;
}

} // namespace

QString causeOfEnd(const Game& game) {
    const GameState& state = game.state();
    if (state.outcome == Outcome::Victory) {
        return state.floor
                   ? CareerText::tr("You took the last stairs, at depth %1.").arg(state.depth)
                   : CareerText::tr("You won the fight.");
    }
    const Moment moment{.depth = state.depth, .round = state.battle ? state.battle->round : 0};
    return messageOf({moment, event::RunEnded{state.outcome, state.hero.killer}}, game.rules())
        ->text;
}

QString unlockGifts(const Project& project, const Unlock& unlock) {
    return (giftsIn(unlock.deck, project.pages) + giftsIn(unlock.items, project.items)).join(", ");
}

QString unlockGoal(const Unlock& unlock) {
    const int count = unlock.atLeast;
    switch (unlock.earnedBy) {
    case Milestone::Depth:
        return CareerText::tr("Reach depth %1").arg(count);
    case Milestone::Score:
        return CareerText::tr("Score %1 in one run").arg(count);
    case Milestone::BattlesWon:
        return count == 1 ? CareerText::tr("Win a battle")
                          : CareerText::tr("Win %1 battles").arg(count);
    case Milestone::Runs:
        return count == 1 ? CareerText::tr("Finish a run")
                          : CareerText::tr("Finish %1 runs").arg(count);
    case Milestone::Victories:
        break;
    }
    return count == 1 ? CareerText::tr("Win a run") : CareerText::tr("Win %1 runs").arg(count);
}

} // namespace frostline
