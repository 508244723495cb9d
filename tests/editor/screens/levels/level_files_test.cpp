#include "core/content/project_writer.h"
#include "editor/files/files.h"
#include "editor/screens/levels/import_dialog.h"
#include "editor/screens/levels/level_files.h"
#include "editor/screens/levels/mapping_table.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/map/map_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace frostline;
using namespace frostline::test;

namespace {

using Rows = std::vector<std::string>;

/// Hands the next modal dialog to `use`, and cancels it if that leaves it open.
template <class Dialog>
void whenOpen(const std::function<void(Dialog&)>& use) {
    QTimer::singleShot(0, [use] {
        auto* open = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(open);
        if (auto* dialog = qobject_cast<Dialog*>(open)) {
            use(*dialog);
        } else {
            QTest::qFail("Another dialog is open.", __FILE__, __LINE__);
        }
        if (open->isVisible()) {
            open->reject();
        }
    });
}

QPushButton* importButton(ImportDialog& dialog) {
    const auto buttons = dialog.findChildren<QPushButton*>();
    return *std::ranges::find(buttons, QString("&Import"), &QPushButton::text);
}

/// The sample project, and a folder with a map of unknown tiles: a blue one over a red one.
struct Desk {
    Desk() {
        QImage tiles(16, 8, QImage::Format_RGB32);
        tiles.fill(Qt::red);
        for (int index = 0; index < 64; ++index) {
            tiles.setPixelColor(8 + index % 8, index / 8, Qt::blue);
        }
        tiles.save(folder.filePath("t.png"));
        QVERIFY(!writeFileAtomically(folder.filePath("Old Cave.tmx"), R"(
            <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" columns="2"><image source="t.png"/></tileset>
            <layer width="3" height="1"><data encoding="csv">1,0,0</data></layer>
            <layer width="3" height="1"><data encoding="csv">2,2,0</data></layer></map>)"));
        QObject::connect(&files, &LevelFiles::imported,
                         [this](const std::string& id) { imported.push_back(id); });
    }

    QTemporaryDir folder;
    Document document{sampleProject()};
    QWidget window;
    LevelFiles files{document, &window};
    std::vector<std::string> imported;
};

} // namespace

class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aMappedImportIsPreviewedAndIsOneStep() {
        Desk desk;
        const std::string before = writeProject(desk.document.project());
        whenOpen<ImportDialog>([](ImportDialog& dialog) {
            auto* table = dialog.findChild<MappingTable*>();
            const auto choose = [&](int row, const QString& choice) {
                qobject_cast<QComboBox*>(table->cellWidget(row, 2))->setCurrentText(choice);
            };
            QCOMPARE(dialog.level().rows, Rows{"..#"});
            QCOMPARE(table->item(1, 0)->text(), "t:1");
            QCOMPARE(table->item(1, 0)->icon().pixmap(8).toImage().pixelColor(4, 4),
                     QColor(Qt::blue));
            QCOMPARE(table->item(1, 1)->text(), "2");
            choose(1, "Ignore");
            QCOMPARE(table->item(2, 0)->text(), "t:0");
            choose(2, "Start");
            choose(0, "Chasm");
            QCOMPARE(dialog.findChild<MapView*>()->map().picture().terrain.rows(), Rows{"<~~"});
            QTest::mouseClick(importButton(dialog), Qt::LeftButton);
        });
        desk.files.importFrom(desk.folder.filePath("Old Cave.tmx"), "reading_room");
        QCOMPARE(desk.imported, Rows{"old_cave"});
        QCOMPARE(desk.document.project().levels.find("old_cave")->rows, Rows{"<~~"});
        QCOMPARE(desk.document.history().count(), 1);
        desk.document.undo();
        QCOMPARE(writeProject(desk.document.project()), before);
    }

    void selectingATileMarksItsCells() {
        Desk desk;
        whenOpen<ImportDialog>([](ImportDialog& dialog) {
            auto* view = dialog.findChild<MapView*>();
            const auto colourAt = [&](Point cell) {
                return view->viewport()->grab().toImage().pixel(view->positionOf(cell));
            };
            const QRgb tile = colourAt({1, 0});
            const QRgb empty = colourAt({2, 0});
            dialog.findChild<MappingTable*>()->selectRow(1);
            QVERIFY(colourAt({1, 0}) != tile);
            QCOMPARE(colourAt({2, 0}), empty);
        });
        desk.files.importFrom(desk.folder.filePath("Old Cave.tmx"), {});
    }

    void aTakenOrBadIdCannotBeImportedTo() {
        Desk desk;
        whenOpen<ImportDialog>([](ImportDialog& dialog) {
            for (const QString id : {"reading_room", "Not An Id", "", "fine"}) {
                dialog.findChild<QLineEdit*>()->setText(id);
                QCOMPARE(importButton(dialog)->isEnabled(), id == "fine");
            }
        });
        desk.files.importFrom(desk.folder.filePath("Old Cave.tmx"), {});
        QCOMPARE(desk.document.history().count(), 0);
        QVERIFY(desk.imported.empty());
    }

    void anExportComesBackOverItsLevelAsNoStep() {
        Desk desk;
        QString message;
        whenOpen<QFileDialog>([&](QFileDialog& dialog) {
            dialog.setDirectory(desk.folder.path());
            static_cast<QDialog&>(dialog).accept();
            whenOpen<QMessageBox>([&](QMessageBox& box) { message = box.text(); });
        });
        desk.files.exportLevel("reading_room");
        QVERIFY(message.contains("frostline-tiles.png"));
        whenOpen<ImportDialog>([](ImportDialog& dialog) { importButton(dialog)->click(); });
        desk.files.importFrom(desk.folder.filePath("reading_room.tmx"), "reading_room");
        QCOMPARE(desk.imported, Rows{"reading_room"});
        QCOMPARE(desk.document.history().count(), 0);
    }

    void aBadFileIsExplained() {
        Desk desk;
        QVERIFY(!writeFileAtomically(desk.folder.filePath("bad.txt"), "#\n#x"));
        QString message;
        whenOpen<QMessageBox>([&](QMessageBox& box) { message = box.text(); });
        desk.files.importFrom(desk.folder.filePath("bad.txt"), "reading_room");
        QVERIFY(message.contains("line 2, column 2"));
        QCOMPARE(desk.document.history().count(), 0);
    }

    void whatTheNewTilesStrandIsNamedAndRemovedUnlessItIsWanted() {
        Desk desk;
        Project project = desk.document.project();
        Level& hall = project.levels.edit("hall");
        hall.rows = {"<...>", "....."};
        hall.items.edit("1,0").item = "bread";
        hall.items.edit("2,1").item = "bread";
        hall.items.edit("4,1").item = "bread";
        desk.document.reset(project);
        QVERIFY(!writeFileAtomically(desk.folder.filePath("hall.txt"), "<..>\n..#."));
        whenOpen<ImportDialog>([](ImportDialog& dialog) {
            const QString said = dialog.findChild<QLabel*>("stranded")->text();
            QVERIFY2(said.contains("at 2,1") && said.contains("at 4,1") && !said.contains("1,0"),
                     qPrintable(said));
            dialog.findChild<QCheckBox*>()->click();
            QCOMPARE(dialog.level().items.size(), 3U);
            dialog.findChild<QCheckBox*>()->click();
            importButton(dialog)->click();
        });
        desk.files.importFrom(desk.folder.filePath("hall.txt"), "hall");
        QCOMPARE(desk.document.project().levels.find("hall")->items.size(), 1U);
        QVERIFY(desk.document.problemsIn({"levels", "hall", "items"}).empty());
    }
};

FROSTLINE_TEST(LevelFilesTest)
#include "level_files_test.moc"
