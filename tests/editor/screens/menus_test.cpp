#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/common/live/win_rate_line.h"
#include "editor/screens/common/preview_panel.h"
#include "editor/screens/dungeon/floor_view.h"
#include "editor/screens/enemies/enemies_screen.h"
#include "editor/window/button_menu.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using test::EditorDriver;

class MenusTest : public QObject {
    Q_OBJECT

    static QList<QAction*> entriesOnTheScreen(const EditorDriver& editor) {
        auto* menu = editor.window.findChild<ButtonMenu*>();
        emit menu->aboutToShow();
        QList<QAction*> entries = menu->actions();
        entries.removeIf([](const QAction* entry) { return entry->isSeparator(); });
        return entries;
    }

    template <class Preview>
    static qsizetype buttonsInView(const EditorDriver& editor) {
        qsizetype count = 0;
        for (const Preview* preview : editor.window.findChildren<Preview*>()) {
            count += std::ranges::count_if(preview->template findChildren<QAbstractButton*>(),
                                           &QWidget::isVisible);
        }
        return count;
    }

    static qsizetype tabsInView(const EditorDriver& editor) {
        qsizetype count = 0;
        for (const QTabBar* tabs : editor.window.findChildren<QTabBar*>()) {
            count += tabs->isVisible() ? tabs->count() : 0;
        }
        return count;
    }

    static void choose(const EditorDriver& editor, const QString& text) {
        const QList<QAction*> entries = entriesOnTheScreen(editor);
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        QVERIFY(entry != entries.end());
        (*entry)->trigger();
    }

private slots:
    void everyMenuFitsInOneColumnOfASmallScreen() {
        // What 720 pixels leave under a title bar and the menu bar.
        constexpr int room = 660;
        const EditorDriver editor;
        for (QMenu* menu : editor.window.menuBar()->findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            menu->ensurePolished();
            int height = 0;
            for (QAction* action : menu->actions()) {
                height += menu->actionGeometry(action).height();
            }
            QVERIFY2(height <= room, qPrintable(menu->title()));
        }
    }

    void everyButtonOfAPreviewHasAnEntry() {
        EditorDriver editor(test::minimalProject());
        for (const char* place : {"zones.cellars", "enemies.wisp", "ice"}) {
            editor.goTo(place);
            // Enemies also has Tune….
            QCOMPARE(entriesOnTheScreen(editor).size(),
                     (editor.window.findChild<EnemiesScreen*>()->isVisible() ? 1 : 0) +
                         tabsInView(editor) + buttonsInView<PreviewPanel>(editor) +
                         buttonsInView<LiveStrip>(editor) + buttonsInView<WinRateLine>(editor) +
                         buttonsInView<FloorView>(editor));
        }
    }

    void anEntryPressesItsButtonOrTab() {
        EditorDriver editor(test::minimalProject());
        editor.goTo("enemies.wisp");
        choose(editor, "Next Omen");
        QVERIFY(editor.shown<QLabel>("nextMove")->text().startsWith("Omen 2"));
        choose(editor, "Roster");
        choose(editor, "Make an enemy: Evader seat, Heavy style");
        QCOMPARE(editor.document.project().enemies.size(),
                 test::minimalProject().enemies.size() + 1);
    }
};

FROSTLINE_TEST(MenusTest)
#include "menus_test.moc"
