#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace frostline::test {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) {
    return registry().emplace(QFileInfo(file).baseName().remove("_test"), factory).second;
}

int runTests(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, factory] : registry()) {
            failures += QTest::qExec(factory().get(), argc, argv);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto found = registry().find(argv[1]);
    if (found == registry().end()) {
        qCritical("There is no test called %s.", argv[1]);
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace frostline::test
