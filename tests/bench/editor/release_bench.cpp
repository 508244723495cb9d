#include "tests/bench/ratio.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <stdexcept>

namespace frostline::bench {
namespace {

constexpr auto sample = "tests/golden/sample_1.frostline.json";

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " did not run. ./dev bench builds it.");
    }
    return process.readAllStandardOutput();
}

/// Both verify the same ten files, which release 1 recorded, each from starting to exiting.
Ratio verificationRatio(const QString& first, const QString& today) {
    const auto folder = std::make_shared<QTemporaryDir>();
    QStringList files;
    for (int seed = 1; seed <= 10; ++seed) {
        files << folder->filePath(QString("%1.frostrun").arg(seed));
        outputOf(first,
                 {"play", sample, "--seed", QString::number(seed), "--record", files.back()});
    }
    const auto verifyingBy = [folder, files](const QString& program) {
        return [folder, files, program] {
            for (const QString& file : files) {
                outputOf(program, {"replay", file});
            }
        };
    };
    return {"verifying a run / in release 1", verifyingBy(today), verifyingBy(first),
            atLeastTimesAsFast(3), Timing::WallClock};
}

/// Simulates release 1's sample on one thread, and gives the floors that were played.
double floorsPlayedBy(const QString& program, int seeds) {
    const QByteArray report = outputOf(program, {"simulate", sample, "--json", "--threads", "1",
                                                 "--seeds", QString("1..%1").arg(seeds)});
    return seeds * QJsonDocument::fromJson(report)["mean_depth"].toDouble();
}

/// Today's bots get deeper, so they play fewer seeds for as many floors.
std::vector<Ratio> ratios() {
    const QString first = qEnvironmentVariable("FROSTLINE_RELEASE_1_CLI");
    const QString today = qEnvironmentVariable("FROSTLINE_TODAYS_CLI");
    constexpr int seeds = 300;
    const int todaysSeeds =
        qRound(seeds * floorsPlayedBy(first, seeds) / floorsPlayedBy(today, seeds));
    return {{"greedy's floors / as many in release 1", [=] { floorsPlayedBy(today, todaysSeeds); },
             [=] { floorsPlayedBy(first, seeds); }, atLeastTimesAsFast(2), Timing::WallClock},
            verificationRatio(first, today)};
}

const Group group("release", ratios);

} // namespace
} // namespace frostline::bench
