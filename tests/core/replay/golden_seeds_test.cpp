#include "core/analysis/bot.h"
#include "core/base/hash.h"
#include "core/replay/state_description.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTest>

#include <sstream>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr const char* catalogue = "tests/golden/seeds.txt";

/// One line of the catalogue: the first state's hash, then how a bot's run ends.
std::string lineFor(const std::string& generator, BotKind bot, std::uint64_t seed) {
    Session run(minimalRules({"zones.cellars.generator=" + generator}), seed);
    const std::string first = hashText(stateHash(run.game));
    const Outcome outcome = *playOut(run.game, bot, run.log);
    std::ostringstream line;
    line << generator << ' ' << keyOf(bot) << ' ' << seed << ' ' << first << ' ' << keyOf(outcome)
         << ' ' << run.state().depth << ' ' << run.state().commands << ' '
         << hashText(stateHash(run.game)) << '\n';
    return line.str();
}

} // namespace

class GoldenSeedsTest : public QObject {
    Q_OBJECT

private slots:
    /// A difference means that old seeds and replays now play differently. If that corrects a wrong
    /// result, or only a bot has changed, run with FROSTLINE_UPDATE_GOLDEN=1 to rewrite the
    /// catalogue.
    void minimalProjectPlaysAsCatalogued() {
        std::string lines = "generator bot seed first_hash outcome depth commands last_hash\n";
        for (const std::string generator : {"rooms", "bsp", "caves", "walk"}) {
            for (const std::uint64_t seed :
                 std::vector<std::uint64_t>{0, 1, 2, 42, 20261225, UINT64_MAX}) {
                lines += lineFor(generator, BotKind::Random, seed) +
                         lineFor(generator, BotKind::Greedy, seed);
            }
        }
        if (QFile file(sourcePath(catalogue));
            qEnvironmentVariableIsSet("FROSTLINE_UPDATE_GOLDEN")) {
            QVERIFY(file.open(QIODevice::WriteOnly) &&
                    file.write(lines.c_str()) == std::ssize(lines));
        }
        QCOMPARE(QString::fromStdString(lines).split('\n'),
                 QString::fromStdString(readSource(catalogue)).split('\n'));
    }
};

FROSTLINE_TEST(GoldenSeedsTest)
#include "golden_seeds_test.moc"
