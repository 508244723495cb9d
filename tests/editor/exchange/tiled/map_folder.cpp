#include "tests/editor/exchange/tiled/map_folder.h"

#include "core/base/words.h"
#include "editor/files/files.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "tests/support/test_files.h"

#include <QDir>
#include <QTest>

namespace frostline::test {

void MapFolder::write(const QString& name, const QByteArray& bytes) const {
    QVERIFY(QFileInfo(path(name)).dir().mkpath("."));
    QVERIFY(!writeFileAtomically(path(name), bytes.toStdString()));
}

QByteArray MapFolder::read(const QString& name) const {
    return bytesOf(path(name));
}

Result<tiled::ImportedLevel> MapFolder::import(const QString& name, const QStringList& rules,
                                               const Level* existing) const {
    tiled::TileMapping mapping;
    for (const QString& text : rules) {
        const Result<tiled::MappingRule> rule = tiled::parseMappingRule(text);
        if (!rule) {
            return rule.problem();
        }
        mapping.push_back(*rule);
    }
    const Result<LevelSource> source = readLevelFile(path(name));
    return source ? importedLevel(*source, mapping, existing) : source.problem();
}

QString MapFolder::outcome(const QString& name, const QStringList& rules) const {
    const Result<tiled::ImportedLevel> imported = import(name, rules);
    return imported ? toQt(join(imported->level.rows, "/")) : problemLine(imported.problem());
}

QByteArray tmx(const QByteArray& body, const QByteArray& attributes) {
    return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + attributes + ">\n" +
           R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="8" columns="4">)"
           R"(<image source="t.png"/><tile id="0" type="wall"/><tile id="1" class="Floor"/>)"
           R"(<tile id="2" type="door"/><tile id="3" type="water"/></tileset>)"
           "\n" +
           body + "</map>";
}

QByteArray csvLayer(const QByteArray& gids, const QByteArray& attributes) {
    return R"(<layer width="3" height="2" )" + attributes + R"(><data encoding="csv">)" + gids +
           "</data></layer>";
}

} // namespace frostline::test
