#include "editor/play/battle/battle_items.h"

#include <QCoreApplication>
#include <QGraphicsScene>
#include <QGraphicsWidget>

namespace frostline {
namespace {

constexpr double gap = 6;
constexpr QRectF enemiesArea{12, 10, 604, 276};
constexpr QRectF lineArea{12, 292, 604, 124};
constexpr QRectF messageArea{12, 417, 604, 29};
constexpr QRectF handArea{12, 452, 604, 158};
constexpr QRectF boardArea{628, 10, 360, 360};
constexpr QRectF playerArea{628, 376, 360, 196};
constexpr QRectF endRoundArea{628, 578, 360, 32};

} // namespace

BattleItems::BattleItems(QGraphicsScene& scene)
    : root(new QGraphicsWidget), line(new LineItem(root)), message(new MessageItem(root)),
      hand(new HandItem(root)), board(new BoardItem(root)), player(new PlayerItem(root)),
      endRound(new ButtonItem(QCoreApplication::translate("BattleItems", "End round"),
                              QStringLiteral("E"), root)),
      hint(new HintItem(QStringLiteral("H"), root)) {
    for (EnemyItem*& enemy : enemies) {
        enemy = new EnemyItem(root);
    }
    line->setGeometry(lineArea);
    message->setGeometry(messageArea);
    hand->setGeometry(handArea);
    board->setGeometry(boardArea);
    player->setGeometry(playerArea);
    endRound->setGeometry(endRoundArea);
    hint->setGeometry({{}, size});
    layOutEnemies(0);
    scene.addItem(root);
}

void BattleItems::layOutEnemies(int count) const {
    const double stride = (enemiesArea.height() + gap) / std::max(count, 1);
    for (int slot = 0; slot < maxFoes; ++slot) {
        enemies[slot]->setVisible(slot < count);
        enemies[slot]->setGeometry({enemiesArea.left(), enemiesArea.top() + slot * stride,
                                    enemiesArea.width(), stride - gap});
    }
}

} // namespace frostline
