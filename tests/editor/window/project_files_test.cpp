#include "editor/document/recovery_file.h"
#include "editor/io/files.h"
#include "editor/window/notice.h"
#include "editor/window/project_files.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QDialog>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using test::Assignments;

namespace {

/// Presses the given buttons in the dialogs that open, in order, and notes what each dialog said.
/// A dialog that has no answer left is closed.
class Answers : public QObject {
public:
    explicit Answers(QStringList buttons = {}) : buttons_(std::move(buttons)) { startTimer(10); }

    /// A dialog's labels and then its rows, a line each.
    QStringList asked;
    /// Happens once, while the next dialog is open.
    std::function<void()> meanwhile;

protected:
    void timerEvent(QTimerEvent*) override {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) {
            return;
        }
        asked << textOf(*dialog);
        if (meanwhile) {
            std::exchange(meanwhile, {})();
        }
        const QString answer = buttons_.isEmpty() ? QString() : buttons_.takeFirst();
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == answer) {
                return button->click();
            }
        }
        dialog->reject();
    }

private:
    static QString textOf(const QDialog& dialog) {
        QStringList lines;
        for (const QLabel* label : dialog.findChildren<QLabel*>()) {
            lines << label->text();
        }
        const auto* list = dialog.findChild<QTreeWidget*>();
        for (int index = 0; list != nullptr && index < list->topLevelItemCount(); ++index) {
            const QTreeWidgetItem* row = list->topLevelItem(index);
            lines << QStringList{row->text(0), row->text(1), row->text(2), row->text(3)}.join('|');
        }
        return lines.join('\n');
    }

    QStringList buttons_;
};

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

/// The player's HP in the one recovery file, or else 0.
int autosavedHp() {
    const Result<Project> work = loadProject(recoveryFolder() + '/' + recoveryFiles().join(' '));
    return work ? work->player.hp : 0;
}

/// Long enough for a change on disk to have been acted on.
void letWatchRun() {
    QTest::qWait(700);
}

} // namespace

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
        QVERIFY(!RecoveryFile().write(test::minimalProject(work), origin));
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

    void withEditsTheDesignerSeesBothVersionsAndChooses() {
        Editor editor(file);
        const Answers answers({"Decide Later", "Keep Mine", "Reload"});
        editor.document.setLeaf({"enemies", "rat", "hp"}, 6);
        editor.goTo("player.hp");
        editor.type("7");
        writeOutside({"player.hp=9", "enemies.wisp.seat.type=chaser", "pages.leap={}"});
        QTRY_COMPARE(answers.asked.size(), 1);
        for (const char* row : {"Player › HP|7|9|In both", "Enemies › Rat › HP|6|5|Here",
                                "氷の鬼火 › Seat › Type|Skirmisher|Chaser|In the file",
                                "Pages › Leap|(absent)|(present)|In the file"}) {
            QVERIFY2(answers.asked[0].contains(row), qPrintable(answers.asked[0]));
        }

        editor.shown<Notice>("fileChanged")->findChild<QPushButton*>()->click();
        QCOMPARE(editor.hp(), 7);
        QCOMPARE(editor.document.savedRules()->project.player.hp, 9);
        QCOMPARE(loadProject(file)->player.hp, 9);
        QVERIFY(editor.window.isWindowModified() && editor.notice("fileChanged").isEmpty());

        writeOutside({"player.hp=10"});
        QTRY_COMPARE(editor.hp(), 10);
        QVERIFY(answers.asked.size() == 3 && !editor.window.isWindowModified());
        editor.document.undo();
        QCOMPARE(editor.hp(), 7);
    }

    void saveOverwritesNothingUnseen() {
        Editor editor(file);
        editor.setHp(7);
        Answers answers({"Decide Later", "Keep Mine and Save", "Keep Mine and Save"});
        writeOutside({"player.hp=9"});
        QVERIFY(!editor.window.files().save());
        QCOMPARE(loadProject(file)->player.hp, 9);

        answers.meanwhile = [&] { writeOutside({"player.hp=10"}); };
        QVERIFY(editor.window.files().save());
        QVERIFY(answers.asked.value(2).contains("|7|10|"));
        QCOMPARE(loadProject(file)->player.hp, 7);
    }

    void aCopyKeepsBothVersions() {
        Editor editor(file);
        editor.setHp(7);
        writeOutside({"player.hp=9"});
        const Answers answers({"Save a Copy…", "Save"});
        QVERIFY(editor.window.files().save());
        QCOMPARE(loadProject(folder->filePath("氷 & <b> (mine).frostline.json"))->player.hp, 7);
        QCOMPARE(loadProject(file)->player.hp, 9);
        QCOMPARE(editor.hp(), 9);
        QCOMPARE(editor.document.fileName(), file);
    }

    void nothingInterruptsPlay() {
        Editor editor(file);
        const Answers answers;
        editor.setHp(7);
        editor.press(Qt::Key_F5);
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
        QVERIFY(answers.asked.value(1).contains("Player › HP|7|60"));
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
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS")) {
            QSKIP("QProcess cannot start a program under TSan.");
        }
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
};

FROSTLINE_TEST(ProjectFilesTest)
#include "project_files_test.moc"
