// core_benchmarks [NAME]

#include "tests/bench/ratio.h"

int main(int argc, char** argv) {
    return frostline::bench::measureGroups(argc > 1 ? argv[1] : "");
}
