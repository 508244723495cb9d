#include "core/content/differences.h"
#include "core/content/project_writer.h"
#include "editor/document/entry_edits.h"
#include "editor/io/files.h"
#include "editor/io/project_file.h"
#include "editor/text/problem_text.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace frostline;

namespace {

enum class Fault { FullDisk, ShortWrite, LastByteLost, ReadOnlyFile, ReadOnlyFolder, FolderGone };

/// Whether the checks pass in a process of their own, which may lower its limits and its rights.
bool passesInChild(const std::function<void()>& checks) {
    const pid_t child = fork();
    if (child == 0) {
        checks();
        _exit(QTest::currentTestFailed() ? 1 : 0);
    }
    int status = -1;
    return waitpid(child, &status, 0) == child && status == 0;
}

/// Root may write anything. This hands the folder to a user who may not, and becomes that user.
void giveUpRoot(const QDir& folder) {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0) {
        for (const QFileInfo& entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotDot)) {
            QCOMPARE(chown(QFile::encodeName(entry.filePath()), nobody, nobody), 0);
        }
        QVERIFY(setgid(nobody) == 0 && setuid(nobody) == 0);
    }
}

void cause(Fault fault, const QFileInfo& file, std::size_t newSize) {
    switch (fault) {
    case Fault::FullDisk:
        return test::limitFileSize(0);
    case Fault::ShortWrite:
        return test::limitFileSize(newSize / 2);
    case Fault::LastByteLost:
        return test::limitFileSize(newSize - 1);
    case Fault::ReadOnlyFile:
        QFile::setPermissions(file.filePath(), QFile::ReadOwner);
        return;
    case Fault::ReadOnlyFolder:
        QFile::setPermissions(file.path(), QFile::ReadOwner | QFile::ExeOwner);
        return;
    case Fault::FolderGone:
        QDir().rename(file.path(), file.path() + " moved");
        return;
    }
}

struct Finished {
    int exitCode;
    QString output;
};

Finished run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Neither the user's git settings nor a repository that the tests are run from.
    for (const QString& name : environment.keys().filter("GIT_")) {
        environment.remove(name);
    }
    environment.insert("HOME", folder);
    environment.remove("XDG_CONFIG_HOME");
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

/// A git repository that holds the sample.
struct Repository {
    using Edits = std::function<void(Document&)>;

    Repository() {
        QVERIFY(!saveProject(file, original));
        QCOMPARE(git("init -b start") + git("add .") + git("commit -m Start"), 0);
    }

    int git(const QString& words) const {
        const QString who = "-c user.name=Test -c user.email=test@example.invalid ";
        return run("git", (who + words).split(' '), folder.path()).exitCode;
    }

    void commitOnBranch(const QString& branch, const Edits& edit) const {
        QCOMPARE(git("checkout -b " + branch + " start"), 0);
        Document document(*loadProject(file), file);
        edit(document);
        QVERIFY(!document.save(file));
        QCOMPARE(git("commit -am Edit"), 0);
    }

    QTemporaryDir folder;
    QString file = folder.filePath("game.frostline.json");
    Project original = test::sampleProject();
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    const Path hp = {"player", "hp"};

private slots:
    void aFailedSaveLeavesTheFileWholeAndTheEditsOpen_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("reason");
        QTest::newRow("full disk") << Fault::FullDisk << "too large";
        QTest::newRow("short write") << Fault::ShortWrite << "too large";
        QTest::newRow("last byte lost") << Fault::LastByteLost << "too large";
        QTest::newRow("read-only file") << Fault::ReadOnlyFile << "not writable";
        QTest::newRow("read-only folder") << Fault::ReadOnlyFolder << "Permission denied";
        QTest::newRow("folder gone") << Fault::FolderGone << "No such file";
    }

    void aFailedSaveLeavesTheFileWholeAndTheEditsOpen() {
        QFETCH(Fault, fault);
        QFETCH(QString, reason);
        const QTemporaryDir root;
        const QString file = root.filePath("game/a.json");
        const QString cli = root.filePath("cli");
        const QString rescue = root.filePath("rescue.json");
        QVERIFY(QFile::copy(FROSTLINE_CLI, cli));
        Document document(test::minimalProject());
        const std::string old = writeProject(document.project());
        const std::string edited = writeProject(test::minimalProject({"player.hp=7"}));

        QVERIFY(passesInChild([&] {
            giveUpRoot(root.path());
            QVERIFY(QDir(root.path()).mkdir("game") && !document.save(file));
            document.setLeaf(hp, 7);
            cause(fault, QFileInfo(file), edited.size());
            const Finished format = run(cli, {"format", file, "--set", "player.hp=7"}, root.path());
            std::signal(SIGXFSZ, SIG_IGN);
            const std::optional<Problem> problem = document.save(file);
            test::limitFileSize(RLIM_INFINITY);
            QCOMPARE(format.exitCode, 2);
            QVERIFY2(format.output.contains(reason), qPrintable(format.output));
            QVERIFY(problem && document.isModified());
            QVERIFY2(problemLine(*problem).contains(reason), qPrintable(problemLine(*problem)));
            QVERIFY(!document.save(rescue));
        }));

        const QDir folder(root.filePath(fault == Fault::FolderGone ? "game moved" : "game"));
        QFile::setPermissions(folder.path(), QFile::permissions(root.path()));
        QCOMPARE(folder.entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
        QCOMPARE(*readFile(folder.filePath("a.json")), old);
        QCOMPARE(*readFile(rescue), edited);
    }

    void aSaveGoesThroughALinkAndKeepsThePermissions() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("氷 の.json");
        const QString link = folder.filePath("link.json");
        Document document(test::minimalProject());
        QVERIFY(!document.save(file) && QFile::link("氷 の.json", link));
        QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner |
                                                QFile::ReadGroup | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(file);

        document.setLeaf(hp, 7);
        QVERIFY(!document.save(link));
        QCOMPARE(loadProject(file)->player.hp, 7);
        QCOMPARE(
            run(FROSTLINE_CLI, {"format", link, "--set", "player.hp=8"}, folder.path()).exitCode,
            0);
        QCOMPARE(loadProject(file)->player.hp, 8);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(file), permissions);
    }

    void aKillLeavesTheOldFileOrTheNew() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.json");
        const std::array versions = {writeProject(test::sampleProject()),
                                     writeProject(test::minimalProject())};
        QVERIFY(!writeFileAtomically(file, versions[0]));
        QRandomGenerator random(1);
        std::array<int, 2> found{};
        for (int kills = 0; kills < 200; ++kills) {
            std::array<int, 2> started{};
            QCOMPARE(pipe(started.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                close(started[1]);
                // It does nothing but write, so that every kill falls inside a save.
                for (int turn = kills; !writeFileAtomically(file, versions.at(turn % 2));) {
                    ++turn;
                }
                _exit(1);
            }
            close(started[1]);
            char unused = 0;
            const bool hasStarted = read(started[0], &unused, 1) == 0;
            close(started[0]);
            usleep(random.bounded(8000));
            kill(child, SIGKILL);
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && hasStarted && WIFSIGNALED(status));
            const std::string bytes = *readFile(file);
            QVERIFY(bytes == versions[0] || bytes == versions[1]);
            ++found.at(bytes == versions[0] ? 0 : 1);
        }
        QVERIFY(found[0] > 0 && found[1] > 0);
    }

    void gitMergesEditsToDifferentEntities() {
        const auto first = [](Document& document) {
            document.setLeaf({"enemies", "wisp", "hp"}, 77);
            document.setLeaf({"pages", "lunge", "effects"}, std::string("damage 9"));
            duplicateEntry(document, {"enemies", "bat"}, "cave_bat");
        };
        const auto second = [](Document& document) {
            document.setLeaf({"enemies", "watch", "hp"}, 66);
            document.setLeaf({"enemies", "rat", "name"}, LocalText{"Rat", "紙ねずみ"});
            renameEntry(document, {"items", "apron"}, "smock");
        };
        const Repository repository;
        repository.commitOnBranch("first", first);
        repository.commitOnBranch("second", second);
        QCOMPARE(repository.git("merge --no-edit first"), 0);

        Document both(repository.original);
        first(both);
        second(both);
        QVERIFY(differingPlaces(both.project(), repository.original).size() >= 7);
        QCOMPARE(*readFile(repository.file), writeProject(both.project()));
    }

    void aConflictOfGitIsNamedAsOne() {
        const Repository repository;
        repository.commitOnBranch("first", [&](Document& document) { document.setLeaf(hp, 1); });
        repository.commitOnBranch("second", [&](Document& document) { document.setLeaf(hp, 2); });
        QCOMPARE(repository.git("merge --no-edit first"), 1);
        QVERIFY(loadProject(repository.file).problem().kind.code == "merge_marker");
    }
};

FROSTLINE_TEST(SavingTest)
#include "saving_test.moc"
