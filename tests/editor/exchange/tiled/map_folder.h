#pragma once

#include "editor/exchange/level_file.h"
#include "tests/support/problem_codes.h"

#include <QTemporaryDir>

namespace frostline::test {

/// A scratch folder of levels' files.
class MapFolder {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

    /// Imports the file with rules as `--map` takes them.
    Result<tiled::ImportedLevel> import(const QString& name, const QStringList& rules = {},
                                        const Level* existing = nullptr) const;
    /// The rows that it gives, joined by `/`, or else its refusal.
    QString outcome(const QString& name, const QStringList& rules = {}) const;

private:
    QTemporaryDir folder_;
};

/// A TMX map of 3 × 2 cells of 16 pixels. Its tileset `t` has wall, floor and door as gids 1 to 3,
/// the class `water` as 4, and no class as 5 to 8. The body starts on line 3.
QByteArray tmx(const QByteArray& body, const QByteArray& attributes = R"(width="3" height="2")");
QByteArray csvLayer(const QByteArray& gids, const QByteArray& attributes = {});

} // namespace frostline::test
