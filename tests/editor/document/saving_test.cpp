#include "core/content/project_writer.h"
#include "editor/document/document.h"
#include "editor/files/files.h"
#include "editor/files/project_file.h"
#include "editor/text/problem_text.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/git_repository.h"
#include "tests/support/test_files.h"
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
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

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

    void aSaveKeepsTheGroup() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.json");
        Document document(test::minimalProject());
        QVERIFY(!document.save(file));
        std::array<gid_t, 64> groups{getegid() + 1};
        const int count = geteuid() == 0 ? 1 : getgroups(groups.size(), groups.data());
        const auto* other = std::find_if(groups.begin(), groups.begin() + std::max(count, 0),
                                         [](gid_t group) { return group != getegid(); });
        if (other >= groups.begin() + count) {
            QSKIP("This user has only one group.");
        }
        QCOMPARE(chown(QFile::encodeName(file), geteuid(), *other), 0);
        QVERIFY(!document.save(file));
        QCOMPARE(QFileInfo(file).groupId(), *other);
    }

    void aSaveNeverReplacesAReplay() {
        const QTemporaryDir folder;
        const std::string replay = test::readSource("tests/replays/fight_on_ice.frostrun");
        QVERIFY(!writeFileAtomically(folder.filePath("a.json"), replay));
        QVERIFY(Document(test::minimalProject()).save(folder.filePath("a.json")));
        QVERIFY(*readFile(folder.filePath("a.json")) == replay);
    }

    void gitAloneMergesEditsToDifferentEntities() {
        const test::Assignments first = {"enemies.wisp.hp=77", "pages.lunge.effects=damage 9"};
        const test::Assignments second = {"enemies.rat.hp=66", "player.attack=9"};
        const test::GitRepository repository(test::minimalProject());
        QCOMPARE(repository.merge(test::minimalProject(first), test::minimalProject(second)), 0);
        QCOMPARE(repository.bytes(),
                 writeProject(test::minimalProject(test::operator+(first, second))));
    }
};

FROSTLINE_TEST(SavingTest)
#include "saving_test.moc"
