#include "core/lab/surveys/odds.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>
#include <set>

using namespace frostline;
using test::operator+;

namespace {

using Chances = std::map<int, double>;

const std::string pool = "enemies.wisp.intents.pool.";

/// Ties, a weight of 0, a condition, and damage that is not the player's.
const test::Assignments awkwardPool = {pool + "jab.effects=damage 2; damage 3 if distance > 1",
                                       pool + "idle={}",
                                       pool + "guard={}",
                                       pool + "idle.weight=0",
                                       pool + "idle.effects=damage 50",
                                       pool + "guard.effects=block 4; damage 1 to self",
                                       pool +
                                           "smash.effects=damage attack + depth + wave + marker"};

const EnemyRules& wispOf(const Ruleset& rules) {
    return rules.enemies[*rules.enemies.find("wisp")];
}

struct Enumeration {
    std::vector<Chances> byCrossings;
    std::vector<double> inRow;
};

/// Goes through every sequence of rolls.
Enumeration enumerate(const EnemyRules& enemy, int length, const EnemyView& view) {
    const std::int64_t rolls = enemy.pool.totalWeight();
    const auto rows = std::llround(std::pow(rolls, length));
    const double chance = 1 / static_cast<double>(rows);
    Enumeration found{std::vector<Chances>(length + 1), std::vector<double>(enemy.intents.size())};
    for (std::int64_t number = 0; number < rows; ++number) {
        std::vector<int> row;
        std::set<IntentId> drawn;
        for (std::int64_t rest = number; std::ssize(row) < length; rest /= rolls) {
            drawn.insert(enemy.pool.forRoll(rest % rolls));
            row.push_back(damageOf(enemy, {enemy.pool.forRoll(rest % rolls)}, view));
        }
        if (enemy.design->intents->order == IntentOrder::HeavyFirst) {
            std::ranges::sort(row, std::greater());
        } else if (enemy.design->intents->order == IntentOrder::HeavyLast) {
            std::ranges::sort(row);
        }
        for (int struck = 0; struck <= length; ++struck) {
            found.byCrossings[struck][std::reduce(row.begin() + struck, row.end())] += chance;
        }
        for (const IntentId intent : drawn) {
            found.inRow[intent.index()] += chance;
        }
    }
    return found;
}

bool agree(const DamageDistribution& exact, const Chances& other, double tolerance) {
    return std::ranges::equal(exact, other, [&](DamageChance total, const auto& entry) {
        return total.damage == entry.first && std::abs(total.chance - entry.second) < tolerance;
    });
}

bool areConsistent(const RowOdds& odds) {
    const auto hasMean = [&](const DamageDistribution& totals, double mean) {
        double chances = 0;
        double sum = 0;
        for (const DamageChance& total : totals) {
            chances += total.chance;
            sum += total.chance * total.damage;
        }
        return std::abs(chances - 1) < 1e-9 && std::abs(sum - mean) <= 1e-9 * (1 + mean) &&
               std::ssize(totals) <= odds.size();
    };
    return std::ranges::equal(odds.distributions(), odds.meanDamage(), hasMean);
}

/// The damage that fires in the first round, after a page has crossed the seat once or not at all.
int damageFired(test::Session fight, bool crossing) {
    const Foe foe = fight.battle().foes.front();
    const Ruleset& rules = fight.game.rules();
    if (crossing && fight.apply(PlayPage{.card = {*rules.pages.find("lunge")}})) {
        return -1;
    }
    fight.apply(EndRound{});
    int damage = 0;
    for (const event::IntentFired& fired : fight.take<event::IntentFired>()) {
        damage += damageOf(wispOf(rules), {fired.intent}, foe.omen);
    }
    return damage;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

    const test::Assignments orders = {"enemies.wisp.intents.order=drawn",
                                      "enemies.wisp.intents.order=heavy_first",
                                      "enemies.wisp.intents.order=heavy_last"};

private slots:
    void agreeWithEveryRowEnumerated() {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const auto rules = test::minimalRules(
                awkwardPool +
                test::Assignments{orders[trial % 3],
                                  pool + "jab.weight=" + std::to_string(random.bounded(4)),
                                  pool + "lash.weight=" + std::to_string(random.bounded(3))});
            const EnemyRules& wisp = wispOf(*rules);
            EnemyView view = openingView(*rules, *wisp.design, random.bounded(1, 3));
            view.marker = random.bounded(11);
            const int round = random.bounded(1, 12);
            const RowOdds odds(*rules, wisp, round, view);
            QCOMPARE(odds.count(), 2 + (round - 1) / 3);
            const Enumeration all = enumerate(wisp, odds.count(), view);
            QVERIFY(std::ranges::equal(odds.distributions(), all.byCrossings,
                                       [](auto& a, auto& b) { return agree(a, b, 1e-10); }));
            QVERIFY(areConsistent(odds));
            QVERIFY(std::ranges::equal(odds.intents(), all.inRow, [](IntentOdds a, double b) {
                return std::abs(a.inRow - b) < 1e-10;
            }));
        }
    }

    void agreeWithWhatFiresInRealFights() {
        constexpr int fights = 4000;
        for (const std::string& order : orders) {
            const auto rules = test::minimalRules(
                awkwardPool + test::Assignments{order, "enemies.wisp.seat.type=fixed"});
            const StartOptions options{
                .depth = 2, .kit = Kit{.deck = {{"lunge", 1}}}, .enemies = {"wisp"}};
            std::array<Chances, 2> seen;
            for (int seed = 1; seed <= fights; ++seed) {
                const test::Session fight(rules, seed, options);
                seen[0][damageFired(fight, false)] += 1.0 / fights;
                seen[1][damageFired(fight, true)] += 1.0 / fights;
            }
            const EnemyRules& wisp = wispOf(*rules);
            const std::vector<DamageDistribution> exact =
                RowOdds(*rules, wisp, 1, openingView(*rules, *wisp.design, 2)).distributions();
            QVERIFY(agree(exact[0], seen[0], 0.025));
            QVERIFY(agree(exact[1], seen[1], 0.025));
        }
    }

    void aLongRowOfLargeAmountsIsNotEnumerated() {
        for (const std::string& order : orders) {
            test::Assignments design = {order, "enemies.wisp.intents.count=12"};
            for (int index = 1; index <= 20; ++index) {
                const std::string blow = pool + "blow" + std::to_string(index);
                design.push_back(blow + "={}");
                design.push_back(blow + ".effects=damage 9999; damage " +
                                 std::to_string(index * index));
            }
            const auto rules = test::minimalRules(design);
            const EnemyRules& wisp = wispOf(*rules);
            const RowOdds odds(*rules, wisp, 1, openingView(*rules, *wisp.design, 1));
            QCOMPARE(odds.size(), 23 * (12 * (9999 + 400 - 3) + 1));
            QVERIFY(areConsistent(odds));
        }
    }
};

FROSTLINE_TEST(OddsTest)
#include "odds_test.moc"
