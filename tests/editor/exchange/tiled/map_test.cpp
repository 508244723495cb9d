#include "tests/editor/exchange/tiled/map_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

// The gids 1 2 3 3 2 1, and for the last a mebibyte of zeros.
constexpr const char* rawGids = "AQAAAAIAAAADAAAAAwAAAAIAAAABAAAA";
constexpr const char* zlibGids = "eJxjZGBgYAJiZigGsRmBGAAAwAAN";
constexpr const char* gzipGids = "H4sIAAAAAAACA2NkYGBgAmJmKAaxGYEYAJHf5UwYAAAA";
constexpr const char* zstdGids = "KLUv/SAYwQAAAQAAAAIAAAADAAAAAwAAAAIAAAABAAAA";
constexpr const char* zstdBomb =
    "KLUv/aAAABAAVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAA=";

QByteArray base64Layer(const QByteArray& compression, const QByteArray& data) {
    return "<layer width='3' height='2'><data encoding='base64' compression='" + compression +
           "'>\n " + data + "\n</data></layer>";
}

QByteArray tmj(const QByteArray& layers, const QByteArray& more = R"("width":3,"height":2)") {
    return R"({"orientation":"orthogonal","tilewidth":16,"tileheight":16,)" + more +
           R"(,"tilesets":[{"firstgid":1,"name":"t","tiles":[{"id":0,"type":"wall"},)"
           R"({"id":1,"class":"floor"},{"id":2,"type":"door"}]}],"layers":[)" +
           layers + "]}";
}

QByteArray jsonLayer(const QByteArray& members) {
    return R"({"type":"tilelayer","width":3,"height":2,)" + members + "}";
}

QByteArray chunks(const QByteArray& secondX) {
    return tmx(
        R"(<layer><data encoding="csv"><chunk x="-3" y="-1" width="3" height="1">0,3,2</chunk>)"
        "<chunk y='0' width='1' height='2' x='" +
            secondX + "'>3,0</chunk></data></layer>",
        R"(infinite="1" width="9999" height="9999")");
}

QByteArray objects(const QByteArray& list) {
    return tmx(csvLayer("2,2,2,2,2,2") + "<objectgroup>" + list + "</objectgroup>");
}

void addColumns() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
}

void row(const char* fileName, const QByteArray& bytes, const QString& expected) {
    QTest::newRow(fileName) << bytes << expected;
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write(
            "sets/s.tsx",
            R"(<tileset name="s" objectalignment="topleft"><tile id="1" type="chasm"/></tileset>)");
        folder_.write("sets/j.tsj",
                      R"({"type":"tileset","name":"j","tiles":[{"id":0,"type":"key_b"}]})");
        folder_.write(
            "sets/key.tx",
            R"(<template><tileset firstgid="1" source="j.tsj"/><object gid="1" width="16" height="16"/></template>)");
        folder_.write("sets/up.tj", R"({"type":"template","object":{"class":"start"}})");
        folder_.write("sets/torn.tsx", "<tileset>\n<tile");
    }

    void aListInJsonIsReadAsInXml() {
        folder_.write(
            "list_tags.tmj",
            tmj(jsonLayer(R"("data":[1,2,3,3,2,1])"),
                R"("width":3,"height":2,"properties":[{"name":"tags","type":"list",)"
                R"("value":[{"type":"string","value":"boss"},{"type":"string","value":"cold"}]}])"));
        QCOMPARE(folder_.import("list_tags.tmj")->level.tags,
                 (std::vector<std::string>{"boss", "cold"}));
    }

    void reads_data() {
        addColumns();
        const QString same = "#.+/+.#";
        row("csv.tmx", tmx(csvLayer("\n1,2,3,\n3,2,1\n")), same);
        row("xml.tmx",
            tmx(R"(<layer width="3" height="2"><data><tile gid="2"/><tile/><tile gid="3"/><tile/><tile/><tile gid="2"/></data></layer>)"),
            ".#+/##.");
        row("raw.tmx", tmx(base64Layer("", rawGids)), same);
        row("zlib.tmx", tmx(base64Layer("zlib", zlibGids)), same);
        row("gzip.tmx", tmx(base64Layer("gzip", gzipGids)), same);
        row("zstd.TMX", tmx(base64Layer("zstd", zstdGids)), same);
        row("list.tmj", "\xEF\xBB\xBF" + tmj(jsonLayer(R"("data":[1,2,2147483651,3.0,2,1])")),
            same);
        row("zstd.json",
            tmj(jsonLayer(QByteArray(R"("encoding":"base64","compression":"zstd","data":"GIDS")")
                              .replace("GIDS", zstdGids))),
            same);
        row("flags.tmx",
            tmx(csvLayer("2147483651,1073741827,536870915,268435459,4026531843,2147483648")),
            "+++/++#");
        row("layers.tmx",
            tmx(csvLayer("2,2,2,2,2,2") + "<group><group>" + csvLayer("3,0,0,0,0,1") +
                "</group></group>"),
            "+../..#");
        row("hidden.tmx",
            tmx(csvLayer("2,2,2,2,2,2") + R"(<group visible="0">)" + csvLayer("1,1,1,1,1,1") +
                "</group>" + csvLayer("3,3,3,3,3,3", R"(opacity="0")")),
            ".../...");
        row("offsets.tmx",
            tmx(R"(<group offsetx="16">)" + csvLayer("3,2,0,0,0,0", R"(offsety="15")") +
                "</group>"),
            "###/#+.");
        row("concave.tmx",
            objects(
                R"(<object type="door"><polygon points="0,0 48,0 48,4 12,4 12,28 48,28 48,31 0,31"/></object>)"),
            "+../...");
        row("shifted_tiles.tmx",
            tmx(R"(<tileset firstgid="9" name="o" tilewidth="16" tileheight="16"><tileoffset x="16" y="16"/>)"
                R"(<tile id="0" type="door"/></tileset>)" +
                csvLayer("9,2,2,2,0,2")),
            "#../.+.");
        row("chunks.tmx", chunks("0"), "+.#/##+");
        row("chunks.tmj",
            tmj(R"({"type":"group","layers":[)" +
                    jsonLayer(R"("chunks":[{"x":-9,"y":5,"width":2,"height":1,"data":[3,2]}])") +
                    "]}",
                R"("infinite":true)"),
            "+.");
        row("tilesets.tmx",
            tmx(R"(<tileset firstgid="20" source="sets/j.tsj"/><tileset firstgid="9" source="sets/s.tsx"/>)" +
                csvLayer("10,20,9,1,1,1")),
            "~b./###");
        row("anchors.tmx",
            objects(
                R"(<object gid="3" x="16" y="16" width="16" height="16"/><object type="stairs" x="32" y="16" width="16" height="16"/>)"),
            ".+./..>");
        row("turned.tmx", objects(R"(<object gid="3" x="16" y="16" rotation="90"/>)"), ".../.+.");
        row("aligned.tmx",
            tmx(R"(<tileset firstgid="9" source="sets/s.tsx"/><objectgroup><object gid="10" x="0" y="16" width="16" height="16"/></objectgroup>)"),
            "###/~##");
        row("templates.tmx",
            objects(
                R"(<object template="sets/key.tx" x="0" y="32"/><object template="sets/up.tj" x="40" y="8"/><object template="sets/key.tx" gid="3" x="0" y="16"/>)"),
            "+.</b..");
    }

    void reads() {
        QFETCH(QByteArray, bytes);
        folder_.write(QTest::currentDataTag(), bytes);
        QTEST(folder_.outcome(QTest::currentDataTag()), "expected");
    }

    void refuses_data() {
        addColumns();
        row("hex.tmx", tmx("").replace("orthogonal", "hexagonal"), "line 1: The map is hexagonal");
        row("iso.tmj", tmj("").replace("orthogonal", "isometric"), "The map is isometric");
        row("set.tmx", "<tileset/>", "line 1: This is not a Tiled map");
        row("project.json", R"({"format":"frostline-project"})", "not a Tiled map");
        row("no_set.tmx", tmx(R"(<tileset firstgid="9" source="gone.tsx"/>)"),
            "line 3: The tileset “gone.tsx” cannot be used. The file cannot be read");
        row("torn_set.tmx", tmx(R"(<tileset firstgid="9" source="sets/torn.tsx"/>)"),
            "cannot be used. line 2");
        row("folder_set.tmx", tmx(R"(<tileset firstgid="9" source="sets"/>)"),
            "not an ordinary file");
        row("no_template.tmx", objects(R"(<object template="gone.tx"/>)"),
            "line 3: The template “gone.tx”");
        row("few.tmx", tmx(csvLayer("1,2,3")), "line 3: The layer data holds only 3 of its 6");
        row("few.tmj", tmj(jsonLayer(R"("data":[1])")), "layers.0: The layer data holds only 1 of");
        row("many.tmx", tmx(csvLayer("1,1,1,1,1,1,1")), "more than the 6 cells");
        row("word.tmx", tmx(csvLayer("\n1,1,1,\n1,x,1")),
            "line 5: “x” is not the number of a tile");
        row("negative.tmj", tmj(jsonLayer(R"("data":[1,1,1,1,1,-1])")), "“-1” is not the number");
        row("stray.tmx", tmx(csvLayer("1,1,1,1,9,1")),
            "cell 1,1: No tileset of the map has the tile numbered 9");
        row("base64.tmx", tmx(base64Layer("", "*")), "base64 data is damaged");
        row("torn_zlib.tmx", tmx(base64Layer("zlib", QByteArray(zlibGids).chopped(4))),
            "zlib data is damaged");
        row("torn_zstd.tmx", tmx(base64Layer("zstd", QByteArray(zstdGids).chopped(4))),
            "zstd data is damaged");
        row("lzma.tmx", tmx(base64Layer("lzma", rawGids)), "compression “lzma” is unknown");
        row("zlib_bomb.tmx",
            tmx(base64Layer("zlib", qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64())),
            "more than the 6 cells");
        row("zstd_bomb.tmx", tmx(base64Layer("zstd", zstdBomb)), "more than the 6 cells");
        row("wide.tmx", tmx("", R"(width="513" height="2")"), "is 513 × 2 cells");
        row("no_width.tmx", tmx("", R"(width="nan" height="2")"), "“width” must be a whole number");
        row("huge_layer.tmx", tmx(R"(<layer width="99999" height="99999"><data/></layer>)"),
            "line 3: The layers hold more cells");
        row("apart.tmx", chunks("200000000"),
            "line 3: With these tiles the map spans 200000003 × 2");
        row("blank.tmx", tmx("<layer><data/></layer>", R"(infinite="1")"), "shows no tiles");
        row("deep.tmx", tmx(QByteArray("<group>").repeated(100'000)),
            "line 3: Its parts are nested deeper");
        row("deep.tmj",
            tmj(QByteArray(R"({"type":"group","layers":[)").repeated(40) +
                QByteArray("]}").repeated(40)),
            "nested deeper");
        row("deeper.tmj", QByteArray("[").repeated(100'000), "too deeply nested");
        row("sjis.tmx",
            "<?xml version='1.0' encoding='UTF-8'?>\n" + tmx("<layer name='\x95\x58'/>"),
            "not UTF-8");
        row("utf16.tmj", "\xFF\xFE{", "not UTF-8");
        row("entities.tmx", R"(<!DOCTYPE map [<!ENTITY a "b">]>)" + tmx(""), "XML entities");
        row("letter.txt", "###\n#x#", "line 2, column 2: \"x\" is not a tile");
        row("empty.tmj", "", "The file is empty.");
        row("level.png", "", "must end in .tmx");
    }

    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        folder_.write(QTest::currentDataTag(), bytes);
        const QString outcome = folder_.outcome(QTest::currentDataTag());
        QVERIFY2(outcome.contains(expected), qPrintable(outcome));
    }

    void aFileCutOffAnywhereIsRefusedWithItsLine() {
        for (const auto& [name, bytes] :
             {std::pair("cut.tmx", tmx(csvLayer("1,2,3,3,2,1"))),
              std::pair("cut.tmj", tmj(jsonLayer(R"("data":[1,2,3,3,2,1])")))}) {
            for (qsizetype size = 1; size < bytes.size(); size += 7) {
                folder_.write(name, bytes.first(size));
                const auto imported = folder_.import(name);
                QVERIFY(!imported && imported.problem().place.line > 0);
            }
        }
    }

    void mappingsGoFromTheParticularToTheGeneral() {
        folder_.write("m.tmx", tmx(csvLayer("1,4,5,6,7,0") + csvLayer("8,0,0,0,0,0")));
        QCOMPARE(folder_.outcome("m.tmx"), ".../..#");
        QCOMPARE(codesOf(folder_.import("m.tmx")->warnings), "empty_is_wall unmapped_tiles");
        const QStringList rules = {"t:4..5=door", "t:5=A",        "class:water=chasm",
                                   "t:7=ignore",  "other=stairs", "empty=floor"};
        QCOMPARE(folder_.outcome("m.tmx", rules), "#~+/A>.");
        QCOMPARE(codesOf(folder_.import("m.tmx", rules)->warnings), "");
        QCOMPARE(folder_.outcome("m.tmx", {"t:3=start", "class:water=chasm"}), ".<./..#");
        QCOMPARE(codesOf(folder_.import("m.tmx", rules + QStringList{"u:1=wall"})->warnings),
                 "unused_mapping");
        for (const char* bad :
             {"5=wall", "t:5", "t:5=wal", "t:5..4=wall", "empty=ignore", "=", ""}) {
            QCOMPARE(codesOf({folder_.import("m.tmx", {bad}).problem()}), "bad_mapping");
        }
    }

    void whatIsLeftOutIsNamed_data() {
        addColumns();
        const QByteArray floor = csvLayer("2,2,2,2,2,2");
        const QByteArray rat = R"(<object type="monster" name="rat"/>)";
        row("hidden", tmx(floor + csvLayer("", R"(visible="0")")), "hidden_left_out");
        row("image", tmx(floor + "<imagelayer/>"), "layers_left_out");
        row("outside", tmx(floor + csvLayer("1,1,1,1,1,1", R"(offsetx="-16")")), "outside_map");
        row("unknown",
            tmx(floor + R"(<properties><property name="music" value="a"/></properties>)"),
            "properties_left_out");
        row("kind",
            tmx(floor + R"(<properties><property name="kind" value="forest"/></properties>)"),
            "bad_property");
        row("shape", objects("<object><ellipse/></object>"), "objects_left_out");
        row("large", objects(R"(<object type="wall" width="48" height="16"/>)"),
            "object_spans_cells");
        row("twins", objects(rat + rat), "shared_cell");
        row("line",
            objects(rat + R"(<object type="patrol" x="20"><polyline points="0,0 9,9"/></object>)"),
            "stray_patrol");
    }

    void whatIsLeftOutIsNamed() {
        QFETCH(QByteArray, bytes);
        folder_.write("w.tmx", bytes);
        QTEST(codesOf(folder_.import("w.tmx")->warnings), "expected");
    }

private:
    MapFolder folder_;
};

FROSTLINE_TEST(MapTest)
#include "map_test.moc"
