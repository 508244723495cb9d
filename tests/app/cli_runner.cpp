#include "tests/app/cli_runner.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace frostline::test {

QJsonObject Finished::json() const {
    return QJsonDocument::fromJson(out).object();
}

Folder::Folder() {
    write("m.json", bytesOf(sourcePath("tests/data/minimal.frostline.json")));
    write("l.txt", bytesOf(sourcePath("tests/data/levels/key_behind_own_lock.txt")));
}

void Folder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(folder_.filePath(name));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

Finished Folder::run(const QString& words, const QString& before) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start("sh", {"-c", before + " exec \"$0\" " + words, FROSTLINE_CLI});
    const bool hasExited =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace frostline::test
