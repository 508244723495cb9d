#include "editor/pages/button_menu.h"
#include "editor/pages/dungeon/floor_view.h"
#include "editor/pages/previews/live/live_strip.h"
#include "editor/pages/previews/preview_panel.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QMenuBar>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using test::EditorDriver;

class MenusTest : public QObject {
    Q_OBJECT

    static QList<QAction*> entriesOnThePage(const EditorDriver& editor) {
        auto* menu = editor.window.findChild<ButtonMenu*>();
        emit menu->aboutToShow();
        return menu->actions();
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
            QCOMPARE(entriesOnThePage(editor).size(), buttonsInView<PreviewPanel>(editor) +
                                                          buttonsInView<LiveStrip>(editor) +
                                                          buttonsInView<FloorView>(editor));
        }
    }

    void anEntryPressesItsButton() {
        EditorDriver editor(test::minimalProject());
        editor.goTo("enemies.wisp");
        const QList<QAction*> entries = entriesOnThePage(editor);
        const auto entry = std::ranges::find(entries, QString("Next Omen"), &QAction::text);
        QVERIFY(entry != entries.end());
        (*entry)->trigger();
        QVERIFY(editor.shown<QLabel>("nextMove")->text().startsWith("Omen 2"));
    }
};

FROSTLINE_TEST(MenusTest)
#include "menus_test.moc"
