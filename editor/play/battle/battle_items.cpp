#include "editor/play/battle/battle_items.h"

#include <QCoreApplication>
#include <QGraphicsScene>
#include <QGraphicsWidget>

namespace frostline {
namespace {

constexpr double gap = 6;
constexpr QRectF enemiesArea{12, 8, 604, 260};
constexpr QRectF lineArea{12, 273, 604, 118};
constexpr QRectF messageArea{12, 396, 604, 46};
constexpr QRectF handArea{12, 450, 604, 156};
constexpr QRectF pilesArea{12, 609, 604, 36};
constexpr QRectF boardArea{628, 8, 360, 360};
constexpr QRectF gemsArea{632, 372, 356, 38};
constexpr QRectF playerArea{628, 414, 360, 192};
constexpr QRectF takeBackArea{628, 612, 124, 32};
constexpr QRectF endRoundArea{758, 612, 230, 32};

} // namespace

BattleItems::BattleItems(QGraphicsScene& scene)
    : root(new QGraphicsWidget), line(new LineItem(root)), message(new MessageItem(root)),
      hand(new HandItem(root)), piles(new LegendItem(root)), board(new BoardItem(root)),
      gems(new LegendItem(root)), player(new PlayerItem(root)),
      takeBack(new ButtonItem(QCoreApplication::translate("BattleItems", "Take back"),
                              QStringLiteral("Z"), root)),
      endRound(new ButtonItem(QCoreApplication::translate("BattleItems", "End round"),
                              QStringLiteral("E"), root)),
      hint(new HintItem(messageArea, QStringLiteral("H"), root)) {
    for (EnemyItem*& enemy : enemies) {
        enemy = new EnemyItem(root);
    }
    line->setGeometry(lineArea);
    message->setGeometry(messageArea);
    hand->setGeometry(handArea);
    piles->setGeometry(pilesArea);
    board->setGeometry(boardArea);
    gems->setGeometry(gemsArea);
    takeBack->setGeometry(takeBackArea);
    takeBack->setEnabled(false);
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
