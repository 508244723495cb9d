#include "editor/exchange/reports/report_csv.h"
#include "editor/files/files.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/balance/compare_tab.h"
#include "editor/screens/balance/difference_table.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/sweep_tab.h"
#include "editor/screens/balance/swept_field_dialog.h"
#include "editor/screens/balance/swept_field_picker.h"
#include "editor/screens/balance/tune_tab.h"
#include "editor/screens/replays/replay_viewer.h"
#include "editor/text/balance_text.h"
#include "editor/window/screen_stack.h"
#include "tests/editor/screens/balance/balance_driver.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "widgets/charts/heat_map.h"
#include "widgets/charts/plot_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using test::BalanceDriver;

namespace {

Report expectedReport(const Document& document, std::uint64_t lastSeed,
                      const StartOptions& options = {}) {
    return test::reportOn(*Start::prepare(document.rules(), options), {{1}, {lastSeed}},
                          BotKind::Greedy);
}

} // namespace

class BalanceScreenTest : public QObject {
    Q_OBJECT

private slots:
    void tuneOnAnEnemyLeavesOnlyTheTargetToType() {
        BalanceDriver editor;
        editor.goTo("enemies.wisp");
        editor.viewpoint.set(Seed{1}, 2);
        for (QPushButton* button : editor.window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == "Tune…") {
                button->click();
                break;
            }
        }
        QCOMPARE(editor.shown<QSpinBox>("balanceDepth")->value(), 2);
        editor.type("20");
        editor.run();
        auto& tune = dynamic_cast<TuneTab&>(editor.tab());
        QVERIFY(QString::fromStdString(tune.json()).contains("mean_hp_lost"));
        tune.applyAction()->trigger();
        QVERIFY(editor.value("enemies.wisp.hp") !=
                Leaf(test::minimalProject().enemies.find("wisp")->hp));
    }

    void theFirstReportRunsByItselfAndAddsUpExactly() {
        BalanceDriver editor({}, "1..150");
        editor.wait();
        const Report expected = expectedReport(editor.document, 150);
        QCOMPARE(editor.tab().csv(), reportCsv(expected));
        QCOMPARE(editor.shown<QToolButton>("win_rate")->findChild<QLabel*>("value")->text(),
                 valueText(expected.estimate({})->value, Scale::Share));
        QCOMPARE(editor.shown<PlotView>("survival")->plot().series[0].points.size(), 3U);
        QVERIFY(!editor.screen->findChild<QToolButton*>("stall_rate")->isVisible());
        QCOMPARE(editor.window.size(), QSize(1280, 720));
    }

    void aCauseOfDeathOpensARunThatDiedOnThePlayedVersion() {
        BalanceDriver editor({"player.hp=12"});
        editor.wait();
        editor.set("player.hp", 500);
        QVERIFY(editor.said().startsWith("Out of date"));
        QVERIFY(editor.shown<PlotView>("death_cause")->isStale());

        editor.click(editor.shown<PlotView>("death_cause"), {0, 0});
        QVERIFY(editor.shown<QTreeWidget>("seedList")
                    ->topLevelItem(0)
                    ->text(0)
                    .startsWith("Died of this"));
        const Replay& replay = editor.watchFirstSeed().replay();
        QCOMPARE(replay.start.rules().project.player.hp, 12);
        QCOMPARE(test::reportOn(replay.start, {replay.seed, replay.seed}, BotKind::Greedy)
                     .tally({})
                     .amount,
                 0);
    }

    void aDeepFightStartsFromAnArrivalAndOtherSettingsAreOutOfDate() {
        BalanceDriver editor({"player.hp=400"});
        editor.wait();
        editor.fightTheWisp();
        editor.shown<QSpinBox>("balanceDepth")->setValue(2);
        QVERIFY(editor.said().contains("other settings"));
        editor.run();
        QVERIFY(!editor.tab().isStale());
        const StartOptions options = editor.watchFirstSeed().replay().start.options();
        QCOMPARE(options.enemies, std::vector<std::string>{"wisp"});
        QCOMPARE(options.depth, 2);
        QVERIFY(options.hp.value() < 400);
    }

    void aWeakenedBotIsNamedAndPlaysAndANoteOutdatesNothing() {
        BalanceDriver editor;
        editor.wait();
        for (QAction* action : editor.shown<QToolButton>("balanceHandicaps")->menu()->actions()) {
            if (action->text() == "Skill 50%" || action->text() == "Ignore: Gems") {
                action->trigger();
            }
        }
        QVERIFY(editor.tab().isStale());
        editor.run();
        QVERIFY(editor.said().contains("greedy (skill 50%, ignoring gems)"));
        BotSettings bot;
        bot.skill = Chance::percent(50);
        bot.ignore(GameSystem::Gems);
        QCOMPARE(editor.tab().csv(),
                 reportCsv(test::reportOn(*Start::prepare(editor.document.rules(), {}), {{1}, {20}},
                                          bot)));

        editor.document.setLeaf({"enemies", "wisp", "notes"}, std::string("Too easy?"));
        QVERIFY(!editor.tab().isStale());
    }

    void cancellingKeepsTheSeedsThatWerePlayed() {
        BalanceDriver editor({}, QString("1..%1").arg(mostSimulatedSeeds));
        QVERIFY(QTest::qWaitFor([&] { return editor.tab().hasResult(); }, 60'000));
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.tab().isBusy());
        const QString last = editor.said().section("1..", 1).chopped(1);
        QVERIFY(editor.said().startsWith("Cancelled."));
        QCOMPARE(editor.tab().csv(), reportCsv(expectedReport(editor.document, last.toInt())));
    }

    void faultsAreNamed() {
        BalanceDriver editor({"pages.lunge.effects=damage nonsense"},
                             QString("0..%1").arg(mostSimulatedSeeds));
        QVERIFY(editor.said().contains("at most"));
        editor.shown<QLineEdit>("balanceSeeds")->setText("1..4");
        editor.run();
        QVERIFY2(editor.said().contains("Pages › Lunge"), qPrintable(editor.said()));
        QVERIFY(!editor.tab().hasResult());
        editor.shown<QToolButton>("showFault")->click();
        QVERIFY(!editor.screen->isVisible());
    }

    void stalematesStandOut() {
        BalanceDriver editor({"enemies.wisp.hp=9999",
                              "enemies.wisp.intents.pool.jab.effects=block 1",
                              "enemies.wisp.intents.pool.lash.effects=block 1",
                              "enemies.wisp.intents.pool.smash.effects=block 1"},
                             "1..2");
        editor.fightTheWisp();
        editor.run();
        QVERIFY(editor.screen->findChild<QToolButton*>("stalemate_rate")->isVisible());
    }

    void compareShowsTheEditAndReplaysEitherVersion() {
        BalanceDriver editor;
        editor.showTab(Qt::Key_C);
        editor.fightTheWisp();
        editor.run();
        const auto* table = editor.shown<DifferenceTable>();
        QCOMPARE(table->topLevelItem(0)->text(DifferenceTable::Judgement), "no change");

        editor.set("enemies.wisp.hp", 4000);
        QVERIFY(editor.tab().isStale());
        editor.run();
        QCOMPARE(table->topLevelItem(0)->text(DifferenceTable::Judgement), "lower");
        QCOMPARE(table->topLevelItem(0)->text(DifferenceTable::After), "0.0%");
        QVERIFY(editor.said("verdict").contains("more than noise"));
        QCOMPARE(editor.watchFirstSeed(2).rules().project.enemies.find("wisp")->hp, 40);

        const QTemporaryDir folder;
        QVERIFY(!editor.document.save(folder.filePath("saved.frostline.json")));
        QVERIFY(editor.tab().isStale());
    }

    void compareReadsAnotherFile() {
        const QTemporaryDir folder;
        BalanceDriver editor;
        editor.showTab(Qt::Key_C);
        editor.fightTheWisp();
        auto* compare = editor.shown<CompareTab>();
        compare->baselines().choose(folder.filePath("missing.json"));
        editor.wait();
        QVERIFY(editor.said().startsWith("missing.json cannot be played."));

        QVERIFY(!saveProject(folder.filePath("hard.json"),
                             test::minimalProject({"enemies.wisp.hp=4000"})));
        compare->baselines().choose(folder.filePath("hard.json"));
        editor.wait();
        QCOMPARE(editor.shown<DifferenceTable>()->topLevelItem(0)->text(DifferenceTable::Judgement),
                 "higher");
    }

    void aFieldIsFoundByItsWordsAndSweptIntoACurve() {
        BalanceDriver editor;
        editor.showTab(Qt::Key_S);
        editor.fightTheWisp();
        editor.run();
        QCOMPARE(editor.said(), "Choose a field first.");

        editor.shown<SweepTab>()->field(0).browse();
        auto* dialog = editor.shown<SweptFieldDialog>();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), "HP wisp");
        QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        editor.tab().run();
        editor.wait();
        auto* curve = editor.shown<PlotView>();
        QCOMPARE(curve->plot().series[0].points.size(), 7U);

        editor.shown<FigurePicker>()->setFigure({Measure::MeanRounds});
        QVERIFY(!editor.tab().isBusy() && !editor.tab().isStale());
        const PlotPoint middle = curve->plot().series[0].points[3];
        QCOMPARE(middle.position, 40.0);
        QCOMPARE(middle.value, expectedReport(editor.document, 20, {.enemies = {"wisp"}})
                                   .estimate({Measure::MeanRounds})
                                   ->value);
        editor.click(curve, {0, 6});
        QCOMPARE(editor.watchFirstSeed().rules().project.enemies.find("wisp")->hp, 60);
    }

    void twoFieldsMakeAHeatMapThatLeavesOutDesignErrors() {
        BalanceDriver editor({}, "1..4");
        editor.showTab(Qt::Key_S);
        editor.fightTheWisp();
        auto* sweep = editor.shown<SweepTab>();
        editor.setRange(sweep->field(0), "enemies.wisp.hp", "10", "11");
        editor.setRange(sweep->field(1), "battle.line_length", "5", "9");
        editor.run();
        auto* heat = editor.shown<HeatMap>();
        QVERIFY(heat->chart().cells.size() < 10);
        QVERIFY(editor.said("sweepGaps").contains("At 10 × 5 it is in Enemies › "));

        QTest::mouseClick(heat, Qt::LeftButton, {}, heat->areaOf({1, 4}).center().toPoint());
        const Project& played = editor.watchFirstSeed().rules().project;
        QCOMPARE(played.enemies.find("wisp")->hp, 11);
        QCOMPARE(played.battle.lineLength, 9);
    }

    void aTunedValueIsAppliedAsOneStep() {
        BalanceDriver editor({}, "1..40");
        editor.showTab(Qt::Key_U);
        editor.fightTheWisp();
        auto* tune = editor.shown<TuneTab>();
        editor.setRange(tune->field(), "enemies.wisp.hp", "40", "41");
        editor.shown<QLineEdit>("target")->setText("101");
        editor.run();
        QVERIFY(editor.said().contains("percentages"));
        editor.shown<QLineEdit>("target")->setText("50");
        editor.run();
        QCOMPARE(editor.shown<QLabel>("tuningVerdict")->property("textRole").toString(), "warning");

        editor.setRange(tune->field(), "enemies.wisp.hp", "1", "999");
        QVERIFY(!tune->applyAction()->isEnabled());
        editor.run();
        const double tuned = editor.shown<PlotView>()->plot().series.at(1).points[0].position;
        tune->applyAction()->trigger();
        QCOMPARE(editor.document.project().enemies.find("wisp")->hp, qRound(tuned));
        QVERIFY(tuned > 40);
        QCOMPARE(editor.steps(), 1);
        QVERIFY(editor.said().startsWith("Applied"));
        QVERIFY(!tune->applyAction()->isEnabled());
    }

    void resultsAreExported() {
        const QTemporaryDir folder;
        BalanceDriver editor;
        editor.wait();
        editor.screen->exportTo(folder.filePath("a.csv"), BalanceScreen::Format::Csv);
        QCOMPARE(*readFile(folder.filePath("a.csv")),
                 reportCsv(expectedReport(editor.document, 20)));
        editor.screen->exportTo(folder.filePath("a.json"), BalanceScreen::Format::Json);
        QVERIFY(readFile(folder.filePath("a.json"))->find("win_rate") != std::string::npos);
        editor.screen->exportTo(folder.filePath("a.png"), BalanceScreen::Format::Png);
        QVERIFY(QImage(folder.filePath("a.png")).height() > 400);

        editor.screen->exportTo(folder.filePath("no/a.csv"), BalanceScreen::Format::Csv);
        QVERIFY(editor.said().startsWith("a.csv was not exported."));
        QVERIFY(!editor.document.save(folder.filePath("project.json")));
        editor.screen->exportTo(folder.filePath("project.json"), BalanceScreen::Format::Json);
        QVERIFY(loadProject(folder.filePath("project.json")));
    }

    void undoingBackToThePlayedDesignMakesTheResultCurrent() {
        BalanceDriver editor;
        editor.wait();
        const QString caption = editor.said();
        editor.set("enemies.wisp.hp", 41);
        QVERIFY(editor.tab().isStale());
        editor.document.undo();
        editor.showTab(Qt::Key_R);
        QCOMPARE(editor.said(), caption);
        QVERIFY(!editor.shown<PlotView>("survival")->isStale());
    }

    void tuneShowsItsValuesAsItGoesAndOffersNoHalfResult() {
        BalanceDriver editor;
        editor.showTab(Qt::Key_U);
        editor.shown<QLineEdit>("balanceSeeds")->setText("1..4000");
        editor.fightTheWisp();
        auto* tune = editor.shown<TuneTab>();
        editor.setRange(tune->field(), "enemies.wisp.hp", "1", "999");
        tune->run();
        QVERIFY(QTest::qWaitFor([&] { return tune->hasResult(); }, 60'000));
        QVERIFY(tune->isBusy());
        tune->cancel();
        const std::vector<PlotPoint>& tried = editor.shown<PlotView>()->plot().series.at(0).points;
        QCOMPARE(std::ranges::count(tried, 40.0, &PlotPoint::position), 1);
        QVERIFY(editor.said("tuningVerdict").contains("no verdict"));
        QVERIFY(!tune->applyAction()->isEnabled() && !tune->canExport());
    }
};

FROSTLINE_TEST(BalanceScreenTest)
#include "balance_screen_test.moc"
