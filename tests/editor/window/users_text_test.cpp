#include "core/content/references.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/active_window.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>

#include <set>

using namespace frostline;
using test::activate;
using test::EditorDriver;

namespace {

/// Wherever its first word shows, all of it must.
constexpr const char* markup = "Zq <b>R&D</b> &lt; %1 %2 <img src=x>";

void markUp(const Node& node, const Path& path, Project& project) {
    const FieldKind kind = node.field().kind;
    if (kind == FieldKind::LocalText) {
        MutableNode(project).at(path).setLeaf(LocalText{markup, markup});
    } else if (kind == FieldKind::Notes) {
        MutableNode(project).at(path).setLeaf(std::string(markup));
    } else if (node.field().key == "tags") {
        MutableNode(project).at(path).setLeaf(std::vector<std::string>{markup});
    }
    for (const std::string& key : node.keys()) {
        markUp(node.child(key), path / key, project);
    }
}

Project markedUpSample() {
    const Project sample = test::withAssignments(
        test::withAssignments(test::firstSample({R"(goals.fair={"low": 0})"}), test::inventions()),
        test::floorInventions());
    Project project = sample;
    markUp(Node(sample), {}, project);
    return project;
}

QString rendered(const QString& text, Qt::TextFormat format = Qt::AutoText) {
    if (format == Qt::PlainText || (format == Qt::AutoText && !Qt::mightBeRichText(text))) {
        return text;
    }
    QTextDocument document;
    document.setHtml(text);
    return document.toPlainText();
}

QString withMnemonicsApplied(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

/// Reads all text as Qt would show it.
class Proofreader {
public:
    void read(const QWidget& window) {
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            readWidget(*widget);
        }
        for (const QAction* action : window.findChildren<QAction*>()) {
            check("menu entry", *action, withMnemonicsApplied(action->text()));
        }
    }

    QStringList faults() const { return {faults_.begin(), faults_.end()}; }
    /// The sorts of place in which the text was seen whole.
    const std::set<QString>& seen() const { return seen_; }

private:
    void check(const QString& sort, const QObject& owner, const QString& shown) {
        const QString whole = markup;
        for (qsizetype at = shown.indexOf("Zq"); at >= 0; at = shown.indexOf("Zq", at + 1)) {
            const QString found = shown.mid(at, whole.size());
            if (found == whole) {
                seen_.insert(sort);
            } else if (!found.contains(u'…') || !whole.startsWith(found.section(u'…', 0, 0))) {
                faults_.insert(sort + " of " + owner.metaObject()->className() + " in " +
                               owner.parent()->metaObject()->className() + ": " + shown);
            }
        }
    }

    void readWidget(const QWidget& widget) {
        check("tool tip", widget, rendered(widget.toolTip()));
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            const QString text = rendered(label->text(), label->textFormat());
            check("label", widget, label->buddy() != nullptr ? withMnemonicsApplied(text) : text);
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            check("button", widget, withMnemonicsApplied(button->text()));
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                check("tab", widget, withMnemonicsApplied(tabs->tabText(tab)));
            }
        } else if (const auto* rich = qobject_cast<const QTextEdit*>(&widget)) {
            check("text", widget, rich->toPlainText());
        } else if (const auto* plain = qobject_cast<const QPlainTextEdit*>(&widget)) {
            check("text", widget, plain->toPlainText());
        } else if (widget.isVisible()) {
            readView(widget);
        }
    }

    void readView(const QWidget& widget) {
        if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
            view && view->model()) {
            readCells(*view, {});
        }
        if (const auto* view = qobject_cast<const QGraphicsView*>(&widget); view && view->scene()) {
            for (const QGraphicsItem* item : view->scene()->items()) {
                check("scene's tool tip", widget, rendered(item->toolTip()));
            }
        }
    }

    void readCells(const QAbstractItemView& view, const QModelIndex& parent) {
        const QAbstractItemModel& model = *view.model();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                const QModelIndex cell = model.index(row, column, parent);
                check("cell", view, cell.data().toString());
                check("cell's tool tip", view, rendered(cell.data(Qt::ToolTipRole).toString()));
            }
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first)) {
                readCells(view, first);
            }
        }
    }

    std::set<QString> faults_;
    std::set<QString> seen_;
};

} // namespace

class UsersTextTest : public QObject {
    Q_OBJECT

    static void readEveryTab(EditorDriver& editor, Proofreader& reader) {
        reader.read(editor.window);
        for (QTabBar* tabs : editor.window.findChildren<QTabBar*>()) {
            for (int tab = tabs->count() - 1; tab >= 0 && tabs->isVisible(); --tab) {
                tabs->setCurrentIndex(tab);
                QCoreApplication::processEvents();
                reader.read(editor.window);
            }
        }
    }

    static void readPages(EditorDriver& editor, Proofreader& reader) {
        const Project project = editor.document.project();
        for (const std::string& part : Node(project).keys()) {
            const Node node = Node(project).child(part);
            if (!node.field().isLeaf()) {
                editor.window.reveal({part, node.keys().back()});
                readEveryTab(editor, reader);
            }
        }
        for (const QKeyCombination screen : {Qt::ALT | Qt::Key_7, Qt::CTRL | Qt::Key_0}) {
            editor.press(screen);
            readEveryTab(editor, reader);
        }
    }

    static void readDialogs(EditorDriver& editor, Proofreader& reader) {
        editor.goTo("enemies.rat");
        for (const QKeyCombination keys :
             {QKeyCombination(Qt::Key_Delete), Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::Key_F5}) {
            QVERIFY(editor.answer(keys, [&](QDialog& dialog) { reader.read(dialog); }));
        }
        editor.press(Qt::CTRL | Qt::Key_U);
        reader.read(editor.window);
        editor.shown<QDialog>()->reject();
        activate(editor.window);
    }

    static void readPlay(EditorDriver& editor, Proofreader& reader) {
        for (const Qt::Key start : {Qt::Key_F7, Qt::Key_F5, Qt::Key_F9}) {
            editor.goTo("enemies.wisp");
            editor.press(start);
            QTRY_VERIFY_WITH_TIMEOUT(editor.window.isPlaying(), 60'000);
            for (const Qt::Key key :
                 {Qt::Key_1, Qt::Key_E, Qt::Key_I, Qt::Key_Escape, Qt::Key_F1}) {
                reader.read(editor.window);
                editor.press(key);
            }
            readEveryTab(editor, reader);
        }
    }

private slots:
    void markupStaysText() {
        const test::DataFolder folder;
        EditorDriver editor(markedUpSample());
        // A step with the text in its name, and a problem that quotes it.
        editor.document.setLeaf({"enemies", "bat", "look"}, std::string(markup));
        Proofreader reader;
        readPages(editor, reader);
        readDialogs(editor, reader);
        readPlay(editor, reader);
        QVERIFY2(reader.faults().empty(), qPrintable(reader.faults().join('\n')));
        for (const char* sort :
             {"label", "tool tip", "menu entry", "button", "text", "cell", "cell's tool tip"}) {
            QVERIFY2(reader.seen().contains(sort), sort);
        }
    }
};

FROSTLINE_TEST(UsersTextTest)
#include "users_text_test.moc"
