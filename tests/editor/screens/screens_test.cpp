#include "editor/screens/common/entity_list.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QDialog>
#include <QListWidget>
#include <QTest>

using namespace frostline;
using test::EditorDriver;

class ScreensTest : public QObject {
    Q_OBJECT

    /// The path of every value in use, for the first entry of each table.
    static void collectLeaves(const Node& node, const Path& path, std::vector<Path>& leaves) {
        if (node.field().isLeaf()) {
            leaves.push_back(path);
        }
        for (const std::string& key : node.keys()) {
            if (node.isRelevant(node.child(key).field())) {
                collectLeaves(node.child(key), path / key, leaves);
            }
            if (node.field().kind == FieldKind::Table) {
                break;
            }
        }
    }

    static Path focusedPath() {
        for (QWidget* widget = QApplication::focusWidget(); widget != nullptr;
             widget = widget->parentWidget()) {
            if (const auto* editor = qobject_cast<FieldEditor*>(widget)) {
                return editor->path();
            }
        }
        return {};
    }

private slots:
    void everyFieldCanBeReached() {
        EditorDriver editor;
        const Project project = editor.document.project();
        std::vector<Path> leaves;
        collectLeaves(Node(project), {}, leaves);
        collectLeaves(Node(project).at({"enemies", "wisp"}), {"enemies", "wisp"}, leaves);
        QVERIFY(leaves.size() > 80);
        for (const Path& leaf : leaves) {
            editor.window.reveal(leaf);
            if (leaf[0] == "levels" &&
                QApplication::focusWidget()->inherits("frostline::LevelCanvas")) {
                QVERIFY(leaf[2] == "rows" || leaf[2] == "monsters" || leaf[2] == "items" ||
                        leaf[2] == "objects");
                continue;
            }
            // A room is moved by dragging it.
            if (leaf[0] == "plans" && (leaf.back() == "x" || leaf.back() == "y")) {
                continue;
            }
            const Path focused = focusedPath();
            const bool isCell =
                leaf.startsWith(focused) && fieldAt(focused)->kind == FieldKind::Table;
            QVERIFY2(focused == leaf || isCell, leaf.toString().c_str());
        }
        QCOMPARE(editor.steps(), 0);
    }

    void zoneAndDepthFollowEachOther() {
        EditorDriver editor;
        editor.clickEntity("The stacks");
        QCOMPARE(editor.viewpoint.depth(), 3);
        editor.press(Qt::ALT | Qt::Key_PageUp);
        QCOMPARE(editor.shown<EntityList>()->current(), "cellars");
        QCOMPARE(editor.viewpoint.depth(), 2);

        const int deepest = editor.document.rules()->lastDepth();
        QVERIFY(editor.answer(Qt::Key_Insert, [&](QDialog&) { editor.press(Qt::Key_Return); }));
        QCOMPARE(editor.shown<EntityList>()->current(), "zone");
        QCOMPARE(editor.viewpoint.depth(), deepest + 1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.viewpoint.depth(), deepest);
    }

    void renameRefusesABadIdAndUndoShowsTheOldOne() {
        EditorDriver editor;
        editor.goTo("enemies.rat");
        QVERIFY(editor.answer(Qt::Key_F2, [&](QDialog& dialog) {
            for (const char* id : {"wisp", "Big Rat", ""}) {
                editor.type(id);
                editor.press(Qt::Key_Return);
                QVERIFY2(dialog.isVisible(), id);
            }
            editor.type("vole");
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.shown<EntityList>()->current(), "vole");
        editor.press(Qt::CTRL | Qt::Key_1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.shown<EntityList>()->current(), "rat");
    }

    void deleteListsTheUsesFirst() {
        EditorDriver editor;
        editor.goTo("enemies.rat");
        QVERIFY(editor.answer(Qt::Key_Delete, [&](QDialog& dialog) {
            QVERIFY(dialog.findChild<QListWidget*>()->item(1)->text().contains("The cellars"));
        }));
        QCOMPARE(editor.steps(), 0);
        QVERIFY(editor.answer(Qt::Key_Delete, [](QDialog& dialog) { dialog.accept(); }));
        QVERIFY(!editor.document.node({"enemies", "rat"}));
        QVERIFY(editor.document.node({"enemies", editor.shown<EntityList>()->current()}));
    }

    void everyEntityCanBeDeleted() {
        EditorDriver editor(newProject(ProjectTemplate::Blank));
        editor.goTo("zones");
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.document.project().zones.empty());
        editor.goTo("gems");
        for (int gem = 0; gem < 5; ++gem) {
            editor.press(Qt::Key_Delete);
        }
        QVERIFY(editor.document.project().gems.empty());
        for (int screen = Qt::Key_1; screen <= Qt::Key_9; ++screen) {
            editor.press(Qt::CTRL | static_cast<Qt::Key>(screen));
        }
        QCOMPARE(editor.steps(), 5);
    }

    void theFilterReadsIdsNamesAndTags() {
        EditorDriver editor;
        editor.document.setLeaf({"enemies", "bat", "tags"}, std::vector<std::string>{"airborne"});
        editor.goTo("enemies");
        const auto* rows = editor.shown<EntityList>()->findChild<QListView*>()->model();
        editor.press(Qt::CTRL | Qt::Key_F);
        for (const char* word : {"AIRBORNE", "rafter", "蝙蝠"}) {
            editor.type(word);
            QCOMPARE(rows->rowCount(), 1);
            QCOMPARE(rows->index(0, 0).data(), "Rafter bat");
        }
        editor.goTo("enemies.rat.hp");
        QVERIFY(rows->rowCount() > 1);
    }

    void aPageShowsItsCopiesInTheDeck() {
        EditorDriver editor;
        editor.goTo("pages.lunge");
        editor.enter("player.deck.lunge", "0");
        QVERIFY(!editor.document.project().player.deck.find("lunge"));
        editor.press(Qt::Key_Up);
        QCOMPARE(*editor.document.project().player.deck.find("lunge"), 1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text("player.deck.lunge"), "0");
    }
};

FROSTLINE_TEST(ScreensTest)
#include "screens_test.moc"
