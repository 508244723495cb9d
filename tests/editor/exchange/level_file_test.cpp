#include "core/base/words.h"
#include "core/content/project_writer.h"
#include "core/grid/text_level.h"
#include "editor/exchange/tiled/tile_art.h"
#include "tests/editor/exchange/tiled/map_folder.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// A level with every tile and field, and text that XML, JSON or Tiled might alter.
Level awkwardLevel() {
    Level level;
    level.name = {"<b>&amp; \"%1\"</b>", " 閲覧室 😀"};
    level.description = {R"("a\u0001")", "\"quoted\""};
    level.notes = "two\nlines ]]> \n";
    level.tags = {"a, b", "\uFFFF"};
    level.properties = R"({"a":[1,2.5,null],"b":"c"})";
    level.kind = LevelKind::Vault;
    level.populate = true;
    level.mirror = false;
    level.rows = {"  ####", "#.+~<>?..", "", "abcdefABCDEF", "#..."};
    level.monsters.edit("1,1") = {"rat", {"7,1", "1,1", "3,4"}};
    level.monsters.edit("-2,40") = {"gone\r\x01", {"2,4"}};
    level.items.edit("1,1") = {"bread"};
    level.items.edit("8,1") = {" \n"};
    return level;
}

Project holding(const Level& level) {
    Project project;
    project.levels.edit("l") = level;
    return project;
}

QString textOf(const Level& level) {
    return QString::fromStdString(writeProject(holding(level)));
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void aVaultsLetterInTextNeverReplacesALevel() {
        const Level level;
        const auto imported = importedLevel(std::vector<std::string>{"<..", ".?>"}, {}, &level);
        QCOMPARE(imported.problem().cell, Point(1, 1));
    }

    void anExportComesBackUnchanged() {
        std::vector levels = {awkwardLevel()};
        for (const auto& [id, level] : firstSample(floorInventions()).levels) {
            levels.push_back(*level);
        }
        for (const Level& level : levels) {
            for (const char* name : {"l.tmx", "l.tmj", "l.txt"}) {
                QVERIFY(write(level, name));
                QCOMPARE(textOf(folder_.import(name, {}, &level)->level), textOf(level));
            }
            verifyHoldsAllOf("l.tmx", level);
            verifyHoldsAllOf("l.tmj", level);
        }
    }

    void tiledReadsOurMapsAndWeReadItsOwn() {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) {
            QSKIP("This test needs Tiled, which ./dev test installs on Debian.");
        }
        const Level level = awkwardLevel();
        for (const QString ours : {"l.tmx", "l.tmj"}) {
            QVERIFY(write(level, ours));
            for (const auto& [format, theirs] :
                 {std::pair("tmx", "t.tmx"), std::pair("json", "t.tmj")}) {
                QFile::remove(folder_.path(theirs));
                QProcess tiled;
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                environment.insert("QT_QPA_PLATFORM", "offscreen");
                for (const char* variable :
                     {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
                    environment.insert(variable, folder_.path("home"));
                }
                tiled.setProcessEnvironment(environment);
                tiled.start("tiled",
                            {"--export-map", format, folder_.path(ours), folder_.path(theirs)});
                QVERIFY(tiled.waitForFinished());
                QVERIFY2(tiled.exitCode() == 0, tiled.readAllStandardError());
                verifyHoldsAllOf(theirs, level);
            }
        }
    }

    void anEditedRowAloneIsRewritten() {
        Level level;
        level.rows = {" #", "#...", "#"};
        folder_.write("l.txt", "####\n#..+\n####\n");
        QCOMPARE(folder_.import("l.txt", {}, &level)->level.rows,
                 (std::vector<std::string>{" #", "#..+", "#"}));
    }

    void aLevelKeepsWhatTheFileLacks() {
        const Level level = awkwardLevel();
        folder_.write("l.tmx",
                      tmx(csvLayer("2,2,2,2,2,2") +
                          R"(<objectgroup name="items"/>)"
                          R"(<properties><property name="name" value="New"/></properties>)"));
        Level expected = level;
        expected.rows = {"...", "..."};
        expected.name.en = "New";
        expected.items = {};
        const auto imported = folder_.import("l.tmx", {}, &level);
        QCOMPARE(textOf(imported->level), textOf(expected));
        QCOMPARE(codesOf(imported->warnings), "placements_kept");
    }

    void textSaysWhatItCannotHold() {
        QCOMPARE(codesOf(write(awkwardLevel(), "l.txt")->warnings), "tiles_only");
        const auto imported = folder_.import("l.txt");
        QCOMPARE(imported->level.kind, LevelKind::Vault);
        QCOMPARE(imported->level.rows[1], "#.+~<>?..###");
        QCOMPARE(codesOf(imported->warnings), "made_vault");
    }

    void whatAMapCannotShowIsRefused() {
        Level level = awkwardLevel();
        level.monsters.edit("1,1").patrol = {"north"};
        QCOMPARE(write(level, "no.tmx").problem().path.toString(), "levels.l.monsters.1,1.patrol");
        level.rows[1][2] = 'x';
        QCOMPARE(write(level, "no.tmx").problem().cell, Point({2, 1}));
        QCOMPARE(codesOf({write(Level(), "no.tmx").problem()}), "empty_level");
        QVERIFY(!QFile::exists(folder_.path("no.tmx")));
    }

    void everyTileOfTheTilesetLooksDifferent() {
        QVERIFY(write(awkwardLevel(), "l.tmx"));
        const QImage picture(folder_.path("frostline-tiles.png"));
        QList<QImage> seen;
        for (int id = 0; id < std::ssize(tiled::tileClasses); ++id) {
            const QPoint place(id % tiled::tilesetColumns, id / tiled::tilesetColumns);
            const QRect area(place * tiled::tilePixels, QSize(1, 1) * tiled::tilePixels);
            QVERIFY(picture.rect().contains(area) && !seen.contains(picture.copy(area)));
            seen << picture.copy(area);
        }
    }

    void filesReadAsTheirEditorsShowThem() {
        const auto read = [](const QString& name) {
            const Result<LevelSource> source =
                readLevelFile(sourcePath("tests/data/cases/levels/" + name));
            return source ? *importedLevel(*source, {}, nullptr) : tiled::ImportedLevel();
        };
        const std::pair<const char*, const char*> cases[] = {
            {"trailing_spaces.txt", "#####/#...#/+...+/#...#/##?##"},
            {"stale_tilecount.tmx", "####/..../####"},
            {"automap_tileset.tmx", "####/..../####"},
            {"tileoffset.tmx", "####/..<./####"},
            {"layer_xy.tmx", "####/..<./####"},
            {"polygon_anchor.tmx", "####/.+../####"}};
        for (const auto& [name, rows] : cases) {
            QCOMPARE(join(read(name).level.rows, "/"), rows);
        }
        const Problems covered = read("object_under_layer.tmx").warnings;
        QCOMPARE(codesOf(covered), "object_covered");
        QCOMPARE(covered[0].arguments[0], "start (1,1)");
        QCOMPARE(join(read("list_tags_1_12.tmx").level.tags, " "), "boss cold");
    }

private:
    Result<ExportedLevel> write(const Level& level, const QString& name) const {
        return writeLevelFile(holding(level), "l", folder_.path(name), {});
    }

    void verifyHoldsAllOf(const QString& name, Level level) const {
        level.rows = filledOut(level.rows);
        const auto imported = folder_.import(name);
        QVERIFY2(imported, qPrintable(folder_.outcome(name)));
        QCOMPARE(textOf(imported->level).split('\n'), textOf(level).split('\n'));
        QCOMPARE(codesOf(imported->warnings), "");
    }

    MapFolder folder_;
};

FROSTLINE_TEST(LevelFileTest)
#include "level_file_test.moc"
