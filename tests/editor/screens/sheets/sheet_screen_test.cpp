#include "core/content/project_writer.h"
#include "editor/files/files.h"
#include "editor/screens/sheets/sheet_screen.h"
#include "editor/screens/sheets/sheet_view.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The editor in its table view of the minimal project's enemies: rat, then wisp.
struct TableDriver : EditorDriver {
    TableDriver() : EditorDriver(minimalProject()) {
        goTo("enemies.rat");
        press(Qt::CTRL | Qt::Key_T);
    }

    SheetView& view() const { return *shown<SheetView>(); }
    QString note() const { return shown<QLabel>("sheetNote")->text(); }
    QString rowId(int row) const {
        return view().model()->headerData(row, Qt::Vertical).toString();
    }
    std::string saved() const { return writeProject(document.project()); }

    void typeIntoCells(const QString& text) {
        press(Qt::Key_F2);
        type(text);
        press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        press(Qt::CTRL | Qt::Key_V);
    }
};

std::string minimalWith(const Assignments& assignments = {}) {
    return writeProject(minimalProject(assignments));
}

} // namespace

class SheetScreenTest : public QObject {
    Q_OBJECT

private slots:
    void typingChangesEverySelectedCellInOneStep() {
        TableDriver table;
        table.goTo("enemies.rat.hp");
        table.press(Qt::SHIFT | Qt::Key_Down);
        table.typeIntoCells("*=1.5");
        QCOMPARE(table.saved(), minimalWith({"enemies.rat.hp=8", "enemies.wisp.hp=60"}));
        table.typeIntoCells("many");
        QVERIFY(table.note().contains("whole number"));
        QCOMPARE(table.steps(), 1);
        table.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(table.saved(), minimalWith());

        table.goTo("enemies.rat.intents.count");
        table.press(Qt::SHIFT | Qt::Key_Down);
        table.typeIntoCells("13");
        QCOMPARE(table.saved(), minimalWith({"enemies.wisp.intents.count=13"}));
        QVERIFY(table.view().currentIndex().data(Qt::DecorationRole).isValid());
        QVERIFY(table.view().currentIndex().data(Qt::ToolTipRole).toString().contains("12"));
    }

    void editsFollowTheSortedAndFilteredRows() {
        TableDriver table;
        table.goTo("enemies.rat.hp");
        table.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(table.rowId(0), "rat");
        table.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(table.rowId(0), "wisp");
        table.typeIntoCells("99");
        QCOMPARE(table.rowId(0), "wisp");
        table.press(Qt::CTRL | Qt::Key_F);
        table.type("skirm");
        QCOMPARE(table.view().model()->rowCount(), 1);
        table.press(Qt::Key_Return);
        table.view().selectColumn(1);
        table.paste("7\r\n");
        QCOMPARE(table.saved(), minimalWith({"enemies.rat.hp=99", "enemies.wisp.hp=7"}));
    }

    void quotesArePastedAsTheyWereTyped() {
        TableDriver table;
        table.paste("\"Halt!\" it says.\n\"Old Frost\"\n");
        QCOMPARE(table.document.project().enemies.find("rat")->name.en, "\"Halt!\" it says.");
        QCOMPARE(table.document.project().enemies.find("wisp")->name.en, "\"Old Frost\"");
    }

    void aPasteIsAllOrNothing() {
        TableDriver table;
        table.paste("Big\t6\nCold\tmany\n");
        QVERIFY(table.note().contains("enemies.wisp.hp"));
        table.paste("a\nb\nc\n");
        QVERIFY(table.note().contains("3 × 1"));
        QCOMPARE(table.steps(), 0);
        table.paste("\"A\n\"\"b\"\"\"\t６\r\n5\" tall\t41\r\n");
        QCOMPARE(table.saved(), minimalWith({"enemies.rat.name=A\n\"b\"", "enemies.rat.hp=6",
                                             "enemies.wisp.name=5\" tall", "enemies.wisp.hp=41"}));
        QCOMPARE(table.steps(), 1);
    }

    void aCopyWithHeadersPastesById() {
        TableDriver table;
        table.goTo("enemies.wisp.hp");
        table.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "id\thp\nwisp\t40\n");
        table.view().selectAll();
        table.press(Qt::CTRL | Qt::Key_C);
        table.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(table.note(), "Changed cells: 0.");
        table.paste("hp\tid\n9\tbat\n6\trat\n");
        QCOMPARE(table.saved(),
                 minimalWith({"enemies.bat={}", "enemies.bat.hp=9", "enemies.rat.hp=6"}));
        table.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(table.view().model()->rowCount(), 2);
    }

    void theKeyReturnsToTheFormAtTheCurrentCell() {
        TableDriver table;
        table.goTo("enemies.wisp.hp");
        table.press(Qt::CTRL | Qt::Key_T);
        QCOMPARE(table.text("enemies.wisp.hp"), "40");
    }

    void anImportIsPreviewedAndIsOneStep() {
        TableDriver table;
        const QTemporaryDir folder;
        const QString file = folder.filePath("敵.csv");
        table.shown<SheetScreen>()->exportTo(file);
        QVERIFY(readFile(file)->find("\r\nrat,Rat,5,") != std::string::npos);
        QVERIFY(!writeFileAtomically(file, "id,name,hp\nrat,\x95\x58,6\n"));
        QList<int> listed;
        QTimer::singleShot(0, [&] {
            auto* dialog = table.window.findChild<SheetScreen*>()->findChild<QDialog*>();
            listed << dialog->findChild<QTreeWidget*>()->topLevelItemCount();
            dialog->findChild<QComboBox*>("encoding")->setCurrentText("Shift_JIS");
            listed << dialog->findChild<QTreeWidget*>()->topLevelItemCount();
            dialog->accept();
        });
        table.shown<SheetScreen>()->importFrom(file);
        QCOMPARE(listed, QList<int>({0, 2}));
        QCOMPARE(table.saved(), minimalWith({"enemies.rat.name=氷", "enemies.rat.hp=6"}));
        QCOMPARE(table.steps(), 1);
    }
};

FROSTLINE_TEST(SheetScreenTest)
#include "sheet_screen_test.moc"
