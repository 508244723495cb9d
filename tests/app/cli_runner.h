#pragma once

#include "tests/support/test_files.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace frostline::test {

struct Finished {
    int exitCode = 0;
    QByteArray out;
    QString error;

    QJsonObject json() const;
};

/// A scratch folder to run frostline-cli in. It holds the minimal project as `m.json`, and a level
/// as `l.txt`.
class Folder {
public:
    Folder();

    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const { return bytesOf(folder_.filePath(name)); }

    /// `before` is shell commands to run first, such as setting a limit.
    Finished run(const QString& words, const QString& before = {}) const;

private:
    QTemporaryDir folder_;
};

} // namespace frostline::test
