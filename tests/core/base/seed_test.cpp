#include "core/base/hash.h"
#include "core/base/random_stream.h"
#include "core/base/seed.h"
#include "core/base/weighted_table.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace frostline;

class SeedTest : public QObject {
    Q_OBJECT

private slots:
    void numberIsItself() {
        QCOMPARE(parseSeed("42"), Seed{42});
        QCOMPARE(parseSeed(" 　４２　 "), Seed{42});
        QCOMPARE(parseSeed("007"), Seed{7});
        QCOMPARE(parseSeed("18446744073709551615"), Seed{UINT64_MAX});
    }

    void otherTextIsHashed() {
        QCOMPARE(hashText(hashOf("")), "2d06800538d394c2");
        for (const char* text : {"frost", "氷", "-1", "+1", "1.5", "18446744073709551616"}) {
            QCOMPARE(parseSeed(text), Seed{hashOf(text)});
        }
        QCOMPARE(parseSeed(" run ７ "), Seed{hashOf("run 7")});
    }

    void emptyIsRefused() {
        QVERIFY(!parseSeed(""));
        QVERIFY(!parseSeed(" 　"));
    }

    void rangeIncludesBothEnds() {
        QCOMPARE(parseSeedRange("3..7")->size(), 5U);
        QCOMPARE(parseSeedRange("１．．５０").value().size(), 50U);
        QCOMPARE(parseSeedRange("frost")->size(), 1U);
        for (const char* text : {"7..3", "a..b", "1..", "..", "1-20", "1,2,3", "1 20", "１〜２０",
                                 "1.20", "0..18446744073709551615"}) {
            QVERIFY2(!parseSeedRange(text), text);
        }
    }

    void neighbouringKeysGiveUnrelatedStreams() {
        std::set<std::uint64_t> starts;
        std::set<int> firstRolls;
        for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
            for (RandomStream stream : {RandomStream({seed}, Purpose::Intents, 1, 0),
                                        RandomStream({seed}, Purpose::Intents, 0, 1),
                                        RandomStream({seed}, Purpose::Seat, 1, 0)}) {
                firstRolls.insert(RandomStream(stream).between(1, 6));
                const std::uint64_t high = stream();
                starts.insert(high << 32 | stream());
            }
        }
        QCOMPARE(starts.size(), 3000U);
        QCOMPARE(firstRolls.size(), 6U);
    }

    void eachRollGoesByWeightAndZeroNeverComesUp() {
        WeightedTable<char> table;
        for (const auto& [choice, weight] : {std::pair{'z', 0}, {'a', 3}, {'y', 0}, {'b', 1}}) {
            table.add(choice, weight);
        }
        std::string rolled;
        for (int roll = 0; roll < table.totalWeight(); ++roll) {
            rolled += table.forRoll(roll);
        }
        QCOMPARE(rolled, "aaab");
    }
};

FROSTLINE_TEST(SeedTest)
#include "seed_test.moc"
