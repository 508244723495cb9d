#include "tests/bench/ratio.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <stdexcept>

namespace frostline::bench {
namespace {

/// Simulates release 1's sample on one thread, and gives the floors that were played.
double floorsPlayedBy(const QString& program, int seeds) {
    QProcess process;
    process.start(program, {"simulate", "tests/golden/sample_1.frostline.json", "--json",
                            "--threads", "1", "--seeds", QString("1..%1").arg(seeds)});
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " did not run. ./dev bench builds it.");
    }
    return seeds *
           QJsonDocument::fromJson(process.readAllStandardOutput())["mean_depth"].toDouble();
}

/// Today's bots get deeper, so they play fewer seeds for as many floors.
std::vector<Ratio> ratios() {
    const QString first = qEnvironmentVariable("FROSTLINE_RELEASE_1_CLI");
    const QString today = qEnvironmentVariable("FROSTLINE_TODAYS_CLI");
    constexpr int seeds = 300;
    const int todaysSeeds =
        qRound(seeds * floorsPlayedBy(first, seeds) / floorsPlayedBy(today, seeds));
    return {{"greedy's floors / as many in release 1", [=] { floorsPlayedBy(today, todaysSeeds); },
             [=] { floorsPlayedBy(first, seeds); }, atLeastTimesAsFast(2), Timing::WallClock}};
}

const Group group("release", ratios);

} // namespace
} // namespace frostline::bench
