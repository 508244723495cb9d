#include "editor/screens/replays/condition_line.h"
#include "editor/screens/replays/find_panel.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using namespace frostline::test;

namespace {

struct ShownPanel {
    explicit ShownPanel(const Project& project = minimalProject()) : document(project) {
        panel.resize(1080, 480);
        panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
    }

    template <class Widget>
    Widget* part(const char* name) const {
        return panel.findChild<Widget*>(name);
    }
    ConditionLine* line() const { return part<ConditionLine>("findCondition"); }
    QTreeWidget* hits() const { return part<QTreeWidget>("findHits"); }
    QPushButton* button() const { return part<QPushButton>("findButton"); }
    QString status() const { return part<QLabel>("findStatus")->text(); }
    QString fault() const { return part<QLabel>("findFault")->text(); }

    void type(const char* name, const QString& text) const {
        auto* box = part<QWidget>(name);
        box->setFocus();
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
    }
    void chooseRuns() const { QTest::keyClick(part<QComboBox>("findKind"), Qt::Key_Down); }
    void start(const QString& condition, const QString& seeds) const {
        type("findSeeds", seeds);
        type("findCondition", condition);
        QTest::keyClick(line(), Qt::Key_Return);
    }
    bool finishes() const {
        return QTest::qWaitFor([this] { return button()->text() == "Find"; }, 60'000);
    }

    Document document;
    Viewpoint viewpoint{document};
    FindPanel panel{{document, viewpoint}};
};

} // namespace

class FindPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFloorThatIsFoundBecomesTheViewpoint() {
        const ShownPanel shown;
        const QSignalSpy chosen(&shown.panel, &FindPanel::floorChosen);
        shown.type("findLimit", "3");
        shown.start("depth == 2 and enemy.rat >= 4", "9..900");
        QVERIFY(shown.finishes());
        QCOMPARE(shown.hits()->topLevelItemCount(), 3);
        QVERIFY(shown.status().contains("limit"));

        QTest::keyClick(shown.hits(), Qt::Key_Down);
        QTest::keyClick(shown.hits(), Qt::Key_Return);
        QCOMPARE(chosen.count(), 1);
        const QTreeWidgetItem* row = shown.hits()->topLevelItem(1);
        QCOMPARE(shown.viewpoint.seed().value, row->text(0).toULongLong());
        QCOMPARE(shown.viewpoint.depth(), 2);
        const Floor floor = *buildFloor(*shown.document.rules(), shown.viewpoint.seed(), 2);
        QCOMPARE(row->text(2).toInt(),
                 std::ranges::count(floor.monsters, *shown.document.rules()->enemies.find("rat"),
                                    &Monster::enemy));
    }

    void aRunKeepsTheBotThatFoundIt() {
        const ShownPanel shown;
        std::optional<std::pair<Seed, BotKind>> chosen;
        connect(&shown.panel, &FindPanel::runChosen,
                [&](Seed seed, const BotSettings& bot) { chosen = std::pair(seed, bot.kind); });
        shown.chooseRuns();
        QTest::keyClick(shown.part<QComboBox>("findBot"), Qt::Key_Up);
        shown.start("commands > 0", "8..11");
        QVERIFY(shown.finishes());
        QTest::keyClick(shown.part<QComboBox>("findBot"), Qt::Key_Down);
        QTest::keyClick(shown.hits(), Qt::Key_End);
        QTest::keyClick(shown.hits(), Qt::Key_Return);
        QVERIFY(chosen == std::pair(Seed{11}, BotKind::Random));
    }

    void completesNamesAndWordsFaults() {
        const ShownPanel shown;
        shown.type("findCondition", "2 < wi");
        QCOMPARE(shown.line()->offeredWords(), QStringList{"enemy.wisp"});
        QTest::keyClick(shown.line(), Qt::Key_Tab);
        QCOMPARE(shown.line()->text(), "2 < enemy.wisp");
        QCOMPARE(shown.fault(), "");
        shown.chooseRuns();
        QVERIFY(shown.fault().contains("about a floor"));
        shown.start("wonn", "1..5");
        QVERIFY(shown.fault().contains("Did you mean “won”?"));
        shown.start("won", "5..1");
        QVERIFY(shown.fault().contains("rising range"));
        QCOMPARE(shown.button()->text(), "Find");

        shown.type("findCondition", "died or");
        auto* names = shown.part<QTreeWidget>("findNames");
        QTest::keyClick(names, Qt::Key_Home);
        QTest::keyClick(names, Qt::Key_Return);
        QCOMPARE(shown.line()->text(), "died or won");
    }

    void everyExampleIsValidForItsProject() {
        for (const Project& project : {sampleProject(), minimalProject(), Project()}) {
            const ShownPanel shown(project);
            auto* examples = shown.part<QListWidget>("findExamples");
            for (int kind = 0; kind < 2; ++kind, shown.chooseRuns()) {
                QVERIFY(examples->count() >= 3);
                for (int row = 0; row < examples->count(); ++row) {
                    shown.line()->clear();
                    QTest::mouseClick(examples->viewport(), Qt::LeftButton, {},
                                      examples->visualItemRect(examples->item(row)).center());
                    QVERIFY2(shown.line()->condition(), qPrintable(shown.line()->text()));
                }
            }
        }
    }

    void cancellingKeepsWhatWasFound() {
        const ShownPanel shown;
        shown.type("findLimit", "10000");
        shown.start("depth == 1", "1..18446744073709551615");
        QTRY_VERIFY(!shown.status().startsWith("Floors found: 0."));
        QCOMPARE(shown.button()->text(), "Cancel");
        QTest::mouseClick(shown.button(), Qt::LeftButton);
        QVERIFY(shown.status().contains("cancelled"));
        QVERIFY(shown.hits()->topLevelItemCount() > 0);
    }

    void anEditMakesResultsStaleAndAnotherProjectDropsThem() {
        ShownPanel shown;
        shown.start("depth == 1", "1..4");
        shown.document.setLeaf({"enemies", "rat", "hp"}, -1);
        QVERIFY(shown.finishes());
        QCOMPARE(shown.hits()->topLevelItemCount(), 4);
        QVERIFY(shown.status().contains("has changed"));
        shown.start("depth == 1", "1..4");
        QVERIFY(shown.fault().startsWith("enemies.rat.hp"));

        shown.document.undo();
        QVERIFY(shown.status().startsWith("Floors found: 4."));
        shown.start("depth == 1", "1..2");
        QVERIFY(shown.finishes());
        QVERIFY(shown.status().startsWith("Floors found: 2."));
        shown.document.reset(sampleProject());
        QCOMPARE(shown.hits()->topLevelItemCount(), 0);
    }

    void floorsThatFailAreListed() {
        const ShownPanel shown(
            minimalProject({"zones.cellars.monsters.count=900", "zones.cellars.width=16",
                            "zones.cellars.height=16"}));
        shown.start("depth > 0", "5..6");
        QVERIFY(shown.finishes());
        auto* failures = shown.part<QListWidget>("findFailures");
        QVERIFY(failures->isVisible());
        QCOMPARE(failures->count(), 6);
        QTest::keyClick(failures, Qt::Key_End);
        QTest::keyClick(failures, Qt::Key_Return);
        QCOMPARE(std::pair(shown.viewpoint.seed(), shown.viewpoint.depth()), std::pair(Seed{6}, 3));
    }
};

FROSTLINE_TEST(FindPanelTest)
#include "find_panel_test.moc"
