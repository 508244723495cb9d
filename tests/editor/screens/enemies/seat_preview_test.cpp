#include "editor/screens/enemies/damage_chart.h"
#include "editor/screens/enemies/seat_preview.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/battle/fitted_view.h"
#include "widgets/battle/intent_row_item.h"
#include "widgets/battle/line_item.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace frostline;

namespace {

struct Shown {
    explicit Shown(const test::Assignments& assignments = {}) {
        preview.resize(400, 480);
        edit(assignments);
        preview.show();
    }

    void edit(const test::Assignments& assignments, const std::string& enemy = "wisp") {
        preview.setDesign(test::minimalRules(assignments), enemy, {1}, 1);
    }
    void push(const QString& name) { preview.findChild<QPushButton*>(name)->click(); }
    const SeatFace& seat() const { return preview.line().face().seats.front(); }

    QStringList sampled() const {
        QStringList names;
        for (const SeatPreview::Sample& sample : preview.samples()) {
            for (const IntentFace& intent : sample.row->intents()) {
                names << intent.name;
            }
        }
        return names;
    }

    SeatPreview preview;
};

} // namespace

class SeatPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void chaserFollowsTheMarkerAndKeepsItsPlaceAcrossEdits() {
        Shown shown({"enemies.wisp.seat.type=chaser"});
        QCOMPARE(shown.seat().next, std::vector{5});
        auto* view = shown.preview.findChild<FittedView*>("line");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          shown.preview.line().positionCentre(8).toPoint());
        QCOMPARE(shown.seat().next, std::vector{8});
        shown.push("nextOmen");
        shown.edit({"enemies.wisp.seat.type=chaser", "enemies.wisp.hp=7"});
        QCOMPARE(shown.seat().position, 8);
        QCOMPARE(shown.preview.line().face().marker, 8);
        shown.push("restart");
        QCOMPARE(shown.seat().position, 7);
    }

    void exactDamageFollowsTheMarkerAndTheRound() {
        Shown shown({R"(enemies.wisp.intents.pool={"jab": {"effects": "damage distance"},
                                                   "wait": {"effects": "block 1"}})"});
        const auto* chart = shown.preview.findChild<DamageChart*>();
        QCOMPARE(chart->means(), (std::vector{2.0, 1.0, 0.0}));
        QTest::mouseClick(shown.preview.findChild<FittedView*>("line")->viewport(), Qt::LeftButton,
                          {}, shown.preview.line().positionCentre(1).toPoint());
        shown.preview.findChild<QSpinBox*>("round")->setValue(4);
        QCOMPARE(chart->means(), (std::vector{9.0, 6.0, 3.0, 0.0}));
        const PlotLayout layout(chart->plot(), chart->size(), chart->fontMetrics());
        QCOMPARE(layout.pointAt(layout.placeAt({chart->width() * 0.6, 30}).value()).description,
                 "Crossings: 0\nDamage 12: 37.5%\nThat or more: 50%");
    }

    void skirmisherMayGoAnywhere() {
        QCOMPARE(Shown().seat().next, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void samplesShowEscalationAndOrder() {
        Shown shown({"enemies.wisp.intents.order=heavy_first"});
        std::vector<std::pair<int, int>> lengths;
        for (const SeatPreview::Sample& sample : shown.preview.samples()) {
            lengths.emplace_back(sample.round, sample.row->intents().size());
            QVERIFY(std::ranges::is_sorted(sample.row->intents(), std::greater(), [](auto& intent) {
                return intent.symbols.front().amount.toInt();
            }));
        }
        QVERIFY((lengths == decltype(lengths){{1, 2}, {2, 2}, {4, 3}, {7, 4}, {10, 5}}));
    }

    void samplesChangeOnlyWhenAskedTo() {
        Shown shown;
        const QStringList first = shown.sampled();
        shown.edit({"enemies.wisp.hp=7"});
        QCOMPARE(shown.sampled(), first);
        shown.push("otherSamples");
        QVERIFY(shown.sampled() != first);
    }

    void saysWhyThereIsNothingToShow() {
        Shown shown({"battle.escalation.every=0"});
        QVERIFY(shown.preview.notice().contains("battle.escalation.every"));
        shown.edit({"enemies.wisp.intents.pool.jab.effects=draw 1"});
        QVERIFY(shown.preview.notice().contains("enemies.wisp.intents.pool.jab"));
        shown.edit({}, "rat");
        QVERIFY(shown.preview.notice().contains("bumps"));
        shown.edit({}, "nobody");
        QVERIFY(shown.preview.notice().contains("Choose"));
        shown.edit({"enemies.rat.hp=0"});
        QVERIFY(shown.preview.notice().isEmpty());
    }
};

FROSTLINE_TEST(SeatPreviewTest)
#include "seat_preview_test.moc"
