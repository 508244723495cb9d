#include "core/content/look.h"
#include "editor/document/entry_edits.h"
#include "editor/files/files.h"
#include "editor/forms/look_picker.h"
#include "editor/forms/table_model.h"
#include "editor/text/typed_leaf.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using test::EditorDriver;

class FormTest : public QObject {
    Q_OBJECT

    static void turnWheel(QWidget* widget) {
        QWheelEvent event({5, 5}, widget->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, Qt::NoButton,
                          Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &event);
    }

private slots:
    void notesAreCommittedWhileTheyAreTypedAndAreOneStep() {
        EditorDriver editor(test::minimalProject({"enemies.rat.notes="}));
        editor.goTo("enemies.rat.notes");
        for (const std::string typed : {"a", "aa"}) {
            editor.press(Qt::Key_A);
            QTRY_VERIFY(editor.value("enemies.rat.notes") == Leaf(typed));
        }
        QCOMPARE(editor.steps(), 1);
    }

    void typingSixteenIsOneCommand() {
        EditorDriver editor;
        editor.goTo("player.hp");
        editor.type("16");
        QCOMPARE(editor.steps(), 0);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Tab);
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.document.project().player.hp, 16);
    }

    void aRunOfStepsIsOneCommandThatCtrlZUndoes() {
        EditorDriver editor(test::minimalProject({"player.hp=60"}));
        editor.goTo("player.hp");
        for (int step = 0; step < 3; ++step) {
            editor.press(Qt::Key_Up);
        }
        QCOMPARE(editor.document.project().player.hp, 63);
        QCOMPARE(editor.steps(), 1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.document.project().player.hp, 60);
        QCOMPARE(editor.text("player.hp"), "60");
    }

    void ctrlZUndoesTypingBeforeTheDocument() {
        EditorDriver editor;
        editor.goTo("player.hp");
        editor.enter("player.hp", "16");
        editor.type("x");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text("player.hp"), "16");
        QCOMPARE(editor.document.project().player.hp, 16);
    }

    void theWheelChangesOnlyTheFocusedField() {
        EditorDriver editor;
        editor.goTo("ice.alpha");
        turnWheel(editor.control("ice.min_wave"));
        turnWheel(editor.control("ice.on_iced_cell"));
        QCOMPARE(editor.steps(), 0);
        turnWheel(editor.control("ice.alpha"));
        QCOMPARE(editor.document.project().ice.alpha, Decimal::percent(69));
    }

    void valuesOutOfRangeAreShownAsTheyAre() {
        EditorDriver editor(test::minimalProject({"ice.spawn_chance=1.234567", "board.size=-40"}));
        editor.goTo("ice.spawn_chance");
        for (int field = 0; field < 16; ++field) {
            editor.press(Qt::Key_Tab);
        }
        QCOMPARE(editor.text("ice.spawn_chance"), "1.234567");
        QCOMPARE(editor.text("board.size"), "-40");
        QVERIFY(editor.shown<LeafEditor>("board.size")->message().contains("out of range"));
        QCOMPARE(editor.steps(), 0);
    }

    void textThatIsNoValueStaysWithItsReason() {
        EditorDriver editor;
        editor.goTo("player.hp");
        editor.enter("player.hp", "2.5");
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.text("player.hp"), "2.5");
        QVERIFY(editor.shown<LeafEditor>("player.hp")->message().contains("whole"));
        editor.enter("player.hp", "２５");
        QCOMPARE(editor.text("player.hp"), "25");
        QCOMPARE(editor.shown<LeafEditor>("player.hp")->message(), "");
    }

    void typedTextIsRead_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* path, const char* typed, const char* read) {
            QTest::addRow("%s=%s", path, typed) << path << typed << read;
        };
        row("player.hp", " +007 ", "7");
        row("player.hp", "99999999999", "refused");
        row("player.hp", "nan", "refused");
        row("player.hp", "", "refused");
        row("ice.alpha", "０。２５", "0.25");
        row("player.hp", "ー１", "-1");
        row("ice.alpha", ".000001", "0.000001");
        row("ice.colour", "1,0.5，０", "1.0, 0.5, 0.0");
        row("ice.colour", "1, 2", "refused");
        row("zones.z.width", "１０：40、2: 30,", "2: 30, 10: 40");
        row("zones.z.width", "1: 8, 1: 9", "refused");
        row("zones.z.width", "1: 8, 9", "refused");
        row("tags", " boss,, cold ", "boss, cold");
        row("properties", "{\"b\": 1, \"a\": 2}", "{\"a\":2,\"b\":1}");
        row("properties", "[1]", "refused");
    }

    void typedTextIsRead() {
        QFETCH(QString, path);
        QFETCH(QString, typed);
        const Result<Leaf> leaf = parseLeaf(*fieldAt(Path::parse(path.toStdString())), typed, {});
        QTEST(leaf ? leafText(*leaf) : "refused", "read");
    }

    void aNameThatIsAlikeInBothLanguagesIsEditedInTheOneOnShow() {
        const Field& name = *fieldAt({"enemies", "", "name"});
        QLocale::setDefault(QLocale(QLocale::Japanese));
        const Result<Leaf> edited = parseLeaf(name, "体力", LocalText{"HP", "HP"});
        QLocale::setDefault(QLocale::system());
        QVERIFY(std::get<LocalText>(*edited) == (LocalText{"HP", "体力"}));
        QVERIFY(std::get<LocalText>(*parseLeaf(name, "Life", LocalText{"HP", "HP"})) ==
                (LocalText{"Life", "HP"}));
    }

    void anEmptiedEndOfAGoalIsOpenAgain() {
        EditorDriver editor(test::minimalProject({"goals.fair={}", "goals.fair.low=0.5"}));
        TableModel goals({editor.document, editor.viewpoint}, *fieldAt({"goals"}), nullptr);
        goals.showPath({"goals"});
        QVERIFY(goals.setData(goals.indexOf({"goals", "fair", "low"}), "", Qt::EditRole));
        QVERIFY(editor.document.project().goals.find("fair")->low == Goal().low);
    }

    void aChoiceShowsOnlyTheFieldsThatItUses() {
        EditorDriver editor;
        editor.goTo("zones.cellars.generator");
        const auto* rooms = editor.shown<FieldEditor>("zones.cellars.rooms");
        editor.choose("zones.cellars.generator", "Caves");
        QVERIFY(rooms->isHidden());
        QCOMPARE(editor.text("zones.cellars.caves.passes"), "4");
    }

    void aCurveIsTypedAndCanBeMadeFlat() {
        EditorDriver editor;
        editor.enter("zones.cellars.width", "1: 40, 2: 50");
        const auto* width = editor.shown<LeafEditor>("zones.cellars.width");
        QCOMPARE(editor.value("zones.cellars.width"), Leaf(Curve(Curve::Points{{1, 40}, {2, 50}})));
        QTest::mouseClick(width->findChild<QToolButton*>(), Qt::LeftButton);
        QCOMPARE(editor.text("zones.cellars.width"), "40");
        QTest::mouseClick(width->findChild<QToolButton*>(), Qt::LeftButton);
        QCOMPARE(editor.text("zones.cellars.width"), "1: 40, 2: 40");
    }

    void turningIntentsOnGivesAPoolThatWorks() {
        EditorDriver editor;
        editor.goTo("enemies.rat.intents");
        editor.press(Qt::Key_Space);
        QCOMPARE(editor.cell("enemies.rat.intents.pool", 0, 3), "75.0%");
        QVERIFY(editor.document.rules()->problems().empty());
        editor.press(Qt::Key_Space);
        QVERIFY(!editor.document.project().enemies.find("rat")->intents);
    }

    void theMonsterTableGivesChancesAtTheDepth() {
        EditorDriver editor(test::minimalProject(
            {"zones.z={\"first_depth\": 50, \"last_depth\": 51, \"monsters\": {\"table\": "
             "{\"rat\": 1, \"wisp\": {\"50\": 0, \"51\": 3}}}}"}));
        editor.goTo("zones.z.monsters.table");
        QCOMPARE(editor.cell("zones.z.monsters.table", 1, 2), "never");
        editor.viewpoint.setDepth(51);
        QCOMPARE(editor.cell("zones.z.monsters.table", 1, 2), "75.0%");
    }

    void namesKeepBothLanguages() {
        EditorDriver editor;
        editor.goTo("enemies.rat.name");
        editor.type("<b>R&D</b>");
        editor.press(Qt::Key_Tab);
        editor.type("鼠");
        editor.press(Qt::Key_Tab);
        QVERIFY(editor.value("enemies.rat.name") == Leaf(LocalText{"<b>R&D</b>", "鼠"}));
    }

    void aReferenceOffersItsTableAndKeepsAMissingId() {
        EditorDriver editor(test::minimalProject({"zones.cellars.boss=ghost"}));
        editor.goTo("zones.cellars.boss");
        QCOMPARE(qobject_cast<QComboBox*>(editor.control("zones.cellars.boss"))->currentText(),
                 "ghost (not available)");
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.document.project().zones.find("cellars")->boss, "wisp");
    }

    void aLookIsChosenInThePicker() {
        EditorDriver editor;
        editor.goTo("enemies.rat.look");
        QVERIFY(editor.answer(Qt::Key_Space, [&](QDialog&) {
            editor.press(Qt::Key_Right);
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.document.project().enemies.find("rat")->look, "bat");
    }

    void onlyASmallPngIsEmbedded() {
        const QTemporaryDir folder;
        const auto lookOfSize = [&](int side, const char* format) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(Qt::red);
            image.save(folder.filePath("look.png"), format);
            return pngLook(folder.filePath("look.png"));
        };
        QCOMPARE(lookKindOf(*lookOfSize(512, "PNG")), LookKind::Png);
        QVERIFY(!lookOfSize(513, "PNG"));
        QVERIFY(!lookOfSize(8, "BMP"));
    }
};

FROSTLINE_TEST(FormTest)
#include "form_test.moc"
