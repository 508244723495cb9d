#include "tests/fuzz/targets/targets.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    // A target aborts where a promise is broken. What the fuzzer finds is kept among its inputs.
    void everyKeptInputPassesItsTarget() {
        for (const FuzzTarget& target : fuzzTargets()) {
            const QString folder = "tests/fuzz/inputs/" + QString::fromUtf8(target.name) + '/';
            const QStringList names = QDir(sourcePath(folder)).entryList(QDir::Files);
            QVERIFY2(!names.isEmpty(), qPrintable(folder));
            for (const QString& name : names) {
                target.run(readSource(folder + name));
            }
        }
    }
};

FROSTLINE_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
