#include "editor/text/effect_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

namespace {

QString read(const std::string& text, EffectContext context = EffectContext::Anywhere) {
    return effectsInWords(*parseEffects(text), context);
}

} // namespace

class EffectTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsEffectsAsSentences() {
        QCOMPARE(read("damage 3 + attack; block 2 if crossings >= 2"),
                 "Deal 3 + attack damage. Gain 2 block if crossings this round ≥ 2.");
        QCOMPARE(read("draw; draw 2"), "Draw 1 page. Draw 2 pages.");
        QCOMPARE(read("damage tiles to all"), "Deal 1 damage to all enemies per gem matched.");
        QCOMPARE(read("ink max(0, 3 - ice)"), "Gain 3 ink, less 1 per iced cell.");
        QCOMPARE(read("heal 2 to foe", EffectContext::Enemy), "Restore 2 HP to the player.");
        QCOMPARE(read(""), "No effect.");
    }

    void readsEvenGrowthAsARate() {
        QCOMPARE(read("damage 1 + 2 * crossings"),
                 "Deal 1 damage, plus 2 per crossing this round.");
        QCOMPARE(read("heal tiles - 2"), "Heal 1 HP per gem matched beyond 2.");
        QCOMPARE(read("ink tiles / 3"), "Gain 1 ink per 3 gems matched.");
        QCOMPARE(read("block 2 + hand if ink > 1"),
                 "If ink > 1: Gain 2 block, plus 1 per page in hand.");
        QCOMPARE(read("block 2 * ice * ice"), "Gain 2 × iced cells × iced cells block.");
    }

    void aRateGivesTheAmountThatTheCoreWould() {
        int rates = 0;
        for (const std::string formula :
             {"2 * (ice + attack) - ice", "max(0, 7 - 3 * ice)", "max(1 - 3 * ice, 0)",
              "max(0, ice - 2)", "max(2, 5 - ice)", "min(4, 1 + ice)", "ice / 2", "(1 + ice) / 2",
              "-ice + 4", "abs(3 - ice)", "attack / 2 * ice", "ice * ice", "1 + (ice > 2)",
              "ice + hand", "1 - attack"}) {
            const Effect effect = parseEffects("damage " + formula)->front();
            const std::optional<EffectRate> rate = rateOf(effect.amount, {{Variable::Attack, 5}});
            for (int ice = 0; rate && ice <= 12; ++ice) {
                Variables variables;
                variables[Variable::Attack] = 5;
                variables[Variable::Ice] = ice;
                const int said = std::max(rate->base + rate->step * (ice / rate->per), 0);
                QVERIFY2(settledAmount(effect, variables) == said, formula.c_str());
            }
            rates += rate ? 1 : 0;
        }
        QCOMPARE(rates, 7);
    }

    void putsInWhatIsKnown() {
        const auto readKnowing = [](const std::string& text) {
            return effectsInWords(*parseEffects(text), EffectContext::PlayerInBattle, {},
                                  {{Variable::Attack, 3}, {Variable::Ice, 2}});
        };
        QCOMPARE(readKnowing("damage 1 + attack"), "Deal 4 damage.");
        QCOMPARE(readKnowing("damage attack + crossings"),
                 "Deal 3 damage, plus 1 per crossing this round.");
        QCOMPARE(readKnowing("damage attack * distance"), "Deal 3 × distance damage.");
        QCOMPARE(readKnowing("damage ice; melt; block ice"),
                 "Deal 2 damage. Melt 1 layer of ice. Gain 1 block per iced cell.");
    }

    void bracketsKeepTheMeaning() {
        QCOMPARE(read("heal (1 + hp) * 3 - (4 - 5) + 6 / (depth * -8)"),
                 "Heal (1 + HP) × 3 − (4 − 5) + 6 ÷ (depth × −8) HP.");
        QCOMPARE(read("heal 1 if (ice or ink < 2) and not abs(hp - 3) == 1"),
                 "Heal 1 HP if (iced cells ≠ 0 or ink < 2) and not (|HP − 3| = 1).");
    }

    void everyActionAndTargetReadsDifferently() {
        QSet<QString> readings;
        int count = 0;
        for (std::size_t index = 0; index < namesOf(Action{}).size(); ++index) {
            const auto action = static_cast<Action>(index);
            for (const Target target : {Target::Self, Target::Foe, Target::All, Target::Crossed}) {
                const bool isAimed = target != Target::Self;
                if (affectsActors(action) || isAimed == (action == Action::Strike)) {
                    readings << effectsInWords(Effects{{.action = action, .target = target}},
                                               EffectContext::Anywhere);
                    ++count;
                }
            }
        }
        QCOMPARE(readings.size(), count);
    }

    void statusesAreNamedByTheLookUp() {
        const Effects effects = *parseEffects("status poison 3 to all; cure");
        const auto name = [](const Path&) { return QString("%2 venom"); };
        QCOMPARE(effectsInWords(effects, EffectContext::Anywhere, name),
                 "Give %2 venom to all enemies for 3 turns. Cure all harmful statuses.");
    }

    void anIntentReadsAsItWasSettled() {
        IntentRules intent;
        intent.effects = *parseEffects("damage 2 * attack; block 1 if distance > 5; freeze");
        EnemyRules enemy{{"wisp", std::make_shared<Enemy>()}};
        enemy.intents.add(intent);
        QCOMPARE(effectsInWords(settledEffects(enemy, {}, {.attack = 4}), EffectContext::Enemy),
                 "Deal 8 damage. Freeze 1 cell.");
    }
};

FROSTLINE_TEST(EffectTextTest)
#include "effect_text_test.moc"
