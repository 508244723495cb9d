#include "editor/screens/board/board_workbench.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/battle/board_item.h"
#include "widgets/battle/fitted_view.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSpinBox>
#include <QTest>

using namespace frostline;

namespace {

struct Shown {
    explicit Shown(const test::Assignments& assignments = {}) {
        bench.resize(400, 480);
        edit(assignments);
        bench.show();
    }

    void edit(const test::Assignments& assignments) {
        bench.setDesign(test::minimalRules(assignments), {1});
    }
    void push(const QString& name) { bench.findChild<QAbstractButton*>(name)->click(); }
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton) {
        const BoardItem& item = bench.boardItem();
        QTest::mouseClick(bench.findChild<FittedView*>()->viewport(), button, {},
                          item.mapToScene(item.cellRect(cell).center()).toPoint());
    }
    QString text(const QString& name) const { return bench.findChild<QLabel*>(name)->text(); }
    const CoverSheet& ice() const { return bench.board().ice(); }

    BoardWorkbench bench;
};

} // namespace

class BoardWorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void freezesByRightClickOrToolAndIcedGemsShake() {
        Shown shown;
        shown.click({1, 1}, Qt::RightButton);
        shown.click({1, 1});
        shown.click({2, 1});
        QVERIFY(shown.bench.boardItem().ice().shakeAt({1, 1}));
        shown.push("freezeTool");
        shown.click({5, 6});
        QCOMPARE(shown.ice().cells(), maskOf({1, 1}) | maskOf({5, 6}));
        QCOMPARE(shown.text("iceCount"), "Iced cells: 2");
        shown.push("reset");
        QCOMPARE(shown.text("iceCount"), "Iced cells: 0");
    }

    void aMatchBesideIceStartsItsFade() {
        Shown shown;
        Point first;
        Point second;
        shown.bench.board().legalSwaps().forEach([&](Point one, Point other) {
            first = one;
            second = other;
        });
        const CellMask cleared = shown.bench.board().firstClearing(first, second).cells;
        const Point beside = cellOfIndex(
            std::countr_zero(neighbours(cleared) & ~(cleared | maskOf(first) | maskOf(second))));
        shown.click(beside, Qt::RightButton);
        shown.click(first);
        shown.click(second);
        QVERIFY(shown.text("report").contains("Ice melted: 1"));
        shown.bench.findChild<QSpinBox*>()->setValue(1);
        shown.push("oneAttack");
        QVERIFY(shown.bench.boardItem().ice().fadeAt(beside));
    }

    void attacksBringIceFromTheirWaveOn() {
        Shown shown({"ice.spawn_chance=1", "ice.on_iced_cell=pick_free"});
        shown.bench.findChild<QSpinBox*>()->setValue(2);
        shown.push("tenAttacks");
        QCOMPARE(shown.ice().cellCount(), 0);
        QVERIFY(shown.text("report").contains("starts in wave 3"));
        shown.bench.findChild<QSpinBox*>()->setValue(3);
        shown.push("tenAttacks");
        shown.push("oneAttack");
        QCOMPARE(shown.ice().cellCount(), 11);
    }

    void keepsItsIceAcrossEditsAndErrors() {
        Shown shown;
        shown.click({1, 1}, Qt::RightButton);
        shown.click({7, 7}, Qt::RightButton);
        const auto gems = shown.bench.board().gems().cells();
        shown.edit({"board.size=99"});
        QVERIFY(shown.bench.notice().contains("board.size"));
        shown.edit({"ice.alpha=0.3", "ice.on_iced_cell=stack"});
        QVERIFY(shown.bench.board().gems().cells() == gems);
        shown.click({1, 1}, Qt::RightButton);
        shown.edit({"ice.alpha=0.3", "ice.on_iced_cell=stack", "board.size=5"});
        QCOMPARE(shown.ice().cells(), maskOf({1, 1}));
        QCOMPARE(shown.bench.boardItem().ice().layersAt({1, 1}), 2);
        QCOMPARE(shown.bench.boardItem().ice().opacityAt({1, 1}), 0.3);
    }
};

FROSTLINE_TEST(BoardWorkbenchTest)
#include "board_workbench_test.moc"
