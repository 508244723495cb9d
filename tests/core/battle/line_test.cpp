#include "core/battle/line.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

namespace {

std::vector<int> seatsOver(int omens, Seat seat, int marker, std::uint32_t* wordsDrawn = nullptr) {
    RandomStream stream({1}, Purpose::Seat);
    SeatState state{seat.position};
    std::vector<int> positions;
    for (int omen = 0; omen < omens; ++omen) {
        state = movedSeat(seat, state, marker, 9, stream);
        positions.push_back(state.position);
    }
    if (wordsDrawn != nullptr) {
        *wordsDrawn = stream.wordsDrawn();
    }
    return positions;
}

} // namespace

class LineTest : public QObject {
    Q_OBJECT

private slots:
    void markerStartsInTheMiddleAndStopsOnTheMargins() {
        QCOMPARE(startingMarker(9), 5);
        QCOMPARE(movedMarker(5, 3, 9), 8);
        QCOMPARE(movedMarker(8, 5, 9), 10);
        QCOMPARE(movedMarker(2, -5, 9), 0);
    }

    void onlyASeatStrictlyBetweenIsCrossed() {
        QVERIFY(crosses(5, 8, 7) && crosses(8, 5, 7));
        QVERIFY(!crosses(5, 7, 7) && !crosses(7, 9, 7) && !crosses(1, 4, 7));
    }

    void fixedStays() { QCOMPARE(seatsOver(2, {SeatType::Fixed, 7, 2}, 1), (std::vector{7, 7})); }

    void patrolGoesRightFirstAndTurnsAtTheEnds() {
        QCOMPARE(seatsOver(6, {SeatType::Patrol, 5, 3}, 1), (std::vector{8, 7, 4, 1, 4, 7}));
        QCOMPARE(seatsOver(1, {SeatType::Patrol, 9, 2}, 1), (std::vector{7}));
    }

    void chaserStopsOnTheMarkerOrTheEndWithoutRandomness() {
        std::uint32_t wordsDrawn = 1;
        QCOMPARE(seatsOver(4, {SeatType::Chaser, 9, 2}, 4, &wordsDrawn), (std::vector{7, 5, 4, 4}));
        QCOMPARE(wordsDrawn, 0U);
        QCOMPARE(seatsOver(2, {SeatType::Chaser, 6, 3}, 10), (std::vector{9, 9}));
        QCOMPARE(seatsOver(1, {SeatType::Chaser, 2, 3}, 0), (std::vector{1}));
    }

    void evaderLeavesForTheSideWithMoreRoom() {
        QCOMPARE(seatsOver(2, {SeatType::Evader, 6, 2}, 5), (std::vector{8, 9}));
        QCOMPARE(seatsOver(2, {SeatType::Evader, 4, 2}, 5), (std::vector{2, 1}));
        QCOMPARE(seatsOver(1, {SeatType::Evader, 7, 2}, 7), (std::vector{5}));
        QCOMPARE(seatsOver(1, {SeatType::Evader, 3, 2}, 3), (std::vector{5}));
        QCOMPARE(seatsOver(1, {SeatType::Evader, 5, 2}, 5), (std::vector{7}));
    }

    void skirmisherIsUniformOverTheLineWhereverItWas() {
        const std::vector<int> seats = seatsOver(9000, {SeatType::Skirmisher, 7, 1}, 5);
        QCOMPARE(seats, seatsOver(9000, {SeatType::Skirmisher, 1, 9}, 0));
        for (int position = 1; position <= 9; ++position) {
            QVERIFY(std::abs(std::ranges::count(seats, position) - 1000) < 120);
        }
        QCOMPARE(std::ranges::minmax(seats).max - std::ranges::minmax(seats).min, 8);
    }
};

FROSTLINE_TEST(LineTest)
#include "line_test.moc"
