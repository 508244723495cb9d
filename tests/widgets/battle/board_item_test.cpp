#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/battle/board_item.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QTest>

using namespace frostline;

namespace {

constexpr Point iced{3, 4};

/// A board of 50-pixel cells whose gems are solid red squares, with ice on one cell.
struct IcedBoard {
    explicit IcedBoard(const test::Assignments& assignments = {})
        : project(test::minimalProject(assignments)), board(project, {1}) {
        scene.addItem(&item);
        item.setGeometry({0, 0, 412, 412});
        item.setDesign(std::vector(project.gems.size(), GemFace{{"█", Qt::red}}), project.ice);
        item.showBoard(board);
        bare = picture();
        EventLog log;
        board.freezeCells(std::span(&iced, 1), log);
        item.showBoard(board);
    }

    QImage picture(int scale = 1) {
        QImage image(item.rect().size().toSize() * scale, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        scene.render(&painter, image.rect(), item.rect());
        return image;
    }

    /// Whether the pixel is what it was without ice, under that much of the colour.
    bool isCovered(QPoint pixel, const QColor& colour, double alpha) {
        const QColor under = bare.pixelColor(pixel);
        const QColor seen = picture().pixelColor(pixel);
        const auto isMix = [&](int (QColor::*part)() const) {
            return std::abs(std::lerp((under.*part)(), (colour.*part)(), alpha) - (seen.*part)()) <
                   3;
        };
        return isMix(&QColor::red) && isMix(&QColor::green) && isMix(&QColor::blue);
    }

    /// The first x, on a line near the tile's top, that has the ice's brightness.
    int leftEdgeOfIce(int scale) {
        const QImage image = picture(scale);
        int x = (tile().left() - 12) * scale;
        while (x < image.width() && image.pixelColor(x, (tile().top() + 1) * scale).green() < 128) {
            ++x;
        }
        return x;
    }

    QRect tile() const { return item.cellRect(iced).toRect(); }

    Project project;
    Board board;
    QGraphicsScene scene;
    BoardItem item;
    QImage bare;
};

const QColor defaultIce = QColor::fromRgbF(0.7F, 0.9F, 1.0F);

} // namespace

class BoardItemTest : public QObject {
    Q_OBJECT

private slots:
    void iceIsTileSizedAndAboveTheGem() {
        IcedBoard board;
        const QRect tile = board.tile();
        QCOMPARE(board.bare.pixelColor(tile.center()), QColor(Qt::red));
        for (const QPoint inside : {tile.center(), tile.topLeft(), tile.bottomRight()}) {
            QVERIFY(board.isCovered(inside, defaultIce, 0.7));
        }
        QVERIFY(board.isCovered(tile.topLeft() - QPoint(1, 1), defaultIce, 0));
        QVERIFY(board.isCovered(tile.bottomRight() + QPoint(1, 1), defaultIce, 0));
    }

    void iceHasTheDesignsColourAndOpacity() {
        IcedBoard board({"ice.colour=[0, 1, 0]", "ice.alpha=0.4"});
        QVERIFY(board.isCovered(board.tile().center(), Qt::green, 0.4));
    }

    void meltedIceFadesByTheMeltSpeedAndHoldsNothingUp() {
        IcedBoard board;
        QVERIFY(board.item.animate(event::IceMelted{iced, 0}) == nullptr);
        board.item.showBoard(Board(board.project, {1}));
        QAbstractAnimation* fade = board.item.ice().fadeAt(iced);
        QCOMPARE(fade->duration(), 1400);
        QCOMPARE(fade->state(), QAbstractAnimation::Running);
        fade->setCurrentTime(1000);
        QVERIFY(board.isCovered(board.tile().center(), defaultIce, 0.2));
        fade->setCurrentTime(1400);
        QVERIFY(board.item.ice().fadeAt(iced) == nullptr);
        QCOMPARE(board.picture(), board.bare);
    }

    void fadeFollowsTheDesign() {
        IcedBoard board({"ice.alpha=0.9", "ice.melt_speed=3"});
        board.item.animate(event::IceMelted{iced, 0});
        QCOMPARE(board.item.ice().fadeAt(iced)->duration(), 300);
        board.item.ice().fadeAt(iced)->setCurrentTime(100);
        QCOMPARE(board.item.ice().opacityAt(iced), 0.6);
    }

    void fadeNeverRemovesNewerIce() {
        IcedBoard board;
        board.item.animate(event::IceMelted{iced, 0});
        const QPointer<QAbstractAnimation> fade = board.item.ice().fadeAt(iced);
        fade->setCurrentTime(700);
        const std::unique_ptr<QAbstractAnimation> landing(
            board.item.animate(event::IceSpawned{iced, 1}));
        landing->setCurrentTime(landing->duration());
        QVERIFY(fade.isNull());
        QVERIFY(board.isCovered(board.tile().center(), defaultIce, 0.7));
    }

    void stackedIceShowsItsCountAndFadesOnlyWithItsLastLayer() {
        IcedBoard board;
        const QImage oneLayer = board.picture();
        board.item.animate(event::IceMelted{iced, 3});
        const QImage threeLayers = board.picture();
        board.item.animate(event::IceMelted{iced, 2});
        QVERIFY(board.picture() != threeLayers && board.picture() != oneLayer);
        board.item.animate(event::IceMelted{iced, 1});
        QVERIFY(board.item.ice().fadeAt(iced) == nullptr);
        QCOMPARE(board.picture(), oneLayer);
    }

    void icedGemShakesByScreenPixelsAtAnyScale() {
        IcedBoard board;
        board.item.showRefusal(iced + Direction::East, iced, Refusal::Iced);
        QVERIFY(board.item.ice().shakeAt(iced + Direction::East) == nullptr);
        QAbstractAnimation* shake = board.item.ice().shakeAt(iced);
        QCOMPARE(shake->duration(), 300);
        for (const auto& [time, offset] :
             {std::pair{25, 4}, {50, 0}, {75, -4}, {225, 4}, {300, 0}}) {
            shake->setCurrentTime(time);
            QCOMPARE(board.leftEdgeOfIce(1), board.tile().left() + offset);
            QCOMPARE(board.leftEdgeOfIce(2), 2 * board.tile().left() + offset);
        }
    }

    void shakeFollowsTheDesign() {
        IcedBoard board({"ice.shake.amplitude=5", "ice.shake.period=0.2", "ice.shake.count=2"});
        board.item.showRefusal(iced, iced + Direction::South, Refusal::Iced);
        QAbstractAnimation* shake = board.item.ice().shakeAt(iced);
        QCOMPARE(shake->duration(), 400);
        shake->setCurrentTime(350);
        QCOMPARE(board.item.ice().shakeOffsetAt(iced), -5.0);
    }
};

FROSTLINE_TEST(BoardItemTest)
#include "board_item_test.moc"
