#include "editor/document/entry_edits.h"
#include "editor/forms/effect_line.h"
#include "editor/forms/field_editor.h"
#include "editor/screens/balance/swept_field_picker.h"
#include "editor/screens/balance/tune_tab.h"
#include "editor/screens/board/board_workbench.h"
#include "editor/screens/enemies/form_graph.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/active_window.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/option_list.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QToolButton>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Adds an entity through the New dialog, from the template with this place among them.
void addFromTemplate(EditorDriver& editor, const QString& table, const QString& id, int place) {
    editor.goTo(table);
    QVERIFY(editor.answer(Qt::Key_Insert, [&](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(id);
        dialog.findChild<QComboBox*>()->setCurrentIndex(place + 1);
        dialog.accept();
    }));
}

std::string textAt(const EditorDriver& editor, const QString& path) {
    return std::get<std::string>(editor.value(path));
}

void chooseFromMenu(QWidget* widget, const QString& text) {
    QContextMenuEvent asked(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(widget, &asked);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> actions = menu->actions();
    menu->close();
    (*std::ranges::find_if(actions, [&](const QAction* action) {
        return action->text().contains(text);
    }))->trigger();
}

} // namespace

class InventingTest : public QObject {
    Q_OBJECT

private slots:
    void everyTemplateWorksAsItComesEvenTwice() {
        for (const char* table : {"enemies", "hazards", "choices", "objects", "plans"}) {
            for (const EntryTemplate& each : templatesFor({table})) {
                const Project project = each.addTo(each.addTo(sampleProject(), "first"), "second");
                const auto rules = compile(project);
                QVERIFY2(rules->problems().empty(), qPrintable(each.name));
            }
        }
    }

    void aBossComesWithItsFormsInOneStepAndIsDrawnAsAGraph() {
        EditorDriver editor;
        addFromTemplate(editor, "enemies", "lich", 0);
        QCOMPARE(editor.steps(), 1);
        for (QTabWidget* tabs : editor.window.findChildren<QTabWidget*>()) {
            if (tabs->isVisible() && tabs->tabText(2) == "Forms") {
                tabs->setCurrentIndex(2);
            }
        }
        const QList<QToolButton*> forms = editor.shown<FormGraph>()->findChildren<QToolButton*>();
        QCOMPARE(std::ranges::count_if(forms, &QWidget::isVisible), 3);
        editor.document.undo();
        QVERIFY(!editor.document.project().enemies.find("lich_aide"));
    }

    void aBombCountsDownOnItsBoard() {
        EditorDriver editor(firstSample());
        addFromTemplate(editor, "hazards", "mine", 0);
        for (const int left : {3, 2, 1}) {
            QCOMPARE(editor.shown<BoardWorkbench>()->board().hazards().patches().front().countdown,
                     left);
            editor.shown<QPushButton>("endRound")->click();
        }
        QCOMPARE(editor.shown<QLabel>("report")->text(),
                 "The round ends. Mine goes off. Deal 10 damage.");
        editor.shown<QPushButton>("tenAttacks")->click();
        editor.document.undo();
        QVERIFY(!editor.shown<BoardWorkbench>()->notice().isEmpty());
    }

    void aChoiceShowsEachOptionsRealChance() {
        EditorDriver editor(firstSample());
        addFromTemplate(editor, "choices", "shrine", 2);
        editor.enter("choices.shrine.show", "2");
        QCOMPARE(editor.shown<OptionList>()->faces().front().note, "Shown: 66.7%");
        editor.shown<QPushButton>("afterBattles")->click();
        QCOMPARE(textAt(editor, "battle.on_victory"), "offer shrine");
    }

    void aNumberIsSteppedAndDraggedInPlaceAsOneStepEach() {
        const QString path = "pages.lunge.effects";
        EditorDriver editor(
            withAssignments(sampleProject(), {"pages.lunge.effects=damage 9; block 2"}));
        editor.goTo(path);
        auto* line = editor.shown<FieldEditor>(path)->findChild<EffectLine*>();
        line->setCursorPosition(8);
        editor.press(Qt::Key_Up);
        editor.press(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(textAt(editor, path), "damage 20; block 2");
        editor.press(Qt::Key_Return);
        QPoint place(0, line->height() / 2);
        while (line->cursorPositionAt(place) < 8) {
            ++place.rx();
        }
        QTest::mousePress(line, Qt::LeftButton, {}, place);
        for (const int right : {12, -30}) {
            QMouseEvent move(QEvent::MouseMove, place + QPoint(right, 0), place, Qt::NoButton,
                             Qt::LeftButton, {});
            QApplication::sendEvent(line, &move);
        }
        QTest::mouseRelease(line, Qt::LeftButton, {}, place);
        QCOMPARE(textAt(editor, path), "damage 15; block 2");
        QCOMPARE(editor.steps(), 2);
    }

    void aNumbersMenuMakesAConstantAndTunesIt() {
        const QString path = "enemies.sentry.intents.pool.crush.effects";
        EditorDriver editor(withAssignments(sampleProject(), {path.toStdString() + "=damage 7"}));
        editor.goTo(path);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Down);
        QTimer::singleShot(
            0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
        chooseFromMenu(QApplication::focusWidget(), "Constant");
        QCOMPARE(textAt(editor, path), "damage $crush");
        activate(editor.window);
        editor.goTo(path);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_End);
        chooseFromMenu(QApplication::focusWidget(), "Tune");
        QVERIFY(editor.shown<TuneTab>()->field().inputs().startsWith("constants.crush.value"));
        QVERIFY(editor.value("constants.crush.value") == Leaf(6));
    }
};

FROSTLINE_TEST(InventingTest)
#include "inventing_test.moc"
