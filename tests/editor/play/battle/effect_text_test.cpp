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
        QCOMPARE(read("damage tiles to all"), "Deal (gems matched) damage to all enemies.");
        QCOMPARE(read("ink max(0, 3 - ice)"), "Gain (3 − iced cells, at least 0) ink.");
        QCOMPARE(read("heal 2 to foe", EffectContext::Enemy), "Restore 2 HP to the player.");
        QCOMPARE(read(""), "No effect.");
    }

    void bracketsKeepTheMeaning() {
        QCOMPARE(read("heal (1 + 2) * 3 - (4 - 5) + 6 / (7 * -8)"),
                 "Heal (1 + 2) × 3 − (4 − 5) + 6 ÷ (7 × −8) HP.");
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
        const auto name = [](const std::string&) { return QString("%2 venom"); };
        QCOMPARE(effectsInWords(effects, EffectContext::Anywhere, name),
                 "Give %2 venom to all enemies for 3 turns. Cure all harmful statuses.");
    }

    void anIntentReadsAsItWasSettled() {
        IntentRules intent;
        intent.effects = *parseEffects("damage 2 * attack; block 1 if distance > 5; freeze");
        QCOMPARE(effectsInWords(settledEffects(intent, {.attack = 4}), EffectContext::Enemy),
                 "Deal 8 damage. Freeze 1 cell.");
    }
};

FROSTLINE_TEST(EffectTextTest)
#include "effect_text_test.moc"
