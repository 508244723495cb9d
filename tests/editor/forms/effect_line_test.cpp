#include "editor/forms/effect_line.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QLabel>
#include <QPointer>
#include <QTest>

using namespace frostline;
using test::EditorDriver;

class EffectLineTest : public QObject {
    Q_OBJECT

    const Project sample_ = newProject(ProjectTemplate::Sample);

    QString wordsAfter(const QString& typed, EffectContext context) const {
        QStringList words;
        for (const Completion& each : EffectHelp(sample_, context).completions(typed)) {
            words << each.word;
        }
        return words.join(' ');
    }

    QString underlinedIn(const QString& text) const {
        for (const auto& range : EffectHelp(sample_, EffectContext::Enemy).formats(text, {})) {
            if (range.format.underlineStyle() == QTextCharFormat::WaveUnderline) {
                return text.mid(range.start, range.length);
            }
        }
        return {};
    }

private slots:
    void onlyWordsThatCanWorkAreOffered() {
        using enum EffectContext;
        QCOMPARE(wordsAfter("heal 1; d", PlayerInBattle), "damage draw");
        QCOMPARE(wordsAfter("heal 1; Ｄ", Enemy), "damage");
        QCOMPARE(wordsAfter("te", Anywhere), "teleport");
        QCOMPARE(wordsAfter("te", PlayerInBattle), "");
        QCOMPARE(wordsAfter("damage 1 + c", Gem), "crossings cascade");
        QCOMPARE(wordsAfter("damage 1 + c", Enemy), "");
        QCOMPARE(wordsAfter("heal 1; damage 2 to ", PlayerInBattle), "self foe all crossed");
        QCOMPARE(wordsAfter("damage 2 to ", Enemy), "self foe all allies");
        QCOMPARE(wordsAfter("ink 2 to ", PlayerInBattle), "self");
        QCOMPARE(wordsAfter("status p", Enemy), "poison");
        QCOMPARE(wordsAfter("damage 2 ", Enemy), "to if");
    }

    void theFaultIsUnderlined() {
        QCOMPARE(underlinedIn("damage 2; status poison 3"), "");
        QCOMPARE(underlinedIn("damage 2 + ink"), "ink");
        QCOMPARE(underlinedIn("status poisn 3"), "poisn");
        QCOMPARE(underlinedIn("damage 2 +"), "+");
        QCOMPARE(underlinedIn("damage 🧊 2"), "🧊");
    }

    void theReadingSendsAHarmfulStatusToTheFoe() {
        const EffectHelp help(sample_, EffectContext::Anywhere);
        QCOMPARE(help.reading("status poison 3"), help.reading("status poison 3 to foe"));
        QVERIFY(help.reading("status poison 3") != help.reading("status poison 3 to self"));
    }

    void tabCompletesAWord() {
        EditorDriver editor;
        editor.goTo("items.healing.effects");
        const auto* field = editor.shown<LeafEditor>("items.healing.effects");
        const auto* line = field->findChild<EffectLine*>();
        editor.type("heal 7; status reg");
        QCOMPARE(line->offeredWords(), QStringList{"regeneration"});
        QVERIFY(field->message().contains("“reg”"));
        editor.press(Qt::Key_Tab);
        QCOMPARE(line->text(), "heal 7; status regeneration");
        QVERIFY(line->offeredWords().isEmpty());
    }

    void twoKeysListTheWords() {
        EditorDriver editor;
        editor.goTo("items.healing.effects");
        const auto* line =
            editor.shown<LeafEditor>("items.healing.effects")->findChild<EffectLine*>();
        editor.type("status reg");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down}) {
            editor.press(Qt::Key_Escape);
            QVERIFY(line->offeredWords().isEmpty());
            editor.press(Qt::CTRL | key);
            QCOMPARE(line->offeredWords(), QStringList{"regeneration"});
        }
    }

    void aFieldReadsBackWhileItIsTypedAndCommitsOnlyOnEnter() {
        EditorDriver editor;
        editor.goTo("items.healing.effects");
        const auto* field = editor.shown<LeafEditor>("items.healing.effects");
        auto* line = field->findChild<EffectLine*>();
        editor.type("heal ");
        QVERIFY(line->offeredWords().contains("attack"));
        QTest::keyClicks(line, "2; status regeneration 4");
        QVERIFY2(field->message().contains("Regeneration"), qPrintable(field->message()));
        QCOMPARE(editor.steps(), 0);
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(editor.document.project().items.find("healing")->effects,
                 "heal 2; status regeneration 4");
    }

    void aCellDoesTheSame() {
        const QString pool = "enemies.sentry.intents.pool";
        EditorDriver editor;
        editor.goTo(pool + ".crush.effects");
        editor.press(Qt::Key_Return);
        const auto* line = qobject_cast<EffectLine*>(QApplication::focusWidget());
        QVERIFY(line != nullptr);
        editor.type("d");
        QCOMPARE(line->offeredWords(), QStringList{"damage"});
        editor.type("status weak 2");
        const QList<QLabel*> labels = editor.shown<FieldEditor>(pool)->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() && label->text().contains("Weak");
        }));
        editor.press(Qt::Key_Return);
        QVERIFY(editor.value(pool + ".crush.effects") == Leaf(std::string("status weak 2")));
    }

    /// Another window, or a grab of the keyboard, would let fast typing commit half a word.
    void theListOfWordsNeverTakesTheKeyboard() {
        const QString effects = "enemies.sentry.intents.pool.crush.effects";
        EditorDriver editor;
        editor.goTo(effects);
        editor.press(Qt::Key_Return);
        const QPointer line = qobject_cast<EffectLine*>(QApplication::focusWidget());
        editor.type("damage 2 to ");
        QCOMPARE(line->offeredWords().size(), 4);
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
        QVERIFY(QApplication::focusWidget() == line && QWidget::keyboardGrabber() == nullptr);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QTest::keyClicks(line, "; b");
        editor.press(Qt::Key_Escape);
        QVERIFY(line->offeredWords().isEmpty() && editor.steps() == 0);
        QTest::keyClicks(line, "lock 1");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.value(effects) == Leaf(std::string("damage 2 to foe; block 1")));
    }
};

FROSTLINE_TEST(EffectLineTest)
#include "effect_line_test.moc"
