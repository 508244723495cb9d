#pragma once

#include <QObject>

#include <memory>

namespace frostline::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Makes a test class known under the name of its file, less `_test.cpp`.
bool registerTest(const char* file, TestFactory factory);

/// Runs the test named by the first argument, handing the rest to Qt Test; with no argument, all.
int runTests(int argc, char** argv);

} // namespace frostline::test

/// Stands at the end of a test file, before the include of its `.moc`.
#define FROSTLINE_TEST(Class)                                                                      \
    [[maybe_unused]] static const bool registered##Class = frostline::test::registerTest(          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
