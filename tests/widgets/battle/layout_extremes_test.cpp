#include "tests/support/test_registry.h"
#include "widgets/battle/hand_item.h"
#include "widgets/battle/intent_row_item.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QTest>
#include <QTextDocumentFragment>

using namespace frostline;

namespace {

/// Whether all the boxes are inside the area and clear of each other.
bool areLaidOut(const QRectF& area, int count, const std::function<QRectF(int)>& boxAt) {
    for (int index = 0; index < count; ++index) {
        if (boxAt(index).isEmpty() || !area.adjusted(-0.1, -0.1, 0.1, 0.1).contains(boxAt(index))) {
            return false;
        }
        for (int other = 0; other < index; ++other) {
            if (boxAt(index).intersects(boxAt(other))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

class LayoutExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void noCardHidesAnother() {
        HandItem hand;
        hand.setGeometry({0, 0, 604, 158});
        for (int count = 1; count <= 100; ++count) {
            hand.setCards(std::vector<CardFace>(count), {});
            QVERIFY(
                areLaidOut(hand.rect(), count, [&](int index) { return hand.cardRect(index); }));
        }
    }

    void aHandOfUpToTwelveShowsItsEffects() {
        QGraphicsScene scene;
        auto* hand = new HandItem;
        scene.addItem(hand);
        hand->setGeometry({0, 0, 604, 158});
        const auto pictureWith = [&](int count, const QString& effects) {
            hand->setCards(std::vector(count, CardFace{.effects = effects}), {});
            QImage picture(604, 158, QImage::Format_RGB32);
            picture.fill(Qt::black);
            QPainter painter(&picture);
            scene.render(&painter, picture.rect(), hand->rect());
            painter.end();
            return picture;
        };
        for (int count = 1; count <= 12; ++count) {
            QVERIFY(pictureWith(count, "Deal 5 damage. Gain 2 block.") !=
                    pictureWith(count, "Deal 5 damage. Gain 3 block."));
        }
    }

    void everyRowFitsItsRoom() {
        IntentRowItem row;
        for (const QSizeF room : {QSizeF(400, 150), QSizeF(500, 38), QSizeF(300, 26)}) {
            row.setGeometry({{}, room});
            for (int count = 1; count <= 12; ++count) {
                row.setIntents(std::vector<IntentFace>(count));
                QVERIFY(areLaidOut(row.rect(), count,
                                   [&](int index) { return row.intentRect(index); }));
            }
        }
    }

    void markupInATipStaysText() {
        const QString name = "<img src=x> & <b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(titledToolTip(name)).toPlainText(), name);
    }
};

FROSTLINE_TEST(LayoutExtremesTest)
#include "layout_extremes_test.moc"
