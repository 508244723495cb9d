#include "tests/support/git_repository.h"

#include "core/content/project_writer.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTest>

namespace frostline::test {

GitRepository::GitRepository(const Project& start) {
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys().filter("GIT_")) {
        qunsetenv(qPrintable(name));
    }
    qputenv("GIT_CONFIG_GLOBAL", QFile::encodeName(folder_.filePath("no settings")));
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
    write(writeProject(start));
    QCOMPARE(git("init -b start"), 0);
    QCOMPARE(git("add ."), 0);
    QCOMPARE(git("commit -m Start"), 0);
}

std::string GitRepository::bytes() const {
    return bytesOf(file()).toStdString();
}

void GitRepository::write(const std::string& text) const {
    QFile stored(file());
    QVERIFY(stored.open(QIODevice::WriteOnly) && stored.write(text.c_str()) == std::ssize(text));
}

int GitRepository::git(const QString& words) const {
    QProcess process;
    process.setWorkingDirectory(folder());
    process.start("git",
                  ("-c user.name=Test -c user.email=test@example.invalid " + words).split(' '));
    return process.waitForFinished() ? process.exitCode() : -1;
}

int GitRepository::merge(const Project& ours, const Project& theirs) const {
    for (const auto& [branch, project] : {std::pair{"theirs", &theirs}, {"ours", &ours}}) {
        git(QString("checkout -B %1 start").arg(branch));
        write(writeProject(*project));
        git("commit -am Edit");
    }
    return git("merge --no-edit theirs");
}

} // namespace frostline::test
