#include "editor/forms/curve_editor.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/charts/heat_map.h"
#include "widgets/map/map_view.h"

#include <QTest>

using namespace frostline;
using test::EditorDriver;

namespace {

const QString width = "zones.cellars.width";
const QString monsters = "zones.cellars.monsters.table";

struct CurveDriver : EditorDriver {
    explicit CurveDriver(const QString& field)
        : EditorDriver(test::minimalProject(
              {"zones.cellars.last_depth=5", R"(zones.cellars.width={"1": 40, "4": 60})",
               R"(zones.cellars.monsters.table={"rat": 10, "wisp": {"1": 0, "3": 30}})"})) {
        goTo(field);
        plot = shown<FieldEditor>(field)->findChild<CurvePlot*>();
    }

    QPoint at(int depth, int number) const { return plot->positionOf(depth, number).toPoint(); }

    /// Leaves the button down.
    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(plot, Qt::LeftButton, {}, from);
        for (int part = 1; part <= 4; ++part) {
            QTest::mouseMove(plot, from + (to - from) * part / 4);
        }
    }

    void release() const { QTest::mouseRelease(plot, Qt::LeftButton); }

    CurvePlot* plot = nullptr;
};

} // namespace

class CurveEditorTest : public QObject {
    Q_OBJECT

private slots:
    void everyCurveHasTheRangeThatItsPlotNeeds() {
        std::vector<const Field*> left = {&projectField()};
        while (!left.empty()) {
            const Field& field = *left.back();
            left.pop_back();
            QVERIFY2(field.kind != FieldKind::Curve || field.range, field.key.c_str());
            for (const Field& member : field.members) {
                left.push_back(&member);
            }
        }
    }

    void aDragIsOneStepAndTheFloorFollowsIt() {
        CurveDriver editor(width);
        editor.drag(editor.at(4, 60), editor.at(3, 30));
        QCOMPARE(editor.viewpoint.depth(), 3);
        const int dragged = std::get<Curve>(editor.value(width)).points().at(3);
        QVERIFY(std::abs(dragged - 30) <= 1);
        QCOMPARE(editor.shown<MapView>()->map().picture().terrain.width(), dragged);
        editor.release();
        QCOMPARE(editor.steps(), 1);

        editor.drag(editor.at(3, dragged), editor.at(3, dragged) + QPoint(-900, 900));
        editor.release();
        QCOMPARE(editor.text(width), "1: 40, 2: 16");
        QCOMPARE(editor.steps(), 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text(width), "1: 40, 4: 60");
    }

    void aDoubleClickAddsAndRemovesAPoint() {
        CurveDriver editor(width);
        QTest::mouseDClick(editor.plot, Qt::LeftButton, {}, editor.at(2, 80));
        const int added = std::get<Curve>(editor.value(width)).points().at(2);
        QVERIFY(std::abs(added - 80) <= 1);
        QTest::mouseDClick(editor.plot, Qt::LeftButton, {}, editor.at(2, added));
        QTest::mouseDClick(editor.plot, Qt::LeftButton, {}, editor.at(1, 40));
        QCOMPARE(editor.text(width), "4: 60");
        QTest::mouseDClick(editor.plot, Qt::LeftButton, {}, editor.at(4, 60));
        QCOMPARE(editor.text(width), "60");
        QVERIFY(!editor.plot->isVisible());
        QCOMPARE(editor.steps(), 4);
    }

    void theKeysDoItAll() {
        CurveDriver editor(width);
        editor.drag(editor.at(1, 40), editor.at(1, 40) + QPoint(0, 2));
        editor.release();
        QCOMPARE(editor.steps(), 0);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Insert);
        QCOMPARE(editor.text(width), "1: 40, 2: 46, 4: 60");
        editor.press(Qt::Key_PageUp);
        editor.press(Qt::Key_Down);
        editor.press(Qt::SHIFT | Qt::Key_Right);
        editor.press(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(editor.text(width), "1: 40, 3: 55, 4: 60");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.text(width), "1: 40, 4: 60");
    }

    void aTableHasAPlotAndChancesByDepth() {
        CurveDriver editor(monsters);
        auto* chances = editor.shown<FieldEditor>(monsters)->findChild<HeatMap*>();
        const auto wispRow = [chances] {
            QStringList texts;
            for (const HeatCell& cell : chances->chart().cells) {
                texts << (cell.place.y == 0 ? QStringList(cell.text) : QStringList());
            }
            return texts.join(' ');
        };
        QCOMPARE(wispRow(), "60 75 75 75");

        editor.drag(editor.at(1, 10), editor.at(2, 15));
        editor.release();
        QCOMPARE(editor.cell(monsters, 0, 1), "15");
        QCOMPARE(wispRow(), "50 67 67 67");

        QTest::mouseClick(chances, Qt::LeftButton, {}, chances->areaOf({2, 0}).center().toPoint());
        QCOMPARE(editor.viewpoint.depth(), 3);
        QTest::mouseClick(editor.plot, Qt::LeftButton, {}, editor.at(3, 30));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.cell(monsters, 1, 1), "1: 0");
    }
};

FROSTLINE_TEST(CurveEditorTest)
#include "curve_editor_test.moc"
