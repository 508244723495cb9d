#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/goal_tuning_tab.h"
#include "editor/screens/balance/study_table.h"
#include "editor/screens/balance/sweep_tab.h"
#include "editor/text/balance_text.h"
#include "editor/window/problem_list.h"
#include "tests/editor/screens/balance/balance_driver.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "widgets/charts/heat_map.h"

#include <QPushButton>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

void chooseLine(const BalanceDriver& editor, int line) {
    auto* table = editor.shown<StudyTable>();
    table->setCurrentItem(table->topLevelItem(line));
}

QString lineText(const BalanceDriver& editor, int line, int column = 0) {
    return editor.shown<StudyTable>()->topLevelItem(line)->text(column);
}

} // namespace

class StudyTabsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowOfWorthLeadsToAReplayWithThatPage() {
        BalanceDriver editor({"player.hp=30", "enemies.wisp.hp=135",
                              R"(pages.doom={"cost": 1, "effects": "damage 40"})"},
                             "1..200");
        editor.showTab(Qt::Key_W);
        editor.fightTheWisp();
        editor.run();
        QCOMPARE(lineText(editor, 0), "Doom");
        chooseLine(editor, 0);
        QCOMPARE(editor.watchFirstSeed().replay().start.kit().deck.at("doom"), 1);
    }

    void aSystemsReplayIsPlayedByTheBlindBotAndMatchupsAreAMap() {
        BalanceDriver editor;
        editor.showTab(Qt::Key_W);
        editor.shown<QComboBox>("worthOf")->setCurrentIndex(6);
        editor.run();
        QCOMPARE(editor.shown<HeatMap>()->chart().cells.size(), 3U);
        editor.shown<QComboBox>("worthOf")->setCurrentIndex(5);
        editor.run();
        BotSettings played;
        connect(&editor.tab(), &BalanceTab::botRunRequested, this,
                [&](const Start&, Seed, const BotSettings& bot) { played = bot; });
        chooseLine(editor, 0);
        editor.watchFirstSeed();
        QCOMPARE(played.ignoredSystems().size(), 1U);
    }

    void theBlamedChangeIsRevertedFromItsRow() {
        BalanceDriver editor({}, "1..100");
        editor.set("enemies.rat.hp", 6);
        editor.set("enemies.wisp.hp", 400);
        editor.showTab(Qt::Key_B);
        editor.fightTheWisp();
        editor.run();
        QVERIFY(lineText(editor, 0).endsWith("40 → 400"));
        chooseLine(editor, 0);
        editor.shown<QPushButton>("revertChange")->click();
        QCOMPARE(std::pair(editor.value("enemies.wisp.hp"), editor.value("enemies.rat.hp")),
                 std::pair(Leaf(40), Leaf(6)));
        QCOMPARE(editor.steps(), 3);
        QVERIFY(editor.tab().isStale() && !editor.shown<QPushButton>("revertChange")->isEnabled());
    }

    void aGoalIsAddedMissedInProblemsAndMetByTuning() {
        BalanceDriver editor({}, "1..200");
        auto* problems = editor.window.findChild<ProblemsDock*>();
        problems->goalsAction()->setChecked(true);
        editor.showTab(Qt::Key_G);
        editor.fightTheWisp();
        editor.shown<FigurePicker>()->setFigure({Measure::MeanRounds});
        editor.shown<QLineEdit>("goalLow")->setText("7");
        editor.shown<QPushButton>("addGoal")->click();
        editor.wait();
        QCOMPARE(lineText(editor, 0, 4), "missed");
        QTRY_COMPARE_WITH_TIMEOUT(problems->list()->topLevelItemCount(), 1, 60'000);
        QCOMPARE(problems->list()->currentPlace().toString(), "goals.mean_rounds");

        editor.showTab(Qt::Key_M);
        static_cast<GoalTuningTab&>(editor.tab())
            .fields()
            .back()
            ->setPath({"enemies", "wisp", "hp"});
        editor.run();
        editor.shown<QPushButton>("applyGoalTuning")->click();
        QCOMPARE(editor.steps(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(problems->list()->topLevelItemCount(), 0, 60'000);
        problems->goalsAction()->setChecked(false);
    }

    void unusedContentLeadsToItsField() {
        BalanceDriver editor({"pages.lunge.effects=damage 4 if hp > 0"});
        editor.showTab(Qt::Key_O);
        editor.run();
        QVERIFY2(lineText(editor, 2).endsWith("“if” 1 fails"), qPrintable(lineText(editor, 2)));
        QCOMPARE(lineText(editor, 2, 1), "never");
        chooseLine(editor, 2);
        editor.shown<StudyTable>()->setFocus();
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.text("pages.lunge.effects"), "damage 4 if hp > 0");
    }

    void resultsShowAsTheyComeAndACancelledOneIsNotExported() {
        BalanceDriver editor({}, "1..90000000");
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_W, Qt::Key_O}) {
            editor.showTab(key);
            editor.window.findChild<SweepTab*>()->field(0).setPath({"player", "hp"});
            editor.press(Qt::CTRL | Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(editor.tab().hasResult(), 60'000);
            editor.press(Qt::Key_Escape);
            QVERIFY(!editor.tab().isBusy() && editor.tab().hasResult() &&
                    !editor.tab().canExport());
        }
    }

    void aPagesScreenShowsItsWorth() {
        BalanceDriver editor({"zones.cellars.last_depth=1", "zones.cellars.width=30",
                              "zones.cellars.height=24", "player.hp=12"});
        editor.goTo("pages.cleave");
        const Project& project = editor.document.project();
        const PairedReport report = pairedReportOn(
            *Start::prepare(editor.document.rules(), {}),
            *Start::prepare(compile(withAssignments(project, {"player.deck.cleave=2"})), {}),
            {{1}, {1000}}, {});
        QTRY_COMPARE_WITH_TIMEOUT(editor.said("worth").section(" of wins", 0, 0),
                                  differenceText(report.difference({}), Scale::Share), 60'000);
    }
};

FROSTLINE_TEST(StudyTabsTest)
#include "study_tabs_test.moc"
