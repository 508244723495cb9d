#include "core/base/random_stream.h"
#include "core/base/words.h"
#include "core/effects/effect_context.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

namespace {

std::optional<int> amountOf(const std::string& text) {
    Variables variables;
    variables[Variable::Attack] = 3;
    variables[Variable::Crossings] = 2;
    return settledAmount(parseEffects(text)->front(), variables);
}

int valueOf(const std::string& text) {
    TokenReader reader(text);
    return Expression::parse(reader, {}).evaluate({});
}

} // namespace

class EffectTest : public QObject {
    Q_OBJECT

private slots:
    void comparisonsDoNotChain() {
        QCOMPARE(parseEffects("damage 1 if 1 < hp < 3").problem().place.column, 20);
        QVERIFY(parseEffects("damage 1 if 1 < hp and hp < 3 or (hp > 5) == (ink > 5)"));
    }

    void readsEveryPartOfAnEffect() {
        const Effects effects =
            *parseEffects("damage 3 + attack; block 2 if crossings >= 2; status poison 3 to all;");
        QCOMPARE(effects.size(), 3U);
        QCOMPARE(effects[1].action, Action::Block);
        QVERIFY(effects[1].condition);
        QCOMPARE(effects[2].name.text, "poison");
        QCOMPARE(effects[2].target, Target::All);
        QVERIFY(parseEffects("  ")->empty());
    }

    void evaluatesWithTheUsualPrecedence() {
        const std::pair<const char*, int> cases[] = {
            {"1 + 2 * 3", 7},     {"(1 + 2) * 3", 9}, {"10 - 3 - 2", 5},   {"7 / 2", 3},
            {"-7 / 2", -4},       {"7 / -2", -4},     {"7 / 0", 0},        {"min(4, 2, 3)", 2},
            {"max(0, 3 - 5)", 0}, {"abs(2 - 9)", 7},  {"1 + 1 == 2", 1},   {"2 != 2", 0},
            {"2 <= 2", 1},        {"2 < 2", 0},       {"1 or 0 and 0", 1}, {"not 1 > 2", 1},
            {"not 0 and 0", 0}};
        for (const auto& [text, value] : cases) {
            QVERIFY2(valueOf(text) == value, text);
        }
    }

    void amountsAreClampedAndNothingOverflows() {
        QCOMPARE(amountOf("damage 1 - attack"), 0);
        QCOMPARE(amountOf("damage 99999999999999999999 * 99999999999 * 99999999999"), 9999);
        QCOMPARE(amountOf("damage -99999999999999 * 99999999999"), 0);
        QCOMPARE(amountOf("draw"), 1);
    }

    void falseConditionSettlesToNothing() {
        QCOMPARE(amountOf("block 2 if crossings >= 2"), 2);
        QCOMPARE(amountOf("block 2 if crossings >= 3"), std::nullopt);
    }

    void aNoBreakSpaceIsASpace() {
        QVERIFY(parseEffects("block\u00A03"));
        QCOMPARE(parseEffects("block\u00A03 $").problem().place.column, 9);
    }

    void letterCaseAndFullWidthFormsReadAlike() {
        QCOMPARE(amountOf("Damage　３＋ATTACK"), 6);
        QCOMPARE(amountOf("damage 9 – attack − 1"), 5);
    }

    void faultsHaveTheirColumn() {
        const std::tuple<const char*, int, const char*> cases[] = {
            {"damge 3", 1, "damage"},
            {"damage 3 + atack", 12, "attack"},
            {"damage", 1, ""},
            {"damage (3", 10, ""},
            {"damage 3 block 2", 10, ""},
            {"damage 3 to fo", 13, "foe"},
            {"damage 1.5", 9, ""},
            {"status 3", 1, ""},
            {"damage min(3)", 8, ""},
            {"heal 1; 氷 氷", 9, ""},
            {"reveal 3", 8, ""}};
        for (const auto& [text, column, suggestion] : cases) {
            const Result<Effects> effects = parseEffects(text);
            QVERIFY2(!effects, text);
            QCOMPARE(effects.problem().place.column, column);
            QCOMPARE(effects.problem().suggestion, suggestion);
        }
    }

    void textOverTheLimitIsRefused() {
        QVERIFY(parseEffects("damage " + std::string(496, '(') + "1" + std::string(496, ')')));
        QVERIFY(!parseEffects("damage 1" + std::string(993, ' ')));
    }

    void enemiesCannotReadOrUseThePlayersSide() {
        for (const char* text : {"damage round", "damage crossings", "damage ink",
                                 "damage 1 if ice", "damage hand", "damage tiles", "damage cascade",
                                 "draw 1", "ink 1", "strike 1", "damage 1 to crossed"}) {
            QVERIFY2(checkedEffects(text, EffectContext::Gem), text);
            QCOMPARE(checkedEffects(text, EffectContext::Enemy).problem().kind.code,
                     "effect_not_allowed");
        }
        QVERIFY(checkedEffects("damage attack + hp + max_hp + depth + wave + marker + seat + "
                               "distance; blank 1; freeze 1",
                               EffectContext::Enemy));
    }

    void usesThatCanNeverWorkAreRefused() {
        for (const char* text : {"teleport", "damage tiles", "strike 1 to self", "ink 1 to foe"}) {
            QVERIFY2(!checkedEffects(text, EffectContext::PlayerInBattle), text);
        }
    }

    void randomTextParsesOrNamesAPlaceInIt() {
        std::vector<std::string> words = expressionWords();
        for (const auto names : {namesOf(Action{}), namesOf(Target{}), namesOf(Variable{})}) {
            std::ranges::move(keysOf(names), std::back_inserter(words));
        }
        words.insert(words.end(), {"to", "if", "$", "$coins"});
        words.insert(words.end(), {"(", ")", ",", ";", "-", "/", "*", "0", "7", ">=", "damage"});
        RandomStream stream({1}, Purpose::Preview);
        for (int round = 0; round < 20'000; ++round) {
            std::string text = "damage";
            for (int length = stream.between(1, 6); length > 0; --length) {
                text += " " + stream.pick(words);
            }
            const Result<Effects> effects = parseEffects(text);
            QVERIFY2(effects ? amountOf(text).value_or(0) >= 0
                             : effects.problem().place.column <= std::ssize(text) + 1,
                     text.c_str());
        }
    }
};

FROSTLINE_TEST(EffectTest)
#include "effect_test.moc"
