#include "core/bots/bot.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/run/state_description.h"
#include "editor/screens/board/board_workbench.h"
#include "editor/screens/dungeon/floor_preview.h"
#include "editor/screens/enemies/seat_preview.h"
#include "tests/editor/play/hands.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_registry.h"

#include <QDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

using namespace frostline;
using test::EditorDriver;

namespace {

Project sampleWithoutItems() {
    Project project = test::firstSample();
    for (const std::string& id : Node(project).child("items").keys()) {
        project = withDeleted(project, {"items", id});
    }
    for (const std::string& id : Node(project).child("zones").keys()) {
        project.zones.edit(id).loot.count = Curve(0);
    }
    return project;
}

template <class Preview>
QImage pictureOf(const EditorDriver& editor) {
    QCoreApplication::processEvents();
    return editor.shown<Preview>()->grab().toImage();
}

} // namespace

/// A designer edits the sample, saves it and plays it; QA opens the file and gets the same run.
class StoryTest : public QObject {
    Q_OBJECT

    static void chooseFile(EditorDriver& editor, QKeyCombination keys, const QString& file) {
        QVERIFY(editor.answer(keys, [&](QDialog&) {
            editor.type(file);
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.document.fileName(), file);
    }

    /// Plays to the end, and gives the state's hash after each command.
    static std::vector<std::uint64_t> play(EditorDriver& editor, const QString& seed) {
        editor.press(Qt::CTRL | Qt::Key_L);
        editor.type(seed);
        editor.press(Qt::Key_F5);
        auto* view = editor.shown<PlayView>();
        view->setAnimationSpeed(AnimationSpeed::Off);
        const Game& game = *view->game();
        Bot bot(BotKind::Greedy, Seed{1});
        std::vector<std::uint64_t> hashes;
        while (!game.state().isOver() && game.state().commands == std::ssize(hashes) &&
               QTest::qWaitFor([view] { return !view->isBusy(); })) {
            test::Hands(*view).give(bot.nextCommand(PlayerView(game)));
            hashes.push_back(stateHash(game));
        }
        return hashes;
    }

    static void editTheDungeon(EditorDriver& editor) {
        const QImage original = pictureOf<FloorPreview>(editor);
        editor.enter("zones.cellars.width", "32");
        const QImage narrow = pictureOf<FloorPreview>(editor);
        QVERIFY(narrow != original);
        editor.choose("zones.cellars.generator", "Caves");
        QVERIFY(pictureOf<FloorPreview>(editor) != narrow);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(pictureOf<FloorPreview>(editor), narrow);
    }

    static void editAnEnemy(EditorDriver& editor) {
        editor.press(Qt::CTRL | Qt::Key_3);
        editor.clickEntity("Bone sentry");
        const QImage fixed = pictureOf<SeatPreview>(editor);
        editor.choose("enemies.sentry.seat.type", "Chaser");
        const QImage chasing = pictureOf<SeatPreview>(editor);
        QVERIFY(chasing != fixed);

        const QString pool = "enemies.sentry.intents.pool";
        editor.enterCell(pool, 0, 2, "0");
        editor.enterCell(pool, 1, 4, "damage 25");
        QVERIFY(editor.answer(Qt::Key_Insert, [&](QDialog&) {
            editor.type("frost");
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.cell(pool, 2, 0), "frost");
        QCOMPARE(editor.cell(pool, 2, 3), "50.0%");
        QVERIFY(pictureOf<SeatPreview>(editor) != chasing);
    }

    static void editTheIce(EditorDriver& editor) {
        editor.press(Qt::CTRL | Qt::Key_5);
        editor.enter("ice.spawn_chance", "1");
        editor.enter("ice.min_wave", "1");
        const QImage large = pictureOf<BoardWorkbench>(editor);
        editor.enter("board.size", "7");
        QVERIFY(pictureOf<BoardWorkbench>(editor) != large);
    }

private slots:
    void editSaveReopenAndPlay() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("story.frostline.json");
        EditorDriver designer(sampleWithoutItems());
        editTheDungeon(designer);
        editAnEnemy(designer);
        editTheIce(designer);
        QVERIFY(designer.window.isWindowModified());
        chooseFile(designer, Qt::CTRL | Qt::Key_S, file);
        QVERIFY(!designer.window.isWindowModified());

        const std::vector<std::uint64_t> run = play(designer, "winter");
        const Game& game = *designer.shown<PlayView>()->game();
        QVERIFY(game.state().outcome == Outcome::Death || game.state().outcome == Outcome::Victory);
        QCOMPARE(game.state().seed, parseSeed("winter"));
        QVERIFY(game.state().battlesWon > 0);
        const Project& played = game.rules().project;
        QCOMPARE(played.zones.find("cellars")->width, Curve(32));
        QCOMPARE(played.zones.find("cellars")->generator, Generator::Rooms);
        QCOMPARE(played.enemies.find("sentry")->seat.type, SeatType::Chaser);
        QCOMPARE(played.enemies.find("sentry")->intents->pool.find("crush")->effects, "damage 25");
        QCOMPARE(played.ice.spawnChance, Chance::percent(100));
        designer.window.hide();

        EditorDriver tester(newProject(ProjectTemplate::Blank));
        chooseFile(tester, Qt::CTRL | Qt::Key_O, file);
        QCOMPARE(writeProject(tester.document.project()), writeProject(played));
        QVERIFY(play(tester, "winter") == run);
    }
};

FROSTLINE_TEST(StoryTest)
#include "story_test.moc"
#include "tests/support/test_projects.h"
