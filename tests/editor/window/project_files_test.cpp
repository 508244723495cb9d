#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "editor/document/recovery_file.h"
#include "editor/files/files.h"
#include "editor/files/git.h"
#include "editor/play/play_view.h"
#include "editor/window/change_list.h"
#include "editor/window/changes_window.h"
#include "editor/window/notice.h"
#include "editor/window/project_files.h"
#include "tests/editor/window/answers.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/git_repository.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QProcess>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using test::Answers;
using test::Assignments;

namespace {

/// An editor on the minimal project.
struct Editor : test::EditorDriver {
    explicit Editor(const QString& file = {}) : EditorDriver(test::minimalProject()) {
        QVERIFY(file.isEmpty() || !document.open(file));
    }

    int hp() const { return document.project().player.hp; }
    void setHp(int hp) { document.setLeaf({"player", "hp"}, hp); }

    /// Empty while the notice is not in view.
    QString notice(const QString& name) const {
        const auto* strip = window.findChild<Notice*>(name);
        return strip->isVisible() ? strip->findChildren<QLabel*>().last()->text() : QString();
    }
};

QStringList recoveryFiles() {
    return QDir(recoveryFolder()).entryList({"*.json"});
}

/// A field of the one recovery file; empty if there is none.
QString autosaved(const char* path) {
    const Result<Project> work = loadProject(recoveryFolder() + '/' + recoveryFiles().join(' '));
    return work ? QString::fromStdString(writeNode(Node(*work).at(Path::parse(path)))) : QString();
}

int autosavedHp() {
    return autosaved("player.hp").toInt();
}

constexpr const char* keepMine = "All on the Left|Merge";
constexpr const char* takeTheirs = "All on the Right|Merge";

/// Long enough for a change on disk to have been acted on.
void letWatchRun() {
    QTest::qWait(700);
}

} // namespace

#define SKIP_UNDER_TSAN()                                                                          \
    if (qEnvironmentVariableIsSet("TSAN_OPTIONS")) {                                               \
        QSKIP("QProcess cannot start a program under TSan.");                                      \
    }

class ProjectFilesTest : public QObject {
    Q_OBJECT

    std::optional<test::DataFolder> data;
    std::optional<QTemporaryDir> folder;
    QString file;

    void writeOutside(const Assignments& assignments) const {
        QVERIFY(!saveProject(file, test::minimalProject(assignments)));
    }

    /// Leaves the recovery file that a crash would.
    static void abandon(const Assignments& work, const QString& origin) {
        QVERIFY(!RecoveryFile().write(test::minimalProject(work), origin, test::minimalProject()));
    }

private slots:
    // The editor's own name, so that a real one shares the data folder.
    void initTestCase() { QCoreApplication::setApplicationName("frostline"); }

    void init() {
        data.emplace();
        folder.emplace();
        file = folder->filePath("氷 & <b>.frostline.json");
        writeOutside({});
    }

    void cleanup() { data.reset(); }

    void anUneditedProjectFollowsItsFileAsAStep() {
        Editor editor(file);
        const Answers answers;
        editor.viewpoint.setDepth(2);
        editor.goTo("enemies.wisp.hp");
        for (const QString& hp : {QString("41"), QString("42")}) {
            writeOutside({"enemies.wisp.hp=" + hp.toStdString(), "enemies.ant={}"});
            QTRY_COMPARE(editor.text("enemies.wisp.hp"), hp);
        }
        QVERIFY(editor.control("enemies.wisp.hp") == editor.window.focusWidget());
        QCOMPARE(editor.viewpoint.depth(), 2);
        QVERIFY(!editor.window.isWindowModified() && !editor.notice("fileReloaded").isEmpty());
        QCOMPARE(editor.document.savedRules(), editor.document.rules());

        editor.document.undo();
        letWatchRun();
        QCOMPARE(editor.text("enemies.wisp.hp"), "41");
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(editor.document.savedRules()->project.enemies.find("wisp")->hp, 42);
        editor.document.redo();
        QVERIFY(!editor.window.isWindowModified() && answers.asked.isEmpty());
    }

    void ourOwnSaveAndANewLayoutAreNoChange() {
        Editor editor(file);
        const Answers answers;
        editor.setHp(7);
        QVERIFY(editor.window.files().save());
        editor.setHp(8);
        letWatchRun();
        QVERIFY(!writeFileAtomically(file, "\n" + *readFile(file)));
        letWatchRun();
        QCOMPARE(editor.steps(), 2);
        QVERIFY(editor.window.files().save() && answers.asked.isEmpty());
    }

    void aFileThatIsLostNeverReplacesTheProject() {
        Editor editor(file);
        QVERIFY(QDir(folder->path()).removeRecursively());
        QTRY_VERIFY(editor.notice("fileChanged").contains("no longer on disk"));
        QVERIFY(editor.window.isWindowModified() && QDir().mkpath(folder->path()));
        writeOutside({});
        QTRY_VERIFY(!editor.window.isWindowModified() && editor.notice("fileChanged").isEmpty());

        QVERIFY(!writeFileAtomically(file, "{\n<<<<<<< HEAD\n"));
        QTRY_VERIFY(editor.notice("fileChanged").contains("merge conflict marker"));
        QCOMPARE(editor.steps(), 0);
        const Answers answers({"Decide Later", "Overwrite"});
        QVERIFY(!editor.window.files().save() && !loadProject(file));
        QVERIFY(editor.window.files().save() && loadProject(file));
        QVERIFY(answers.asked.at(1).contains("merge conflict marker"));

        QFile::remove(file);
        QTRY_VERIFY(editor.window.isWindowModified());
        writeOutside({"player.hp=9"});
        QTRY_COMPARE(editor.hp(), 9);
        QCOMPARE(answers.asked.size(), 2);
    }

    void aColleaguesChangesAreMergedWithTheEditsAsOneStep() {
        Editor editor(file);
        const Answers answers;
        editor.document.setLeaf({"enemies", "rat", "hp"}, 6);
        editor.goTo("player.hp");
        editor.type("7");
        QVERIFY(!saveProject(file, withRenamed(test::minimalProject({"player.attack=9"}),
                                               {"enemies", "rat"}, "mouse")));
        QTRY_VERIFY(editor.notice("fileReloaded").contains("merged"));
        QVERIFY(editor.hp() == 7 && editor.value("enemies.mouse.hp") == Leaf(6) &&
                editor.value("player.attack") == Leaf(9));
        QVERIFY(editor.window.isWindowModified() && answers.asked.isEmpty());
        editor.document.undo();
        QVERIFY(editor.hp() == 7 && editor.value("enemies.rat.hp") == Leaf(6) &&
                editor.value("player.attack") == Leaf(3));
    }

    void onlyConflictsAreAskedAboutEachWithBothValues() {
        Editor editor(file);
        Answers answers({"Decide Later"});
        editor.setHp(7);
        editor.document.setLeaf({"enemies", "rat", "hp"}, 6);
        editor.document.setLeaf({"player", "defence"}, 2);
        QVERIFY(
            !saveProject(file, withDeleted(test::minimalProject({"player.hp=9", "pages.leap={}"}),
                                           {"enemies", "rat"})));
        QTRY_COMPARE(answers.asked.size(), 1);
        QCOMPARE(answers.asked[0].section('\n', 1),
                 "Enemies › Rat|(present)|HP: 6|Deleted\nPlayer › HP|60|7|9");
        QVERIFY(!editor.document.node({"pages", "leap"}));

        answers.meanwhile = [] {
            const QWidget* dialog = QApplication::activeModalWidget();
            const auto* table = dialog->findChild<QTableView*>();
            for (const QModelIndex& cell :
                 {table->model()->index(0, 2), table->model()->index(1, 3)}) {
                QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                                  table->visualRect(cell).center());
            }
            dialog->findChildren<QPushButton*>().at(2)->click();
        };
        editor.shown<Notice>("fileChanged")->findChild<QPushButton*>()->click();
        QCOMPARE(writeProject(editor.document.project()),
                 writeProject(test::minimalProject(
                     {"player.hp=9", "pages.leap={}", "enemies.rat.hp=6", "player.defence=2"})));
        QVERIFY(editor.window.isWindowModified() && editor.notice("fileChanged").isEmpty());
    }

    void saveOverwritesNothingUnseen() {
        Editor editor(file);
        editor.setHp(7);
        Answers answers({"Decide Later", keepMine, keepMine});
        writeOutside({"player.hp=9"});
        QVERIFY(!editor.window.files().save());
        QCOMPARE(loadProject(file)->player.hp, 9);
        answers.meanwhile = [&] { writeOutside({"player.hp=10", "player.attack=8"}); };
        QVERIFY(editor.window.files().save());
        QVERIFY(answers.asked.value(2).contains("|7|10"));
        QCOMPARE(*readFile(file),
                 writeProject(test::minimalProject({"player.hp=7", "player.attack=8"})));
    }

    void aFileInTheMiddleOfAGitMergeOpensAndIsResolved_data() {
        QTest::addColumn<bool>("usesDriver");
        QTest::addColumn<bool>("isOpen");
        for (int row = 0; row < 4; ++row) {
            QTest::addRow("%d", row) << (row % 2 == 0) << (row / 2 == 0);
        }
    }

    void aFileInTheMiddleOfAGitMergeOpensAndIsResolved() {
        QFETCH(bool, usesDriver);
        QFETCH(bool, isOpen);
        SKIP_UNDER_TSAN();
        const auto renamed = [](const Assignments& edits) {
            return withRenamed(test::minimalProject(edits), {"enemies", "wisp"}, "ember");
        };
        const test::GitRepository repository(test::minimalProject());
        QVERIFY(!usesDriver || setUpGitMerging(repository.file(), FROSTLINE_CLI));
        Editor editor(isOpen ? repository.file() : QString());
        const Answers answers({takeTheirs});
        QCOMPARE(repository.merge(renamed({"player.hp=1"}),
                                  test::minimalProject({"player.hp=2", "enemies.wisp.hp=3"})),
                 1);
        if (!isOpen) {
            editor.window.files().open(repository.file());
        }
        QTRY_COMPARE(editor.hp(), 2);
        letWatchRun();
        QVERIFY(editor.window.isWindowModified() && editor.window.files().save());
        QCOMPARE(repository.bytes(), writeProject(renamed({"player.hp=2", "enemies.wisp.hp=3"})));
        QCOMPARE(answers.asked.join('\n').section('\n', 1), "Player › HP|60|1|2");
    }

    void whatWasTypedIntoAnUnfinishedMergeIsKept() {
        SKIP_UNDER_TSAN();
        const test::GitRepository repository(test::minimalProject());
        QCOMPARE(repository.merge(test::minimalProject({"player.hp=1"}),
                                  test::minimalProject({"player.hp=2"})),
                 1);
        repository.write(QString::fromStdString(repository.bytes())
                             .replace("\"hand_size\": 5", "\"hand_size\": 6")
                             .toStdString());
        Editor editor;
        const Answers answers({keepMine});
        editor.window.files().open(repository.file());
        QVERIFY(editor.hp() == 1 && editor.value("battle.hand_size") == Leaf(6));
    }

    void theChangesWindowRevertsOneChangeFromTheFileOrARevision() {
        SKIP_UNDER_TSAN();
        const test::GitRepository repository(test::minimalProject({"player.attack=8"}));
        repository.write(writeProject(test::minimalProject()));
        Editor editor(repository.file());
        editor.setHp(7);
        editor.document.setLeaf({"enemies", "rat", "hp"}, 6);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        const auto* changes = editor.shown<ChangesWindow>();
        const auto* list = changes->findChild<ChangeList*>();
        QPushButton* revert = changes->findChildren<QPushButton*>().at(1);
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->currentItem()->text(0), "Player › HP");
        revert->click();
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QVERIFY(editor.hp() == 60 && editor.value("enemies.rat.hp") == Leaf(6));

        auto* revisions = changes->findChild<QComboBox*>();
        QTRY_VERIFY(revisions->itemText(1).endsWith("Start"));
        QTest::keyClick(revisions, Qt::Key_Down);
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        revert->click();
        QVERIFY(editor.value("player.attack") == Leaf(8));
        revisions->setEditText("--nonsense");
        QTest::keyClick(revisions, Qt::Key_Return);
        QTRY_COMPARE(list->topLevelItemCount(), 0);
        QVERIFY(!revert->isEnabled());
    }

    void halfTypedTextIsInTheRecoveryFile() {
        Editor editor(file);
        editor.goTo("pages.step.effects");
        editor.type("damage 1 + att");
        QTRY_COMPARE(autosaved("pages.step.effects"), "\"damage 1 + att\"");
        QCOMPARE(editor.steps(), 0);
        editor.goTo("pages.step.properties");
        editor.type("{\"tier");
        QTRY_VERIFY(autosaved("pages.step.notes").contains("tier"));

        editor.goTo("enemies.wisp.intents.pool.jab.effects");
        editor.press(Qt::Key_Return);
        editor.type("damage 77");
        QTRY_COMPARE(autosaved("enemies.wisp.intents.pool.jab.effects"), "\"damage 77\"");
        editor.press(Qt::Key_Escape);
        QTRY_VERIFY(!autosaved("enemies.wisp.intents.pool.jab.effects").contains("77"));

        editor.goTo("enemies.wisp.name");
        editor.press(Qt::CTRL | Qt::Key_T);
        editor.press(Qt::Key_Return);
        editor.type("Half a na");
        QTRY_VERIFY(autosaved("enemies.wisp.name").contains("Half a na"));
    }

    void recoveredWorkIsMergedWithWhatTheFileHasGained() {
        abandon({"player.hp=7"}, file);
        const QString lock =
            QDir(recoveryFolder()).filePath(recoveryFiles().at(0).section('.', 0, 0) + ".lock");
        QVERIFY(
            !writeFileAtomically(lock, "1\nfrostline\nanother machine\n0123456789abcdef\nboot\n"));
        writeOutside({"player.attack=9"});
        Editor editor(file);
        const Answers answers({"Recover"});
        editor.window.files().offerRecovery();
        QVERIFY(editor.hp() == 7 && editor.value("player.attack") == Leaf(9));
    }

    void aTestRunFollowsTheFile() {
        Editor editor(file);
        editor.press(Qt::Key_F5);
        writeOutside({"player.hp=9"});
        QTRY_COMPARE(editor.shown<PlayView>()->game()->state().hero.actor.maxHp, 9);
    }

    void nothingInterruptsARealRun() {
        const test::DataFolder data;
        Editor editor(file);
        const Answers answers;
        editor.setHp(7);
        editor.press(Qt::Key_F9);
        editor.press(Qt::Key_Return);
        writeOutside({"player.hp=9"});
        letWatchRun();
        QVERIFY(editor.window.isPlaying() && answers.asked.isEmpty());
        editor.press(Qt::SHIFT | Qt::Key_F5);
        QTRY_COMPARE(answers.asked.size(), 1);
    }

    void theAutosaveLastsUntilASaveOrADiscard() {
        Editor editor(file);
        const Answers answers({"Discard", "Close", "Cancel", "Discard"});
        editor.setHp(7);
        QTRY_COMPARE(autosavedHp(), 7);
        QCOMPARE(QDir(folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(editor.window.files().save());
        QVERIFY(QDir(recoveryFolder()).isEmpty());

        editor.setHp(8);
        QTRY_COMPARE(autosavedHp(), 8);
        editor.window.files().open(folder->filePath("missing.json"));
        QVERIFY(!editor.window.close());
        QCOMPARE(autosavedHp(), 8);
        QVERIFY(editor.window.close());
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void aFailingAutosaveIsShownUntilItWorks() {
        Editor editor(file);
        QVERIFY(!writeFileAtomically(recoveryFolder(), "a file in the folder's way"));
        editor.setHp(7);
        QTRY_VERIFY(editor.notice("autosaveFailed").contains("cannot be written"));
        QFile::remove(recoveryFolder());
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice("autosaveFailed").isEmpty(), 20000);
        QCOMPARE(autosavedHp(), 7);
    }

    void recoveringIsAStep() {
        abandon({"player.hp=7"}, file);
        Editor editor;
        const Answers answers({"Decide Later", "Recover"});
        editor.window.files().offerRecovery();
        QCOMPARE(editor.hp(), 60);
        editor.window.files().open(file);
        QVERIFY(answers.asked.value(1).contains("Player › HP|60|7"));
        QVERIFY(editor.hp() == 7 && editor.window.isWindowModified());
        QCOMPARE(autosavedHp(), 7);
        editor.document.undo();
        QVERIFY(editor.hp() == 60 && !editor.window.isWindowModified());
    }

    void untitledWorkComesBackUntitled() {
        {
            Editor crashed;
            crashed.setHp(7);
            QTRY_COMPARE(autosavedHp(), 7);
        }
        Editor editor(file);
        const Answers answers({"Recover"});
        editor.window.files().offerRecovery();
        QVERIFY(editor.hp() == 7 && editor.document.fileName().isEmpty());
    }

    void workThatIsSavedOrDiscardedIsNotOfferedAgain() {
        abandon({}, file);
        abandon({"player.hp=7"}, file);
        QVERIFY(!writeFileAtomically(recoveryFolder() + "/torn.frostline.json", "{"));
        Editor editor(file);
        const Answers answers({"Discard", "Discard"});
        editor.window.files().offerRecovery();
        QCOMPARE(answers.asked.size(), 2);
        QCOMPARE(answers.asked.filter("cannot be read").size(), 1);
        QVERIFY(editor.hp() == 60 && QDir(recoveryFolder()).isEmpty());
    }

    void aRunningEditorKeepsItsWorkAndAKilledOneLeavesIt() {
        SKIP_UNDER_TSAN();
        writeOutside({"player.hp=7"});
        QProcess first;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", data->path());
        first.setProcessEnvironment(environment);
        first.start(FROSTLINE_EDITOR, {file});
        QTRY_VERIFY_WITH_TIMEOUT(QDir(data->path()).exists("Frostline/frostline/open"), 30000);
        // With no keyboard, this is the way to leave it holding the only copy of its project.
        QVERIFY(!writeFileAtomically(file, "ruined"));
        QTRY_COMPARE_WITH_TIMEOUT(autosavedHp(), 7, 30000);

        const Answers answers({"Recover"});
        Editor second;
        second.document.reset(test::minimalProject(), file);
        second.window.files().offerRecovery();
        QVERIFY(!second.notice("otherEditor").isEmpty() && answers.asked.isEmpty());
        QVERIFY(!second.document.save(folder->filePath("other.json")));
        QVERIFY(second.notice("otherEditor").isEmpty());
        second.document.reset(test::minimalProject(), file);
        QCOMPARE(autosavedHp(), 7);

        first.kill();
        QVERIFY(first.waitForFinished());
        QTRY_VERIFY(second.notice("otherEditor").isEmpty());
        second.window.files().offerRecovery();
        QCOMPARE(second.hp(), 7);
    }

    void aChangeOnDiskWaitsForWhatIsBeingTyped() {
        Editor editor(file);
        editor.goTo("pages.step.effects");
        editor.type("damage 1 + att");
        writeOutside({"player.hp=14"});
        letWatchRun();
        QTest::keyClicks(QApplication::focusWidget(), "ack\r");
        QTRY_COMPARE(editor.hp(), 14);
        QCOMPARE(editor.text("pages.step.effects"), "damage 1 + attack");
    }

    void aGitMergeThatIsPutOffLeavesItsFileOpen() {
        SKIP_UNDER_TSAN();
        const test::GitRepository repository(test::minimalProject());
        QCOMPARE(repository.merge(test::minimalProject({"player.hp=1"}),
                                  test::minimalProject({"player.hp=2"})),
                 1);
        const std::string marked = repository.bytes();
        Editor editor;
        const Answers answers({"Decide Later", "Decide Later"});
        editor.window.files().open(repository.file());
        letWatchRun();
        QCOMPARE(answers.asked.size(), 1);
        QCOMPARE(editor.document.fileName(), repository.file());
        QVERIFY(!editor.window.files().save());
        QCOMPARE(repository.bytes(), marked);
    }
};

FROSTLINE_TEST(ProjectFilesTest)
#include "project_files_test.moc"
