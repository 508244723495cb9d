// editor_benchmarks [NAME]

#include "tests/bench/ratio.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return frostline::bench::measureGroups(argc > 1 ? argv[1] : "");
}
