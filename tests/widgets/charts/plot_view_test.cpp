#include "tests/support/test_registry.h"
#include "widgets/charts/plot_view.h"

#include <QSignalSpy>
#include <QTest>

#include <limits>

using namespace frostline;

Q_DECLARE_METATYPE(PlotKind)

class PlotViewTest : public QObject {
    Q_OBJECT

    static Plot twoSeries(PlotKind kind, int count) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        Plot plot{.kind = kind, .title = "Title", .series = {{.isReference = true}, {}}};
        for (int index = 0; index < count; ++index) {
            const double at = index;
            plot.categories << QString("<b>%1").arg(index);
            plot.series[0].points.push_back({at, at + 1, -infinity, infinity});
            plot.series[1].points.push_back({at, at + 4, at + 3, at + 5});
        }
        return plot;
    }

private slots:
    void ticksAreRoundAndCoverTheValues() {
        QCOMPARE(PlotAxis::covering(0, 87, 5).ticks, (std::vector<double>{0, 20, 40, 60, 80, 100}));
        QCOMPARE(PlotAxis::covering(-3, 4, 2).ticks, (std::vector<double>{-5, 0, 5}));
        QCOMPARE(PlotAxis::covering(1, 3, 10, 1).ticks, (std::vector<double>{1, 2, 3}));
        QCOMPARE(tickLabel(PlotAxis::covering(0, 0.3, 3).high), "0.3");
        QCOMPARE(PlotAxis::covering(0, 0, 1).high, 1.0);
    }

    void aClickChoosesThePointUnderIt_data() {
        QTest::addColumn<PlotKind>("kind");
        QTest::newRow("lines") << PlotKind::Lines;
        QTest::newRow("columns") << PlotKind::Columns;
        QTest::newRow("rows") << PlotKind::Rows;
    }

    void aClickChoosesThePointUnderIt() {
        QFETCH(PlotKind, kind);
        PlotView view;
        view.setPlot(twoSeries(kind, 4));
        view.resize(260, std::max(130, view.minimumSizeHint().height()));
        view.show();
        QSignalSpy chosen(&view, &PlotView::pointChosen);
        for (int index = 0; index < 8; ++index) {
            const PlotPlace place{index % 2, index / 2};
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.spotOf(place).toPoint());
            QCOMPARE(chosen.last(), (QVariantList{place.series, place.point}));
            QVERIFY(view.mark() == place);
        }
        const QImage current = view.grab().toImage();
        view.setStale(true);
        QVERIFY(view.grab().toImage() != current);
    }

    void keysMoveAlongAndBetweenSeries() {
        PlotView view;
        QSignalSpy chosen(&view, &PlotView::pointChosen);
        QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Return);
        QVERIFY(chosen.isEmpty());
        view.setPlot(twoSeries(PlotKind::Lines, 2));
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Return}) {
            QTest::keyClick(&view, key);
        }
        QCOMPARE(chosen.last(), (QVariantList{0, 1}));
    }

    void rowsAskForTheirHeight() {
        PlotView view;
        view.setPlot(twoSeries(PlotKind::Rows, 30));
        QVERIFY(view.minimumSizeHint().height() > 30 * view.fontMetrics().height());
    }
};

FROSTLINE_TEST(PlotViewTest)
#include "plot_view_test.moc"
