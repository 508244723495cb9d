#include "core/lab/search/seed_condition.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class SeedConditionTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheValueOfEachNameOnceWhenItHolds() {
        const auto rules = minimalRules();
        const SeedCondition condition =
            *SeedCondition::parse("Ｅnemy．rat ＞＝ 2 and depth = 3 and max(enemy.rat, 1) < 9",
                                  *rules, SearchKind::Floors);
        const EnemyId rat = *rules->enemies.find("rat");
        QCOMPARE(condition.names().front().key, "enemy.rat");
        QVERIFY(condition.match(FloorMetrics{.depth = 3, .monsters = {rat, rat}}) ==
                std::vector({2, 3}));
        QVERIFY(!condition.match(FloorMetrics{.depth = 2, .monsters = {rat, rat}}));
        QVERIFY(!condition.match(FloorMetrics{.depth = 3, .monsters = {rat}}));
    }

    void idsNeverHideOurNames() {
        const auto rules = minimalRules({"enemies.depth={}", "enemies.and={}"});
        const SeedCondition condition = *SeedCondition::parse("depth and enemy.depth and enemy.and",
                                                              *rules, SearchKind::Floors);
        const EnemyId depth = *rules->enemies.find("depth");
        QVERIFY(condition.match(FloorMetrics{
                    .depth = 3, .monsters = {depth, depth, *rules->enemies.find("and")}}) ==
                std::vector({3, 2, 1}));

        for (const SearchKind kind : {SearchKind::Floors, SearchKind::Runs}) {
            for (const SearchName& name : searchNames(*rules, kind)) {
                for (std::size_t end = name.key.find('_'); end != name.key.npos;
                     end = name.key.find('_', end + 1)) {
                    QVERIFY(!familyOf(name.key).empty() ||
                            !searchKindOf(name.key.substr(0, end) + ".id"));
                }
            }
        }
    }

    void faultsHaveTheirColumnAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isForRuns");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("suggestion");
        const auto row = [](const QString& text, bool isForRuns, int column, const QString& cause,
                            const QString& word, const QString& suggestion = {}) {
            QTest::newRow(qPrintable(text.left(40)))
                << text << isForRuns << column << cause << word << suggestion;
        };
        row("1 < lops", false, 5, "no name", "lops", "loops");
        row("氷 enemy.wsp", false, 3, "nothing", "enemy.wsp", "enemy.wisp");
        row("enemy.dragon", false, 1, "nothing", "enemy.dragon");
        row("rat > 1", false, 1, "no name", "rat", "enemy.rat");
        row("enemy_rat", false, 1, "no name", "enemy_rat", "enemy.rat");
        row("dead.ends", false, 1, "no name", "dead.ends", "dead_ends");
        row("depth and won", false, 11, "about a bot's run", "won");
        row("killed_by.wisp", false, 1, "about a bot's run", "killed_by.wisp");
        row("loops", true, 1, "about a floor", "loops");
        row("hp < 1.5", true, 7, "cannot stand", ".5");
        row("won played.step", true, 5, "cannot stand", "played.step");
        row("won and or died", true, 9, "cannot stand", "or");
        row("hp <", true, 5, "ends too early", "");
        row(" ", true, 0, "empty", "");
        row(QString(100'000, '('), true, 0, "characters", "100000");
    }

    void faultsHaveTheirColumnAndCause() {
        QFETCH(QString, text);
        QFETCH(bool, isForRuns);
        QFETCH(QString, cause);
        const Result<SeedCondition> condition = SeedCondition::parse(
            text.toStdString(), *minimalRules(), isForRuns ? SearchKind::Runs : SearchKind::Floors);
        QVERIFY(!condition);
        const Problem& problem = condition.problem();
        QCOMPARE(problem.kind.code, "bad_condition");
        QVERIFY2(QString(problem.kind.sentence).contains(cause), problem.kind.sentence);
        QTEST(problem.place.column, "column");
        QTEST(QString::fromStdString(problem.arguments.empty() ? "" : problem.arguments[0]),
              "word");
        QTEST(QString::fromStdString(problem.suggestion), "suggestion");
    }

    void theManualListsEveryName() {
        const std::string manual = readSource("docs/find.md");
        const auto rules = compile(sampleProject());
        for (const SearchKind kind : {SearchKind::Floors, SearchKind::Runs}) {
            for (const SearchName& name : searchNames(*rules, kind)) {
                const std::size_t dot = name.key.find('.');
                const std::string entry =
                    dot == name.key.npos ? name.key + '`' : name.key.substr(0, dot + 1);
                QVERIFY2(manual.find('`' + entry) != manual.npos, entry.c_str());
            }
        }
    }
};

FROSTLINE_TEST(SeedConditionTest)
#include "seed_condition_test.moc"
