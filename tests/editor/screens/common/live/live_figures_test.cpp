#include "editor/document/entry_edits.h"
#include "editor/files/recorded_run.h"
#include "editor/play/play_view.h"
#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/common/live/readouts.h"
#include "editor/screens/common/live/win_rate_line.h"
#include "editor/screens/enemies/enemies_screen.h"
#include "editor/text/balance_text.h"
#include "editor/window/play_dialog.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "widgets/charts/plot_view.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace frostline;

namespace {

/// Only reached when a test is about to fail.
constexpr int patience = 60'000;

struct Watched : test::EditorDriver {
    explicit Watched(const QString& place, const test::Assignments& assignments = {})
        : EditorDriver(test::minimalProject(assignments)) {
        goTo(place);
    }

    const LiveSimulation& simulation() const { return shown<LiveStrip>()->simulation(); }

    /// The first current result of so many seeds. It is on show until events are next processed.
    LiveResult after(int seeds) const {
        const auto isThere = [&] {
            const auto& result = simulation().result();
            return simulation().isCurrent() &&
                   (result->isFinal() || result->seedsPlayed() >= seeds);
        };
        if (!QTest::qWaitFor(isThere, patience)) {
            qFatal("The live figures never came.");
        }
        return *simulation().result();
    }

    QString line(const QString& measure, const QString& name) const {
        return shown<Readout>(measure)->findChild<QLabel*>(name)->text();
    }

    struct Run {
        Start start;
        Seed seed;
        BotSettings bot;
    };
    /// Chooses the first seed of the menu that is open.
    std::optional<Run> chooseWorstSeed() {
        std::optional<Run> chosen;
        QObject listener;
        QObject::connect(shown<Screen>(), &Screen::botRunRequested, &listener,
                         [&](const Start& start, Seed seed, const BotSettings& bot) {
                             chosen = Run{start, seed, bot};
                         });
        QMenu* menu = shown<QMenu>();
        menu->setActiveAction(menu->actions().at(2));
        QTest::keyClick(menu, Qt::Key_Return);
        return chosen;
    }
};

Report reportOf(const Start& start, std::int64_t seeds, BotKind bot = BotKind::Greedy) {
    return test::reportOn(start, {{1}, {static_cast<std::uint64_t>(seeds)}}, bot);
}

} // namespace

class LiveFiguresTest : public QObject {
    Q_OBJECT

    const Figure hpCost{Measure::MeanHpLost};
    const Path wispHp = {"enemies", "wisp", "hp"};

private slots:
    void figuresTightenAndStopAtThoseOfTheSameFightsPlayedPlainly() {
        Watched editor("enemies.wisp", {"enemies.wisp.hp=12"});
        std::vector<std::int64_t> reported;
        const QObject listener;
        connect(&editor.simulation(), &LiveSimulation::changed, &listener, [&] {
            reported.push_back(
                editor.simulation().isCurrent() ? editor.simulation().result()->seedsPlayed() : 0);
        });
        // Speed plays no part in a battle.
        editor.document.setLeaf({"enemies", "wisp", "speed"}, 150);
        const LiveResult result = editor.after(1000);
        QVERIFY(std::ranges::is_sorted(reported));
        QCOMPARE(reported.back(), 1000);
        QCOMPARE(editor.line("mean_hp_lost", "estimate"),
                 estimateText(reportOf(*result.edited, 1000).estimate(hpCost), Scale::Mean));
        QVERIFY(editor.line("mean_hp_lost", "difference").contains("No change"));
        QTRY_VERIFY(!editor.simulation().isBusy());
    }

    void roughFiguresOfSlowFightsComeBeforeTheEnd() {
        const Watched editor("enemies.wisp", {"enemies.wisp.hp=9999", "player.hp=9999"});
        QVERIFY(!editor.after(1).isFinal());
    }

    void anEditGreysTheFiguresAndIsComparedWithTheSavedVersion() {
        Watched editor("enemies.wisp");
        editor.after(16);
        editor.enter("enemies.wisp.hp", "80");
        QVERIFY(!editor.shown<Readout>("mean_rounds")->isEnabled());
        const LiveResult result = editor.after(128);
        QVERIFY(editor.shown<Readout>("mean_rounds")->isEnabled());
        QCOMPARE(result.saved->rules().project.enemies.find("wisp")->hp, 40);
        QCOMPARE(result.report.before.tally(hpCost),
                 reportOf(*result.saved, result.seedsPlayed()).tally(hpCost));
        QVERIFY(editor.line("mean_rounds", "difference").endsWith("higher"));

        const QTemporaryDir folder;
        QVERIFY(!editor.document.save(folder.filePath("a.json")));
        editor.after(16);
        QVERIFY(editor.line("mean_rounds", "difference").contains("No change"));
    }

    void arrivalsHoldStillForTheOpponentAndFollowOtherEdits() {
        Watched editor("enemies.wisp");
        editor.viewpoint.setDepth(2);
        const auto thirdHero = [&] { return editor.after(1).edited->forSeed({3}).options(); };
        const StartOptions first = thirdHero();
        QCOMPARE(first.depth, 2);

        editor.document.setLeaf(wispHp, 150);
        QCOMPARE(thirdHero(), first);
        QCOMPARE(editor.after(1).saved->forSeed({3}).options(), first);

        editor.document.setLeaf({"player", "deck", "lunge"}, 4);
        QCOMPARE(thirdHero().kit->deck.at("lunge"), 4);
        editor.document.setLeaf({"enemies", "rat", "hp"}, 0);
        editor.after(1);
        QVERIFY(editor.shown<QLabel>("liveNotice")->text().contains("no arrivals"));
    }

    void f7AndThePlayDialogOfferTheFightThatIsMeasured() {
        const test::DataFolder data;
        Watched editor("enemies.wisp", {"ice.min_wave=1", "ice.spawn_chance=1", "player.hp=300"});
        editor.viewpoint.set({5}, 3);
        editor.document.setLeaf(wispHp, 70);
        const StartOptions measured = editor.after(1).edited->forSeed({5}).options();
        QVERIFY(measured.hp < 300);

        PlayDialog dialog({editor.document, editor.viewpoint}, {.depth = 3, .enemies = {"wisp"}},
                          nullptr);
        dialog.findChild<QPushButton*>("arrive")->click();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.options() == measured, patience);

        editor.press(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.isPlaying(), patience);
        QCOMPARE(editor.shown<PlayView>()->run()->replay().start.options(), measured);
    }

    void theFiguresFollowTheChosenEnemyWhileThePreviewIsFolded() {
        Watched editor("enemies.rat");
        editor.press(Qt::ALT | Qt::Key_BracketRight);
        QVERIFY(!editor.shown<Screen>()->showsPane(SidePane::Preview));
        editor.goTo("enemies.wisp");
        QVERIFY(editor.after(1).edited->options().enemies == std::vector<std::string>{"wisp"});
    }

    void aNameOutdatesNothing() {
        Watched editor("enemies.wisp");
        editor.after(16);
        editor.document.setLeaf({"enemies", "wisp", "notes"}, std::string("Too easy?"));
        QVERIFY(editor.simulation().isCurrent() &&
                editor.shown<Readout>("mean_rounds")->isEnabled());
    }

    void theWinRateOfWholeRunsIsUnderEveryScreenThatChangesPlay() {
        Watched editor("pages.lunge");
        const auto* line = editor.shown<WinRateLine>();
        editor.document.setLeaf({"player", "hp"}, 5);
        const LiveSimulation& runs = line->simulation();
        QTRY_VERIFY_WITH_TIMEOUT(runs.isCurrent() && runs.result()->seedsPlayed() >= 64, patience);
        const LiveResult result = *runs.result();
        QCOMPARE(line->findChild<QLabel*>("estimate")->text(),
                 estimateText(reportOf(*result.edited, result.seedsPlayed()).estimate({}),
                              Scale::Share));
        QVERIFY(line->findChild<QLabel*>("difference")->text().endsWith("lower"));

        for (const char* place :
             {"zones", "levels", "enemies", "encounters", "items", "statuses", "player"}) {
            editor.goTo(place);
            QVERIFY2(line->isVisible(), place);
        }
        editor.goTo("ice");
        QVERIFY(!line->isVisible());
    }

    void saysWhyThereAreNoFiguresOrNothingToCompare() {
        Watched editor("enemies.rat", {R"(encounters.pair={"enemies": {"wisp": 2}})"});
        editor.after(1);
        QVERIFY(editor.shown<QLabel>("liveNotice")->text().contains("vermin"));

        duplicateEntry(editor.document, {"enemies", "wisp"}, "twin");
        editor.goTo("enemies.twin");
        QCOMPARE(editor.line("win_rate", "saved"), "");
        QVERIFY(editor.after(16).report.after.estimate(hpCost));
        QVERIFY(editor.line("win_rate", "saved").contains("no saved version"));

        editor.document.setLeaf({"enemies", "twin", "hp"}, 0);
        editor.after(1);
        QVERIFY(editor.shown<QLabel>("liveNotice")->text().contains("enemies.twin.hp"));

        editor.goTo("encounters.pair");
        QCOMPARE(editor.after(16).edited->enemies().size(), 2U);
    }

    void offersTheDepthAtWhichAnEnemyIsMet() {
        Watched editor("enemies.wisp",
                       {"zones.cellars.monsters.table.wisp=0", "zones.cellars.boss=wisp"});
        auto* button = editor.shown<QToolButton>("toHabitat");
        QVERIFY(button != nullptr);
        button->click();
        QCOMPARE(editor.viewpoint.depth(), 3);
        QVERIFY(button->isHidden());
    }

    void aHiddenScreenDoesNoWork() {
        Watched editor("enemies.wisp");
        const LiveSimulation& simulation = editor.simulation();
        editor.after(16);
        editor.goTo("player");
        QTRY_VERIFY(!simulation.isBusy());
        editor.document.setLeaf(wispHp, 50);
        QVERIFY(!simulation.isBusy());
        editor.goTo("enemies.wisp");
        QCOMPARE(editor.after(16).request.edited, editor.document.rules());
    }

    void aFigureLeadsToTheReplayOfItsWorstSeed() {
        Watched editor("enemies.wisp");
        editor.shown<LiveStrip>()->findChild<QComboBox*>()->setCurrentText("Random");
        const LiveResult result = editor.after(64);
        editor.shown<Readout>("mean_hp_lost")->findChild<QToolButton*>()->click();
        const auto run = editor.chooseWorstSeed();
        QVERIFY(run && run->bot == BotKind::Random);
        QCOMPARE(
            test::reportOn(run->start, {run->seed, run->seed}, run->bot).estimate(hpCost)->value,
            result.report.after.figures.at(hpCost).seeds.highest.front().value);
    }

    void theIcePlotsFollowAnEditAndLeadToEitherVersion() {
        Watched editor("ice", {"ice.spawn_chance=0", "ice.min_wave=1"});
        editor.enter("ice.spawn_chance", "1");
        editor.after(16);
        auto* view = editor.shown<Readout>("ice_by_wave")->findChild<PlotView*>();
        const Plot plot = view->plot();
        QVERIFY(!view->isStale() && plot.series.at(0).isReference);
        QCOMPARE(plot.series.at(0).points.at(2).value, 0.0);
        QVERIFY(plot.series.at(1).points.at(2).value > 0);

        QTest::mouseClick(view, Qt::LeftButton, {}, view->spotOf({0, 2}).toPoint());
        const auto run = editor.chooseWorstSeed();
        QVERIFY(run && run->start.sharedRules() == editor.document.savedRules());
        editor.goTo("ice");
        editor.document.undo();
        QVERIFY(view->isStale());
    }
};

FROSTLINE_TEST(LiveFiguresTest)
#include "live_figures_test.moc"
