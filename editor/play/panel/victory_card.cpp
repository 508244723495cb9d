#include "editor/play/panel/victory_card.h"

#include "core/run/items.h"
#include "editor/play/theme.h"
#include "editor/text/item_text.h"
#include "widgets/layouts.h"
#include "widgets/looks.h"

#include <QFormLayout>
#include <QLabel>

namespace frostline {

VictoryCard::VictoryCard() : summary_(plainLabel("quiet")), drops_(new QFormLayout) {
    setObjectName("victory");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    drops_->setFormAlignment(Qt::AlignHCenter);
    layOutColumn(this,
                 {{plainLabel("title", tr("Battle won")), 0, Qt::AlignHCenter},
                  {summary_, 0, Qt::AlignHCenter},
                  drops_},
                 {QMargins(24, 10, 24, 12), 4});
    hide();
}

void VictoryCard::follow(const LoggedEvent& logged, const Game& shown) {
    const auto* dropped = std::get_if<event::ItemDropped>(&logged.event);
    if (std::holds_alternative<event::BattleStarted>(logged.event)) {
        putAway();
    } else if (std::holds_alternative<event::BattleWon>(logged.event)) {
        isDue_ = true;
        summary_->setText(tr("In round %1, with %2 HP left.")
                              .arg(logged.moment.round)
                              .arg(shown.state().hero.actor.hp));
    } else if (dropped != nullptr && (isDue_ || logged.moment.wave > 0)) {
        const int side = 2 * summary_->fontMetrics().height();
        auto* picture = new QLabel;
        picture->setPixmap(pixmapOf(itemLook(shown.rules(), dropped->item), side));
        QLabel* name = plainLabel(
            "unlocked",
            tr("Dropped: %1")
                .arg(itemName(shown.rules(), dropped->item, dropped->count).simplified()));
        name->setMinimumHeight(side);
        drops_->addRow(picture, name);
    }
}

void VictoryCard::showState(const GameState& state) {
    setVisible(isDue_ && !state.battle && !state.offer && !state.isOver());
}

void VictoryCard::putAway() {
    hide();
    isDue_ = false;
    while (drops_->rowCount() > 0) {
        drops_->removeRow(0);
    }
}

} // namespace frostline
