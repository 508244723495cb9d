#include "core/content/project_writer.h"
#include "editor/document/quick_fix.h"
#include "editor/window/problem_list.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Its key is behind its own lock.
Project lockedOut() {
    return minimalProject({R"(levels.jail={"rows": ["<..Aa>"]})", "zones.cellars.levels.jail=1"});
}

void clickFix(const EditorDriver& editor, int row) {
    const auto* list = editor.shown<ProblemList>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 2)).center());
}

} // namespace

class QuickFixTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAFixIsOneNamedStep() {
        EditorDriver editor(lockedOut());
        const auto* list = editor.shown<ProblemList>();
        QVERIFY(list->topLevelItem(0)->text(0).endsWith("4,0"));
        QCOMPARE(list->topLevelItem(0)->text(1), "Key a is behind lock A, which cannot be opened.");
        QCOMPARE(list->topLevelItem(1)->text(2), "");
        clickFix(editor, 0);
        QTRY_COMPARE(list->topLevelItemCount(), 0);
        QCOMPARE(editor.document.project().levels.find("jail")->rows.front(), "<.aA.>");
        QCOMPARE(editor.document.history().undoText(), "Move the key within reach");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(writeProject(editor.document.project()), writeProject(lockedOut()));
    }

    void theKeyAppliesTheChosenRowsFixOrSaysWhyNot() {
        EditorDriver editor(
            minimalProject({R"(levels.jail={"rows": ["<~>"]})", "zones.cellars.levels.jail=1"}));
        editor.press(Qt::ALT | Qt::Key_Return);
        QCOMPARE(editor.document.project().levels.find("jail")->rows.front(), "<.>");
        editor.document.setLeaf({"levels", "jail", "rows"}, std::vector<std::string>{"<A>"});
        QVERIFY(editor.answer(Qt::ALT | Qt::Key_Return, [](QDialog& box) { box.accept(); }));
        QCOMPARE(editor.steps(), 2);
    }

    void aValueIsPutRight_data() {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        QTest::newRow("too high") << "battle.hand_size=99"
                                  << "battle.hand_size=20";
        QTest::newRow("too low") << "board.size=2"
                                 << "board.size=5";
        QTest::newRow("chance") << "ice.spawn_chance=1.5"
                                << "ice.spawn_chance=1";
        QTest::newRow("id") << "player.weapon=swor"
                            << "player.weapon=sword";
        QTest::newRow("row") << "player.items.swor=2"
                             << "player.items.sword=2";
        QTest::newRow("effect") << "player.each_round=status hast 1"
                                << "player.each_round=status haste 1";
    }

    void aValueIsPutRight() {
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        const auto projectWith = [](const QString& assignment) {
            return minimalProject({R"(items.sword={"kind": "weapon"})", "statuses.haste={}",
                                   assignment.toStdString()});
        };
        Document document(projectWith(wrong));
        const Problem problem = document.rules()->problems().front();
        QVERIFY(!applyQuickFix(document, problem));
        QCOMPARE(writeProject(document.project()), writeProject(projectWith(right)));
        QVERIFY(document.history().undoText().startsWith("Change it to "));
    }

    void aRowIsNotMovedOntoAnother() {
        const Project project = minimalProject(
            {R"(items.sword={"kind": "weapon"})", "player.items.swor=2", "player.items.sword=1"});
        const Problem problem = compile(project)->problems().front();
        QCOMPARE(problem.suggestion, "sword");
        QCOMPARE(quickFixText(project, problem), "");
    }

    void aFixOfAProblemThatHasGoneChangesNothing() {
        Document document(lockedOut());
        const Problem problem = document.rules()->problems().front();
        QCOMPARE(placeOf(problem), Path::parse("levels.jail.rows.4,0"));
        document.setLeaf({"levels", "jail", "rows"}, std::vector<std::string>{"<>"});
        QCOMPARE(applyQuickFix(document, problem)->kind.code, "outdated_problem");
        QCOMPARE(document.history().count(), 1);
    }
};

FROSTLINE_TEST(QuickFixTest)
#include "quick_fix_test.moc"
