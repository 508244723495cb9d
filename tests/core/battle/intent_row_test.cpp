#include "core/battle/forecast.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

using namespace frostline;
using namespace frostline::test;

namespace {

using Rows = std::vector<std::vector<IntentId>>;

/// The rows of a fight in which the player only ends rounds.
Rows rowsOver(int rounds, Assignments edits, std::uint64_t seed = 1, int wave = 1) {
    edits.insert(edits.begin(), "player.hp=9999");
    Session fight = wispFight(edits, seed, wave);
    for (int round = 1; round < rounds; ++round) {
        fight.apply(EndRound{});
    }
    Rows rows;
    for (const event::Omen& omen : fight.take<event::Omen>()) {
        rows.push_back(omen.intents);
    }
    return rows;
}

std::vector<std::size_t> lengthsOf(const Rows& rows) {
    std::vector<std::size_t> lengths;
    for (const auto& row : rows) {
        lengths.push_back(row.size());
    }
    return lengths;
}

} // namespace

class IntentRowTest : public QObject {
    Q_OBJECT

private slots:
    void frequenciesMatchWeightsAndDrawsAreIndependent() {
        const auto rules = minimalRules({"enemies.wisp.intents.pool.never={\"weight\": 0}"});
        const EnemyRules& wisp = rules->enemies[*rules->enemies.find("wisp")];
        RandomStream stream({1}, Purpose::Intents);
        constexpr int rows = 36'000;
        int pairs[4][4] = {};
        for (int count = 0; count < rows; ++count) {
            const IntentRow row = drawRow(wisp, 2, {}, stream, {});
            ++pairs[row[0].id.index()][row[1].id.index()];
        }
        constexpr int weights[] = {3, 2, 0, 1};
        for (int first = 0; first < 4; ++first) {
            for (int second = 0; second < 4; ++second) {
                const int expected = rows * weights[first] * weights[second] / 36;
                QVERIFY(std::abs(pairs[first][second] - expected) <= 4 * std::sqrt(expected));
            }
        }
    }

    void rowLengthIsBasePlusEscalationUpToTheMaximum() {
        QCOMPARE(lengthsOf(rowsOver(7, {})), (std::vector<std::size_t>{2, 2, 2, 3, 3, 3, 4}));
        QCOMPARE(
            lengthsOf(rowsOver(4, {"battle.escalation={\"every\": 1, \"add\": 2, \"max\": 7}"})),
            (std::vector<std::size_t>{2, 4, 6, 7}));
    }

    void escalationChangesOnlyTheCount() {
        const auto flattened = [](const Rows& rows) {
            std::vector<IntentId> all;
            for (const auto& row : rows) {
                all.insert(all.end(), row.begin(), row.end());
            }
            return all;
        };
        QCOMPARE(flattened(rowsOver(4, {"battle.escalation.every=1"})),
                 flattened(rowsOver(7, {"battle.escalation.add=0"})));
    }

    void rowsDoNotDependOnHpHandDeckOrIce() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QCOMPARE(rowsOver(8,
                              {"player.hp=777", "battle.hand_size=2", "player.deck={\"step\": 9}",
                               "ice.spawn_chance=1"},
                              seed, 3),
                     rowsOver(8, {}, seed, 3));
        }
        QVERIFY(rowsOver(8, {}, 1) != rowsOver(8, {}, 2));
        QVERIFY(rowsOver(8, {}, 1, 1) != rowsOver(8, {}, 1, 2));
    }

    void nothingCarriesOverFromAStruckRow() {
        Session fight = wispFight({"player.deck={\"step\": 5}", "pages.step.effects=strike 1"});
        QVERIFY(!fight.apply(PlayPage{fight.battle().piles.hand.front()}));
        fight.apply(EndRound{});
        QCOMPARE(fight.take<event::Omen>().back().intents, rowsOver(2, {}).back());
    }

    void orderingIsAStableSortByDamageAfterTheDraw() {
        // Jab and smash tie, and lash is the heavy one.
        const Assignments tied = {"enemies.wisp.intents.count=12",
                                  "enemies.wisp.intents.pool.smash.effects=damage 1; damage 2"};
        const IntentId lash(1);
        for (const bool heavyFirst : {true, false}) {
            std::vector<IntentId> expected = rowsOver(1, tied).front();
            std::ranges::stable_partition(
                expected, [&](IntentId intent) { return (intent == lash) == heavyFirst; });
            Assignments ordered = tied;
            ordered.push_back(std::string("enemies.wisp.intents.order=") +
                              (heavyFirst ? "heavy_first" : "heavy_last"));
            QCOMPARE(rowsOver(1, ordered).front(), expected);
        }
    }

    void styleIsOnlyALabel() {
        for (const std::string style : {"heavy", "warding", "corrosive"}) {
            QCOMPARE(rowsOver(5, {"enemies.wisp.intents.style=" + style}), rowsOver(5, {}));
        }
    }

    void amountsAndConditionsAreSettledAtTheDraw() {
        Session fight = wispFight({"enemies.wisp.seat={\"type\": \"fixed\", \"position\": 1}",
                                   "enemies.wisp.intents.count=1", "player.deck={\"step\": 5}",
                                   "enemies.wisp.intents.pool={\"a\": {\"effects\": \"damage "
                                   "marker; damage 10 if hp < 40\"}}"});
        QVERIFY(!fight.apply(PlayPage{fight.battle().piles.hand.front()}));
        QCOMPARE(fight.battle().marker, 7);
        fight.apply(EndRound{});
        QCOMPARE(fight.state().hero.actor.hp, 60 - 5);
        QCOMPARE(forecastHpLoss(fight.game.rules(), fight.state().hero, fight.battle()), 7 + 10);
    }
};

FROSTLINE_TEST(IntentRowTest)
#include "intent_row_test.moc"
