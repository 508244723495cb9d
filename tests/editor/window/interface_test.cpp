#include "editor/files/files.h"
#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/common/live/readouts.h"
#include "editor/screens/common/screen.h"
#include "editor/text/language.h"
#include "editor/window/manual_window.h"
#include "editor/window/problem_list.h"
#include "editor/window/screen_stack.h"
#include "editor/window/theme.h"
#include "editor/window/welcome_strip.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QAbstractTextDocumentLayout>
#include <QAccessible>
#include <QActionGroup>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

using Faults = std::set<QString>;

QString whereIs(const QWidget& widget) {
    QStringList classes;
    for (const QObject* object = &widget; object != nullptr && classes.size() < 5;
         object = object->parent()) {
        classes << object->metaObject()->className();
    }
    return classes.join(" in ").remove("frostline::");
}

QString captionOfWidget(const QWidget& widget) {
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    if (tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonIconOnly) {
        return {};
    }
    return qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget)
               ? widget.property("text").toString()
               : QString();
}

/// Two English words in a row, and no Japanese. One word alone may be an id or a key.
bool isEnglish(const QString& text) {
    static const QRegularExpression words("[A-Z][a-z]+ [a-z]{2,}");
    static const QRegularExpression japanese("[\\x{3040}-\\x{9fff}]");
    return text.contains(words) && !text.contains(japanese);
}

bool isClipped(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (captionOfWidget(widget).isEmpty() || (label != nullptr && label->wordWrap())) {
        return false;
    }
    return widget.width() < widget.sizeHint().width() - 4;
}

bool takesTab(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

bool lacksName(QWidget& widget) {
    return takesTab(widget) &&
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

/// Tab may go right, down, or to the start of a later row or column, but never straight back.
bool goesBack(const QWidget& from, const QWidget& to) {
    const QRect first(from.mapToGlobal(QPoint()), from.size());
    const QRect second(to.mapToGlobal(QPoint()), to.size());
    return second.left() < first.right() && second.top() < first.bottom() &&
           (second.right() <= first.left() || second.bottom() <= first.top());
}

void inspectTabOrder(QWidget& window, Faults& faults) {
    // Sent to the window, since a table would keep it for its cells.
    const auto tab = [&] {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Tab, {});
        QCoreApplication::sendEvent(&window, &key);
        return window.focusWidget();
    };
    QWidgetList stops;
    for (QWidget* stop = tab(); !stops.contains(stop); stop = tab()) {
        stops << stop;
    }
    QStringList backwardSteps;
    for (qsizetype index = 0; index < stops.size(); ++index) {
        const QWidget& from = *stops[index];
        const QWidget& to = *stops[(index + 1) % stops.size()];
        if (!from.visibleRegion().isEmpty() && goesBack(from, to)) {
            backwardSteps << whereIs(from) + " to " + whereIs(to);
        }
    }
    // One step leads from the end round to the start.
    if (backwardSteps.size() > 1) {
        faults.insert("Tab goes back from " + backwardSteps.join(",\nand from "));
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && takesTab(*widget) &&
            !stops.contains(widget)) {
            faults.insert("Tab never reaches " + whereIs(*widget));
        }
    }
}

void inspect(QWidget& window, Language language, Faults& faults) {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    // Background work may just have changed a caption. Layouts follow one level in each pass.
    for (int pass = 0; pass < 4; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (window.width() > 1280 || window.height() > 720) {
        faults.insert("too large: " + whereIs(window));
    }
    inspectTabOrder(window, faults);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        if (isClipped(*widget)) {
            faults.insert("clipped: " + captionOfWidget(*widget) + ", " + whereIs(*widget));
        }
        if (const QString text = captionOfWidget(*widget) + widget->toolTip();
            text.contains(QRegularExpression("[^ ][(][A-Z][)]"))) {
            faults.insert("a stray mnemonic: " + text);
        }
        if (lacksName(*widget)) {
            faults.insert("no accessible name: " + whereIs(*widget));
        }
        for (const QString& text :
             {captionOfWidget(*widget), widget->toolTip(), widget->accessibleName()}) {
            if (language == Language::Japanese && isEnglish(text)) {
                faults.insert("in English: " + text + ", " + whereIs(*widget));
            }
        }
    }
}

void inspectEveryTab(QWidget& window, Language language, Faults& faults) {
    inspect(window, language, faults);
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
            if (tabs->isTabVisible(tab)) {
                tabs->setCurrentIndex(tab);
                inspect(window, language, faults);
            }
        }
    }
}

void drop(EditorDriver& editor, const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window, &release);
}

} // namespace

class InterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        useLanguage(Language::English);
        QSettings().clear();
    }

    void isWholeNamedAndTranslated_data() {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Japanese") << Language::Japanese;
    }

    void isWholeNamedAndTranslated() {
        QFETCH(Language, language);
        const DataFolder folder;
        useLanguage(language);
        applyTheme(Theme::Dark);
        EditorDriver editor;
        QCOMPARE(editor.window.windowTitle().startsWith("Untitled"), language == Language::English);
        editor.window.welcome();
        Faults faults;
        const auto* screens = editor.shown<ScreenStack>();
        for (QAction* screen :
             screens->screenActions()->actions() + QList{screens->tableAction()}) {
            screen->trigger();
            inspectEveryTab(editor.window, language, faults);
        }
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_F5, [&](QDialog& dialog) {
            inspect(dialog, language, faults);
            dialog.reject();
        }));
        for (const Qt::Key start : {Qt::Key_F7, Qt::Key_F5, Qt::Key_F9}) {
            editor.goTo("enemies.wisp");
            screens->screenActions()->actions().at(2)->trigger();
            editor.press(start);
            QVERIFY(editor.window.isPlaying());
            inspectEveryTab(editor.window, language, faults);
        }
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QVERIFY(faults.empty());
    }

    void problemsShowWithoutGrowingTheWindow() {
        useLanguage(Language::Japanese);
        applyTheme(Theme::Dark);
        EditorDriver editor;
        editor.window.welcome();
        for (const char* enemy : {"wisp", "crab", "bat"}) {
            editor.goTo(QString("enemies.") + enemy + ".hp");
            editor.type("0");
            editor.press(Qt::Key_Return);
        }
        const auto* list = editor.shown<ProblemList>();
        QCOMPARE(list->topLevelItemCount(), 3);
        for (QAction* screen : editor.shown<ScreenStack>()->screenActions()->actions()) {
            screen->trigger();
            QCoreApplication::processEvents();
            QCOMPARE(editor.window.height(), 720);
        }
        editor.window.resize(1280, 900);
        editor.goTo("enemies.wisp.attack");
        editor.type("-1");
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(list->height() >= 3 * list->sizeHintForRow(0));
    }

    void everyMenuEntryHasAName() {
        EditorDriver editor(minimalProject());
        for (const QMenu* menu : editor.window.menuBar()->findChildren<QMenu*>()) {
            for (const QAction* entry : menu->actions()) {
                QVERIFY2(entry->isSeparator() || !entry->text().isEmpty(),
                         qPrintable(menu->title()));
            }
        }
    }

    void theTableViewIsRemembered() {
        {
            EditorDriver editor(minimalProject());
            editor.goTo("pages.step");
            editor.press(Qt::CTRL | Qt::Key_T);
            editor.window.close();
        }
        EditorDriver editor(minimalProject());
        editor.window.restoreLayout();
        const auto* screens = editor.shown<ScreenStack>();
        QVERIFY(screens->tableAction()->isChecked());
        QCOMPARE(screens->screenActions()->checkedAction()->data(), "pages");
    }

    void theWelcomeLeadsToAnEditAndAFight() {
        EditorDriver editor(minimalProject());
        editor.window.welcome();
        const QList<QPushButton*> buttons =
            editor.shown<WelcomeStrip>()->findChildren<QPushButton*>();
        buttons[0]->click();
        QTest::keyClicks(QApplication::focusWidget(), "12");
        buttons[1]->click();
        QVERIFY(editor.window.isPlaying());
        QVERIFY(editor.value("enemies.wisp.hp") == Leaf(12));
        QVERIFY(!WelcomeStrip::wasDismissed());
        buttons.back()->click();
        QVERIFY(WelcomeStrip::wasDismissed());
    }

    void theTutorialOpensInTheEditorsLanguage() {
        for (const auto& [language, title] :
             {std::pair{Language::Japanese, "チュートリアル"}, {Language::English, "Tutorial"}}) {
            useLanguage(language);
            EditorDriver editor(minimalProject());
            editor.window.welcome();
            editor.shown<WelcomeStrip>()->findChildren<QPushButton*>().at(2)->click();
            QVERIFY(
                editor.shown<QTextBrowser>()->toPlainText().startsWith(QString::fromUtf8(title)));
            const auto* browser = editor.shown<QTextBrowser>();
            QCOMPARE(browser->verticalScrollBar()->value(), 0);
            const QTextDocument& page = *browser->document();
            for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
                QVERIFY(page.documentLayout()->blockBoundingRect(block).height() > 0);
            }
        }
    }

    void theManualOpensInPlayToo() {
        const DataFolder folder;
        EditorDriver editor(minimalProject());
        editor.press(Qt::Key_F5);
        editor.press(Qt::SHIFT | Qt::Key_F1);
        QVERIFY(editor.shown<ManualWindow>());
    }

    void aDroppedFileIsOpenedOrImported() {
        const DataFolder folder;
        EditorDriver editor;
        const auto written = [&](const QString& name, const std::string& bytes) {
            return writeFileAtomically(folder.path() + '/' + name, bytes)
                       ? QString()
                       : folder.path() + '/' + name;
        };
        QTimer agree;
        connect(&agree, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->accept();
            }
        });
        agree.start(10);
        drop(editor, written("m.frostline.json", readSource("tests/data/minimal.frostline.json")));
        QTRY_VERIFY(editor.document.fileName().endsWith("m.frostline.json"));
        drop(editor, written("Pages.CSV", "id,cost\nstep,3"));
        QTRY_VERIFY(editor.value("pages.step.cost") == Leaf(3));
        drop(editor, written("hall.txt", "<.>"));
        QTRY_VERIFY(editor.document.node({"levels", "hall"}));
    }

    void theScreenAndItsPanesAreRemembered() {
        QList<int> widths;
        {
            EditorDriver editor(minimalProject());
            editor.goTo("enemies.wisp");
            auto* panes = editor.shown<Screen>()->findChild<QSplitter*>();
            const QList<int> usual = panes->sizes();
            panes->setSizes({usual[0] + 40, usual[1] - 40, usual[2]});
            widths = panes->sizes();
            QVERIFY(widths != usual);
            editor.window.close();
        }
        EditorDriver editor(minimalProject());
        editor.window.restoreLayout();
        editor.window.resize(1280, 720);
        QCOMPARE(editor.shown<ScreenStack>()->currentId(), "enemies");
        QTRY_COMPARE(editor.shown<Screen>()->findChild<QSplitter*>()->sizes(), widths);
    }

    void theScreensThatAreMadeLateAnswerTheirKeysAtOnce() {
        EditorDriver editor(minimalProject());
        QVERIFY(!editor.window.findChild<BalanceScreen*>());
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_S);
        QCOMPARE(editor.shown<QTabBar>()->currentIndex(), 2);
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_C);
        QCOMPARE(editor.shown<QTabBar>()->currentIndex(), 1);
        QVERIFY(
            editor.answer(Qt::CTRL | Qt::SHIFT | Qt::Key_O, [](QDialog& box) { box.reject(); }));
    }

    void theFocusStaysNearAControlThatGoes() {
        EditorDriver editor(minimalProject());
        editor.goTo("enemies.wisp");
        auto* strip = editor.shown<LiveStrip>();
        QToolButton* last = strip->findChildren<FigureReadout*>().back()->findChild<QToolButton*>();
        QTRY_VERIFY(last->isVisible() && last->isEnabled());
        last->setFocus();
        QCOMPARE(editor.window.focusWidget(), last);
        last->parentWidget()->hide();
        QVERIFY(strip->isAncestorOf(editor.window.focusWidget()));
    }

    void aNumberTakesWhatAnImeCommits() {
        EditorDriver editor(minimalProject());
        editor.goTo("enemies.wisp.hp");
        editor.type("");
        QInputMethodEvent commit;
        commit.setCommitString("２５");
        QCoreApplication::sendEvent(QApplication::focusWidget(), &commit);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.value("enemies.wisp.hp") == Leaf(25));
    }
};

FROSTLINE_TEST(InterfaceTest)
#include "interface_test.moc"
