#include "core/run/state_writer.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class StateWriterTest : public QObject {
    Q_OBJECT

private slots:
    void itSortsEscapesAndLeavesOutWhatIsEmpty() {
        StateWriter writer;
        const std::array entries = {0, 1};
        writer.member("z", [&] { writer.write(std::string_view("a\"\n雪")); });
        writer.member("none", [&] { writer.member("zero", [&] { writer.write(0); }); });
        writer.member("list", [&] {
            writer.list(entries,
                        [&](int entry) { writer.member("n", [&] { writer.write(entry); }); });
        });
        writer.member("cell", [&] { writer.write(Point{}); });
        QCOMPARE(std::move(writer).finish(),
                 "{\"cell\":[0,0],\"list\":[null,{\"n\":1}],\"z\":\"a\\\"\\n雪\"}");
    }
};

FROSTLINE_TEST(StateWriterTest)
#include "state_writer_test.moc"

#include <array>
