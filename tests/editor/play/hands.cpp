#include "tests/editor/play/hands.h"

#include "editor/play/battle/battle_stage.h"
#include "tests/editor/play/battle/battle_places.h"

#include <QGraphicsView>
#include <QTest>

namespace frostline::test {

QGraphicsView& Hands::stageView() const {
    return *view_.findChild<QGraphicsView*>();
}

void Hands::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(view_.focusWidget(), key, modifiers);
}

void Hands::clickScene(QPointF position) const {
    QTest::mouseClick(stageView().viewport(), Qt::LeftButton, {},
                      stageView().mapFromScene(position));
}

Qt::Key Hands::keyFor(Direction direction) {
    return static_cast<Qt::Key>("KLJHUNBY"[static_cast<int>(direction)]);
}

void Hands::give(const Command& command) const {
    if (const auto* move = std::get_if<Move>(&command)) {
        press(keyFor(move->direction));
    } else if (std::holds_alternative<Wait>(command)) {
        press(Qt::Key_Period);
    } else if (std::holds_alternative<Descend>(command)) {
        press(Qt::Key_Greater);
    } else {
        giveInBattle(command);
    }
}

void Hands::giveInBattle(const Command& command) const {
    const BattleStage& battle = *view_.findChild<BattleStage*>();
    const auto aim = [&](std::optional<int> target) {
        clickScene(test::enemyCentre(
            battle, target.value_or(*view_.game()->state().battle->firstLivingSlot())));
    };
    if (const auto* swap = std::get_if<Swap>(&command)) {
        aim(swap->target);
        clickScene(test::cellCentre(battle, swap->first));
        clickScene(test::cellCentre(battle, swap->second));
    } else if (const auto* play = std::get_if<PlayPage>(&command)) {
        aim(play->target);
        const Pile& hand = view_.game()->state().battle->piles.hand;
        clickScene(test::cardCentre(
            battle, static_cast<int>(std::ranges::find(hand, play->card) - hand.begin())));
    } else {
        QVERIFY(std::holds_alternative<EndRound>(command));
        press(Qt::Key_E);
    }
}

} // namespace frostline::test
