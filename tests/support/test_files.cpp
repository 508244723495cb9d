#include "tests/support/test_files.h"

#include <QFile>

namespace frostline::test {

QString sourcePath(const QString& relativePath) {
    return QStringLiteral(FROSTLINE_SOURCE_DIR "/") + relativePath;
}

std::string readSource(const QString& relativePath) {
    QFile file(sourcePath(relativePath));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    }
    return file.readAll().toStdString();
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace frostline::test
