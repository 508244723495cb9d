#pragma once

#include <QString>

#include <string>

namespace frostline::test {

/// The absolute path of a file of the checkout, such as "tests/data/minimal.frostline.json".
QString sourcePath(const QString& relativePath);

/// The bytes of a file of the checkout. Aborts the test program if it cannot be read.
std::string readSource(const QString& relativePath);

/// Empty if the file cannot be read.
QByteArray bytesOf(const QString& path);

} // namespace frostline::test
