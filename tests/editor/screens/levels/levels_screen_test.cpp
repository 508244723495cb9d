#include "core/content/level_cells.h"
#include "core/lab/surveys/vault_survey.h"
#include "editor/document/entry_edits.h"
#include "editor/files/recorded_run.h"
#include "editor/play/play_view.h"
#include "editor/screens/common/screen.h"
#include "editor/screens/common/zone_menu.h"
#include "editor/screens/levels/level_palette.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/screens/levels/levels_screen.h"
#include "editor/screens/levels/vault_preview.h"
#include "tests/editor/screens/levels/painter_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using namespace frostline::test;

class LevelsScreenTest : public QObject {
    Q_OBJECT

    static bool isRed(const QColor& colour) {
        return colour.red() > 120 && colour.red() > 2 * colour.green();
    }

    static const GameState& played(const PainterDriver& editor) {
        return editor.shown<PlayView>()->game()->state();
    }

private slots:
    void aNewVaultHasNoProblems() {
        PainterDriver editor;
        QVERIFY(editor.answer(Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                              [](QDialog& dialog) { dialog.accept(); }));
        QCOMPARE(editor.document.project().levels.find("vault")->kind, LevelKind::Vault);
        QVERIFY(editor.document.rules()->problems().empty());
        QVERIFY(editor.status("levelMessage").contains("from outside the vault"));
    }

    void enterInTheFilterChoosesTheFirstMatchAndGivesBackTheKeys() {
        PainterDriver editor;
        editor.shown<LevelPalette>()->findChild<QLineEdit*>()->setFocus();
        editor.type("items bread");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.canvas->hasFocus());
        editor.click({2, 2});
        QVERIFY(editor.level().items.find("2,2"));
        QCOMPARE(editor.level().items.find("2,2")->item, "bread");
    }

    void undoingAChangeOfSizeBringsTheLevelBackIntoView() {
        PainterDriver editor({.rows = Rows(5, std::string(60, '.'))});
        editor.press(Qt::Key_Z);
        editor.document.undo();
        QTRY_VERIFY(editor.canvas->rect().contains(editor.canvas->positionOf({59, 0})));
    }

    void theBossIsShownOnTheStairsOfItsZonesLastLevel() {
        PainterDriver editor;
        Project project = editor.document.project();
        Zone& zone = project.zones.edit("cellars");
        zone.boss = "rat";
        const auto useAt = [&](int depth) {
            project.zones.edit("cellars").levels.edit("hall") = depth;
            editor.document.apply({.name = "Use", .path = {"zones"}}, project);
            editor.moveTo({9, 3});
        };
        const int lastDepth = zone.lastDepth;
        useAt(lastDepth - 1);
        QTRY_VERIFY(editor.status("levelCell").startsWith("9,3"));
        QVERIFY(!editor.status("levelCell").contains("boss"));
        const QImage without = editor.canvas->grab().toImage();
        useAt(lastDepth);
        QTRY_VERIFY(editor.status("levelCell").contains("boss"));
        QVERIFY(editor.canvas->grab().toImage() != without);
    }

    void anEncounterWearsTheNumberOfItsMembers() {
        Project project;
        project.encounters.edit("pack").enemies.edit("rat") = 3;
        project.encounters.edit("pack").enemies.edit("bat") = 1;
        QCOMPARE(monsterFigure(project, {"encounters", "pack"}, {}).badges.at(0).source, "4");
        QVERIFY(monsterFigure(project, {"enemies", "rat"}, {}).badges.empty());
    }

    void deleteMeansTheSelectionEvenAfterAClickOnTheList() {
        PainterDriver editor;
        editor.press(Qt::Key_R);
        editor.drag({2, 2}, {3, 2});
        editor.clickEntity("Hall");
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.document.project().levels.find("hall"));
        QCOMPARE(letterAt(editor.level(), {2, 2}), letterAt(editor.level(), {0, 0}));
    }

    void anEntityDroppedOnAnotherStaysWhereItWas() {
        PainterDriver editor;
        editor.press(Qt::Key_S);
        editor.buttonDown({1, 1});
        editor.moveTo({3, 2});
        editor.buttonUp({9, 3});
        QCOMPARE(editor.steps(), 0);
        QTRY_VERIFY(editor.status("levelMessage").startsWith("That cell is taken"));
        editor.press(Qt::Key_E);
        editor.click({9, 3});
        QCOMPARE(letterAt(editor.level(), {9, 3}), '.');
    }

    void cutOffCellsTurnRedWhileTheButtonIsDownAndTheFixMendsThem() {
        PainterDriver editor;
        QVERIFY(editor.status("levelFacts").contains("Steps to the stairs: 8"));
        QVERIFY(!isRed(editor.colourAt({7, 1})));
        editor.pickTile('#');
        editor.buttonDown({5, 2});
        QVERIFY(isRed(editor.colourAt({7, 1})) && !isRed(editor.colourAt({3, 1})));
        QVERIFY(editor.status("levelMessage").contains("stairs"));
        QVERIFY(editor.status("levelFacts").contains("No route"));
        QCOMPARE(editor.steps(), 0);
        editor.buttonUp({5, 2});

        editor.moveTo({7, 1});
        QCoreApplication::processEvents();
        QTest::mouseClick(editor.shown<QToolButton>("levelFix"), Qt::LeftButton);
        QVERIFY(editor.document.problemsIn({"levels", "hall"}).empty());
        QCOMPARE(editor.steps(), 2);
    }

    void overlaysShowTheChokepointsAndWhatEachKeyOpens() {
        PainterDriver editor(
            {.rows = {"###########", "#<b.B.a.A>#", "#...#...#.#", "###########"}});
        QVERIFY(editor.status("levelFacts").contains("b → a"));
        const QColor plain = editor.colourAt({2, 2});
        const QColor passage = editor.colourAt({3, 1});
        editor.press(Qt::Key_2);
        QVERIFY(editor.colourAt({2, 2}) == plain && editor.colourAt({3, 1}) != passage);
        editor.press(Qt::Key_3);
        QVERIFY(editor.colourAt({2, 2}) != editor.colourAt({6, 2}));
    }

    void aFaultyLevelShowsWithItsFaultsMarked() {
        Level hall = twoRooms();
        hall.rows[1][7] = 'x';
        PainterDriver editor(hall);
        QVERIFY(isRed(editor.colourAt({7, 1})));
        editor.click({7, 1});
        editor.pick("items", "bread");
        editor.click({3, 3});
        editor.pickTile('#');
        editor.click({3, 3});
        QVERIFY(editor.status("levelCell").contains("Wall · "));
        QVERIFY(editor.status("levelMessage").contains("plain floor"));
    }

    void theViewMovesOnlyWhenItIsAskedTo() {
        PainterDriver editor;
        const QPoint anchor = editor.canvas->positionOf({2, 1});
        QWheelEvent wheel(anchor, {}, {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        const double fitted = editor.canvas->zoom();
        QApplication::sendEvent(editor.canvas, &wheel);
        QVERIFY(editor.canvas->zoom() < fitted);
        QVERIFY((editor.canvas->positionOf({2, 1}) - anchor).manhattanLength() <= 2);

        const QPoint before = editor.canvas->positionOf({9, 3});
        editor.send(QEvent::MouseButtonPress, anchor, Qt::MiddleButton);
        editor.send(QEvent::MouseMove, anchor + QPoint(30, -10), Qt::NoButton);
        editor.send(QEvent::MouseButtonRelease, anchor + QPoint(30, -10), Qt::MiddleButton);
        const QPoint panned = editor.canvas->positionOf({9, 3});
        QCOMPARE(panned, before + QPoint(30, -10));

        editor.pickTile('#');
        editor.click({5, 2});
        editor.window.resize(1280, 650);
        editor.press(Qt::CTRL | Qt::Key_Period);
        QCOMPARE(editor.steps(), 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.canvas->positionOf({9, 3}), panned);

        editor.goTo("levels.hall.rows.9,3");
        QCOMPARE(editor.canvas->positionOf({9, 3}), editor.canvas->rect().center());
        QVERIFY(editor.status("levelCell").startsWith("9,3"));
    }

    void playStartsAtTheCursorEvenIfTheLevelCannotBeFinished() {
        const DataFolder data;
        PainterDriver editor;
        editor.viewpoint.setDepth(3);
        editor.pickTile('#');
        editor.click({5, 2});
        editor.press(Qt::Key_F7);
        QVERIFY(!editor.window.isPlaying());
        editor.moveTo({7, 3});
        editor.press(Qt::Key_F7);
        QVERIFY(played(editor).floor->player == (Point{7, 3}));
        QCOMPARE(played(editor).depth, 3);

        editor.goTo("levels.reading_room");
        editor.send(QEvent::MouseMove, {1, 1}, Qt::NoButton);
        editor.press(Qt::Key_F7);
        QCOMPARE(played(editor).depth, 8);
    }

    void playFromAVaultsExampleStartsOnThatFloor() {
        const DataFolder data;
        PainterDriver editor;
        editor.goTo("levels.well");
        auto* preview = editor.window.findChild<VaultPreview*>();
        editor.shown<LevelsScreen>()->findChild<QTabWidget*>()->setCurrentWidget(preview);
        QTRY_VERIFY_WITH_TIMEOUT(preview->shownFloor().has_value(), 60'000);
        const QString caption = editor.shown<QLabel>("vaultCaption")->text();
        editor.press(Qt::Key_F7);
        const GameState& state = played(editor);
        QCOMPARE(caption, QString("Seed %1, depth %2.").arg(state.seed.value).arg(state.depth));
    }

    void theCellsMenuPlaysFromThatCell() {
        const DataFolder data;
        PainterDriver editor;
        editor.press(Qt::Key_S);
        editor.click({3, 2}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().constFirst()).center());
        QVERIFY(played(editor).floor->player == (Point{3, 2}));
    }

    void importAndExportAskForAFile() {
        PainterDriver editor;
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_E}) {
            QVERIFY(editor.answer(
                Qt::CTRL | key, [](QDialog& dialog) { QVERIFY(dialog.inherits("QFileDialog")); }));
        }
        QCOMPARE(editor.steps(), 0);
    }

    void itsKeysDoNothingOnOtherScreensOrWithoutALevel() {
        PainterDriver editor;
        editor.goTo("enemies.rat");
        editor.press(Qt::Key_Z);
        QCOMPARE(editor.steps(), 0);
        editor.goTo("levels.hall");
        editor.buttonDown({0, 0});
        const std::vector<std::string> ids = editor.document.node({"levels"}).keys();
        for (const std::string& id : ids) {
            deleteEntry(editor.document, {"levels", id});
        }
        editor.buttonUp({0, 0});
        editor.press(Qt::Key_Z);
        QVERIFY(editor.document.project().levels.empty());
        QCOMPARE(editor.steps(), std::ssize(ids));
    }

    void aVaultIsAddedToAZoneAsOneStep() {
        EditorDriver editor(minimalProject({R"(levels.cell={"kind": "vault", "rows": ["~.~"]})"}));
        editor.goTo("levels.cell");
        auto* menu = editor.shown<Screen>()->findChild<ZoneMenu*>();
        const auto firstZone = [menu] {
            emit menu->aboutToShow();
            return menu->actions().constFirst();
        };
        QVERIFY(editor.shown<QToolButton>("addToZone")->isEnabled());
        firstZone()->trigger();
        QCOMPARE(depthsWithVault(*editor.document.rules(), "cell"), (std::vector{1, 2, 3}));
        QCOMPARE(editor.steps(), 1);
        QVERIFY(editor.document.rules()->problems().empty());
        QVERIFY(!firstZone()->isEnabled());

        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.document.project().zones.find("cellars")->vaults.table.empty());
        QVERIFY(editor.shown<Screen>()->edits({"levels"}) && firstZone()->isEnabled());
    }
};

FROSTLINE_TEST(LevelsScreenTest)
#include "levels_screen_test.moc"
