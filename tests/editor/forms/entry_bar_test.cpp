#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "editor/forms/places_dialog.h"
#include "editor/screens/common/entity_list.h"
#include "editor/window/jump_dialog.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/active_window.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMessageBox>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using test::activate;
using test::EditorDriver;

class EntryBarTest : public QObject {
    Q_OBJECT

    /// The first entity at or below the node from each kind of table.
    static void collectKinds(const Node& node, const Path& path,
                             std::map<const Field*, Path>& kinds) {
        if (!path.empty() && node.field().key.empty() && node.child("name")) {
            kinds.emplace(&node.field(), path);
        }
        for (const std::string& key : node.keys()) {
            collectKinds(node.child(key), path / key, kinds);
        }
    }

    static void goTo(EditorDriver& editor, const Path& place) {
        activate(editor.window);
        editor.goTo(QString::fromStdString(place.toString()));
        if (place[0] == "levels") {
            editor.shown<EntityList>()->setFocus();
        }
    }

    static bool jump(EditorDriver& editor, const QString& typed) {
        return editor.answer(Qt::CTRL | Qt::Key_P, [&](QDialog&) {
            editor.type(typed);
            editor.press(Qt::Key_Return);
        });
    }

private slots:
    void everyKindIsPastedDuplicatedRenamedAndDeletedInOneStep() {
        const Project project =
            withValue(withValue(test::firstSample(), {"goals", "fair"}, Goal()),
                      {"player", "traits", "tough"}, Trait{.effects = "block 2"});
        std::map<const Field*, Path> kinds;
        collectKinds(Node(project), {}, kinds);
        QCOMPARE(kinds.size(), 14);
        EditorDriver editor(project);
        const auto undoes = [&] {
            const bool isOneStep = editor.document.history().index() == 1;
            editor.document.undo();
            return isOneStep && writeProject(editor.document.project()) == writeProject(project);
        };
        const auto isValid = [&] { return !hasErrors(editor.document.rules()->problems()); };
        for (const auto& [field, entity] : kinds) {
            const std::string name = entity.toString();
            for (const Qt::Key key : {Qt::Key_V, Qt::Key_D}) {
                goTo(editor, entity);
                editor.press(Qt::CTRL | Qt::Key_C);
                QCOMPARE(editor.answer(Qt::CTRL | key, &QDialog::accept), key == Qt::Key_D);
                QVERIFY2(editor.document.node(entity.parent() / (entity.back() + "_2")),
                         name.c_str());
                QVERIFY2(isValid() && undoes(), name.c_str());
            }
            goTo(editor, entity);
            QVERIFY(editor.answer(Qt::Key_F2, [&](QDialog&) {
                editor.type("other");
                editor.press(Qt::Key_Return);
            }));
            QVERIFY2(editor.document.node(entity.parent() / "other") && isValid() && undoes(),
                     name.c_str());
            goTo(editor, entity);
            QCOMPARE(editor.answer(Qt::Key_Delete, [](QDialog& dialog) { dialog.accept(); }),
                     !usesOf(project, entity).empty());
            QVERIFY2(!editor.document.node(entity) && undoes(), name.c_str());
            if (entity.size() == 2) {
                goTo(editor, entity);
                editor.press(Qt::CTRL | Qt::Key_U);
                auto* uses = editor.shown<UsesDialog>();
                QCOMPARE(uses->findChild<QTreeWidget*>()->topLevelItemCount(),
                         usesOf(project, entity).size());
                uses->reject();
            }
        }
    }

    void aDuplicateZoneKeepsItsDepthsAndItsLevels() {
        EditorDriver editor(test::minimalProject({"levels.hall={\"rows\": [\"<.>\"]}",
                                                  "zones.cellars.levels.hall=2",
                                                  R"(zones.cellars.width={"1": 40, "3": 60})"}));
        editor.goTo("zones.cellars");
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_D, &QDialog::accept));
        const Zone& copy = *editor.document.project().zones.find("cellars_2");
        QCOMPARE(copy.firstDepth, 4);
        QCOMPARE(copy.lastDepth, 6);
        QCOMPARE(*copy.levels.find("hall"), 5);
        QVERIFY(copy.width == Curve(Curve::Points{{4, 40}, {6, 60}}));
    }

    void aPastedZoneLeavesNoGap() {
        EditorDriver editor(
            test::minimalProject({"zones.cellars.first_depth=7", "zones.cellars.last_depth=8"}));
        editor.goTo("zones.cellars");
        editor.press(Qt::CTRL | Qt::Key_C);
        editor.document.reset(test::minimalProject());
        editor.goTo("zones");
        editor.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.document.project().zones.find("cellars_2")->firstDepth, 4);
    }

    void aPasteIntoAnotherProjectSaysWhatCameAlong() {
        EditorDriver editor(test::minimalProject(
            {"statuses.venom={}", "enemies.wisp.intents.pool.jab.effects=status venom 2"}));
        editor.goTo("enemies.wisp");
        editor.press(Qt::CTRL | Qt::Key_C);
        editor.document.reset(test::minimalProject());
        editor.goTo("pages");
        editor.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.shown<EntityList>()->current(), "wisp_2");
        QCOMPARE(editor.steps(), 1);
        const auto* told = editor.shown<PastedDialog>()->findChild<QTreeWidget*>();
        QCOMPARE(told->topLevelItemCount(), 1);
        QCOMPARE(told->topLevelItem(0)->text(0), "Statuses › Venom");
        editor.document.undo();
        QVERIFY(editor.document.project().statuses.empty());
        QVERIFY(!told->isVisible());
    }

    void badTextIsRefusedAndOtherWidgetsKeepTheirKeys() {
        EditorDriver editor(test::minimalProject({"levels.hall={\"rows\": [\"<.>\"]}"}));
        QApplication::clipboard()->setText("12");
        editor.goTo("enemies.rat");
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_V, [](QDialog& dialog) {
            QVERIFY(qobject_cast<QMessageBox*>(&dialog)->text().contains("not a copied entity"));
        }));
        QCOMPARE(editor.steps(), 0);
        editor.goTo("enemies.rat.hp");
        editor.press(Qt::CTRL | Qt::Key_A);
        editor.press(Qt::CTRL | Qt::Key_V);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.document.project().enemies.find("rat")->hp, 12);
        editor.goTo("levels.hall.rows");
        editor.press(Qt::CTRL | Qt::Key_A);
        editor.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "<.>\n");
    }

    void aUseLeadsToItsPlaceAndTheListFollowsEdits() {
        EditorDriver editor(test::minimalProject({"encounters.pack={\"enemies\": {\"rat\": 2}}"}));
        editor.goTo("enemies.rat");
        editor.press(Qt::CTRL | Qt::Key_U);
        auto* uses = editor.shown<UsesDialog>();
        auto* rows = uses->findChild<QTreeWidget*>();
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {},
                          rows->visualItemRect(rows->topLevelItem(1)).center());
        QCOMPARE(editor.shown<EntityList>()->current(), "cellars");
        editor.document.apply({}, withDeleted(editor.document.project(),
                                              {"zones", "cellars", "monsters", "table", "rat"}));
        QCOMPARE(rows->topLevelItemCount(), 1);
        QTest::keyClick(rows, Qt::Key_Return);
        QCOMPARE(editor.shown<EntityList>()->current(), "pack");
        QVERIFY(!uses->isVisible());
    }

    void jumpingFindsEntitiesByPartsOfAnyName() {
        EditorDriver editor(test::minimalProject(
            {"enemies.brat={}", "enemies.rat.name.ja=ネズミ", "enemies.rat.name.en=Cellar Vole"}));
        for (const auto& [typed, id] : {std::pair{"鬼火", "wisp"},
                                        {"ＶＯＬ cell", "rat"},
                                        {"back_v", "back_vault"},
                                        {"ﾈｽﾞ", "rat"},
                                        {"smash", "wisp"},
                                        {"rat", "rat"},
                                        {"zones cell", "cellars"}}) {
            QVERIFY(jump(editor, typed));
            QCOMPARE(editor.shown<EntityList>()->current(), id);
        }
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_P, [&](QDialog& dialog) {
            editor.type("no such thing");
            editor.press(Qt::Key_Down);
            editor.press(Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            editor.type("rat");
            editor.press(Qt::Key_Down);
            QCOMPARE(qobject_cast<JumpDialog*>(&dialog)->chosen()->name, "Brat");
        }));
    }

    void jumpingRunsOnlyActionsThatWorkNow() {
        EditorDriver editor(test::minimalProject());
        editor.goTo("enemies.rat");
        QVERIFY(jump(editor, "duplicate pages"));
        QCOMPARE(editor.steps(), 0);
        editor.document.setLeaf({"enemies", "rat", "hp"}, 77);
        QVERIFY(jump(editor, "copy enemies"));
        QVERIFY(QApplication::clipboard()->text().contains("77"));
        QVERIFY(jump(editor, "undo"));
        QVERIFY(editor.value("enemies.rat.hp") != Leaf(77));
    }
};

FROSTLINE_TEST(EntryBarTest)
#include "entry_bar_test.moc"
