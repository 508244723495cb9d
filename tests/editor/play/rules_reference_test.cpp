#include "editor/play/panel/rules_reference.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QTest>

using namespace frostline;

namespace {

QString textOf(const RulesReference& reference) {
    QStringList lines;
    for (const QLabel* label : reference.findChildren<QLabel*>()) {
        lines << label->text();
    }
    return lines.join('\n');
}

} // namespace

class RulesReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheProjectsOwnNumbers() {
        Project project = test::minimalProject();
        project.battle = {.lineLength = 13,
                          .handSize = 7,
                          .swaps = 2,
                          .inkCap = 17,
                          .escalation = {.every = 4, .add = 2, .max = 11}};
        project.ice.spawnChance = Chance::percent(35);
        project.ice.minWave = 6;
        project.hunger = Hunger{.food = 321, .starveEvery = 8, .starveDamage = 3};
        RulesReference reference;
        reference.setRules(*compile(project));
        for (const char* words :
             {"1 to 13", "hand of 7", "per round: 2", "up to 17", "every 4 rounds, by 2, up to 11",
              "wave 6", "35% chance", "321 food", "every 8 actions cost 3 HP"}) {
            QVERIFY2(textOf(reference).contains(words), words);
        }

        reference.setRules(*test::minimalRules());
        QVERIFY(!textOf(reference).contains("Hunger"));
        QVERIFY(!textOf(reference).contains("Statuses"));
    }

    void namesStayText() {
        RulesReference reference;
        reference.setRules(*test::minimalRules({R"(statuses.hex={"name": "<b>Hex</b> %1"})"}));
        const QList<QLabel*> labels = reference.findChildren<QLabel*>();
        const auto name = std::ranges::find(labels, QString("<b>Hex</b> %1"), &QLabel::text);
        QVERIFY(name != labels.end());
        QCOMPARE((*name)->textFormat(), Qt::PlainText);
    }
};

FROSTLINE_TEST(RulesReferenceTest)
#include "rules_reference_test.moc"
