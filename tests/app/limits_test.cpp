#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline::test;

namespace {

constexpr int mebibyte = 1 << 20;

/// The text of a file is `start`, then `piece` so many times with its index for any `@`, then
/// `end`.
struct PastLimit {
    QByteArray start;
    QByteArray piece;
    int times = 0;
    QByteArray end;
    /// Part of the refusal.
    QString cause;

    QByteArray bytes() const {
        if (!piece.contains('@')) {
            return start + piece.repeated(times) + end;
        }
        QByteArray all = start;
        for (int index = 1; index <= times; ++index) {
            all += QByteArray(piece).replace('@', QByteArray::number(index));
        }
        return all + end;
    }
};

/// JSON and XML are written here with single quotes.
void verifyRefused(const QString& file, const QString& command, const QList<PastLimit>& inputs) {
    // A sanitizer reserves terabytes of addresses.
    const QString cap =
        qEnvironmentVariableIsSet("FROSTLINE_SANITIZED") ? "" : "ulimit -v 1048576;";
    const Folder folder;
    const QByteArray project = folder.read("m.json");
    for (const PastLimit& input : inputs) {
        folder.write(file, input.bytes().replace('\'', '"'));
        const Finished finished = folder.run(command + ' ' + file, cap);
        QVERIFY2(finished.exitCode == 2 && finished.error.contains(input.cause),
                 qPrintable(input.cause + " is not in: " + finished.error.left(200)));
    }
    QCOMPARE(folder.read("m.json"), project);
}

QByteArray tileLayer(int side) {
    const QByteArray data = qCompress(QByteArray(qsizetype{4} * side * side, 1)).mid(4).toBase64();
    return "<layer width='512' height='512'><data encoding='base64' compression='zlib'>" + data +
           "</data></layer>";
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aProject() {
        const QByteArray head = "{'format':'frostline-project',";
        const QByteArray properties = head + "'gems':{'a':{'properties':{'a':[";
        verifyRefused("p.json", "check",
                      {{head, " ", 64 * mebibyte, "}", "limit of 64 MiB"},
                       {properties, "[", 20 * mebibyte, "", "deeper than the limit of 32"},
                       {head + "'enemies':{", "'e@':{},", 10'000, "'e':{}}}",
                        "enemies: There are more entries"},
                       {properties, '[' + QByteArray("[],").repeated(9000) + "0],", 2000, "0]}}}}",
                        "2000000"},
                       {head + '\'', "k", mebibyte, "':1}", "A key here is longer"},
                       {head + "'levels':{'a':{'rows':[", "'.',", 512, "'.']}}}", "levels.a.rows"},
                       {head + "'levels':{'a':{'rows':['", ".", 513, "']}}}", "levels.a.rows"},
                       {head + "'player':{'hp':", "9", 10, "}}", "player.hp"}});
    }

    void aTextLevel() {
        verifyRefused("t.txt", "import m.json --level a",
                      {{"", ".", 64 * mebibyte, ".", "limit of 64 MiB"},
                       {"", ".", 20 * mebibyte, "", "line 1, column 513"},
                       {"", ".\n", 10 * mebibyte, "", "line 513"}});
    }

    void aReplay() {
        verifyRefused("r.frostrun", "replay",
                      {{"{'format':'frostline-run','project':", "[", 64 * mebibyte, "\n",
                        "line 1: The line is longer"},
                       {"{'format':'frostline-run','project':", "[", mebibyte, "\n",
                        "deeper than the limit"}});
    }

    void aSheet() {
        verifyRefused("s.csv", "import m.json --table enemies",
                      {{"id,hp\n", " ", 64 * mebibyte, "", "limit of 64 MiB"},
                       {"id", ";a", 10 * mebibyte, "", "256 columns"},
                       {"id,hp\nwisp", ",1", 10 * mebibyte, "", "256"},
                       {"id,hp\n", "\n", 2 * mebibyte, "", "100,000 rows"},
                       {"id,hp\n", "e@,1\n", 10'001, "", "10,000 entries"}});
    }

    void aTiledMap() {
        const QByteArray map =
            "<map orientation='orthogonal' width='512' height='512' tilewidth='8' "
            "tileheight='8'><tileset firstgid='1' name='t'/>";
        verifyRefused(
            "a.tmx", "import m.json --level a",
            {{map, " ", 32 * mebibyte, "</map>", "limit of 32 MiB"},
             {QByteArray(map).replace("512", "513"), "", 0, "</map>", "at most 512"},
             {map, tileLayer(2048), 1, "</map>", "holds more than the 262144 cells"},
             {map, tileLayer(512), 33, "</map>", "8388608"},
             {map, "<tileset firstgid='@0' name='t'/>", 1000, "</map>", "more tilesets"},
             {map + "<layer width='512' height='512'><data encoding='csv'>", "@,", 512 * 512 - 1,
              "1</data></layer></map>", "65536"},
             {map + "<objectgroup>", "<object/>", mebibyte, "</objectgroup></map>", "250000"},
             {map + "<objectgroup><object type='patrol'><polyline points='", "0,0 ", mebibyte,
              "'/></object></objectgroup></map>", "1000000"},
             {map, "<group>", mebibyte, "", "deeper than the limit of 32"}});
        verifyRefused("a.tmj", "import m.json --level a",
                      {{"{'layers':[", "{},", 10 * mebibyte, "{}]}", "1500000"}});
    }
};

FROSTLINE_TEST(LimitsTest)
#include "limits_test.moc"
