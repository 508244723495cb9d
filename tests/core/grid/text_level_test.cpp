#include "core/grid/text_level.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace std::string_literals;
using Rows = std::vector<std::string>;

class TextLevelTest : public QObject {
    Q_OBJECT

private slots:
    void readsLevelsAsPeopleSaveThem() {
        for (const char* text : {"####\n#<>#\n####\n", "####\r#<>#\r####", "####\r\n#<>#\r\n####",
                                 "\uFEFF\r\n \t\n####\n#<>#\n####\n\n  \n", "####\n <>\n#"}) {
            QCOMPARE(parseTextLevel(text)->rows(), (Rows{"####", "#<>#", "####"}));
        }
    }

    void blankLineInsideIsWall() {
        QCOMPARE(parseTextLevel("<.\n\n.>")->rows(), (Rows{"<.", "##", ".>"}));
    }

    void planesFollowTheTiles() {
        Terrain terrain = *parseTextLevel("#.+~<>fF");
        const auto letters = [&](const BitGrid& plane) {
            std::string found;
            plane.forEachCell([&](Point cell) { found += letterOf(terrain.at(cell)); });
            return found;
        };
        QCOMPARE(letters(terrain.walkable()), ".+<>fF");
        QCOMPARE(letters(terrain.passable()), ".+<>f");
        QCOMPARE(letters(terrain.transparent()), ".~<>f");
        terrain.set({7, 0}, Tile::OpenDoor);
        terrain.set({6, 0}, Tile::Wall);
        QCOMPARE(letters(terrain.passable()), ".+<>'");
        QCOMPARE(letters(terrain.transparent()), ".~<>'");
        QCOMPARE(terrain.cellsOf(Tile::Wall), (std::vector<Point>{{0, 0}, {6, 0}}));
        QCOMPARE(terrain.at({-1, 0}), Tile::Wall);
    }

    void refusesWithPlaceAndCause() {
        const std::tuple<std::string, std::string_view, int, int> cases[] = {
            {"", "empty_level", 1, 1},
            {"\uFEFF \r\n\n", "empty_level", 1, 1},
            {"\n###\n#<g", "unknown_tile", 3, 3},
            {"#'", "unknown_tile", 1, 2},
            {"\uFEFF#\t#", "unknown_tile", 1, 2},
            {"#.壁", "unknown_tile", 1, 3},
            {"\xFF\xFE#\0#\0"s, "not_utf8", 1, 1},
            {"#\0#\0"s, "not_utf8", 1, 2},
            {std::string(513, '#'), "level_too_large", 1, 513},
            {"#" + std::string(512, '\n') + "#", "level_too_large", 513, 1},
        };
        for (const auto& [text, code, line, column] : cases) {
            const Result<Terrain> level = parseTextLevel(text);
            QVERIFY2(!level, text.c_str());
            QCOMPARE(level.problem().kind.code, code);
            QCOMPARE(level.problem().place.line, line);
            QCOMPARE(level.problem().place.column, column);
        }
    }

    void acceptsTheLargestLevel() {
        const auto level = parseTextLevel(std::string(512, '.') + std::string(511, '\n') + ".\n");
        QCOMPARE(level->width(), 512);
        QCOMPARE(level->height(), 512);
    }
};

FROSTLINE_TEST(TextLevelTest)
#include "text_level_test.moc"
