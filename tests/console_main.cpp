#include "tests/support/test_registry.h"

int main(int argc, char** argv) {
    return frostline::test::runTests(argc, argv);
}
