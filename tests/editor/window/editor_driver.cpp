#include "tests/editor/window/editor_driver.h"

#include "editor/screens/common/entity_list.h"
#include "tests/support/active_window.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QTest>
#include <QTimer>

namespace frostline::test {

EditorDriver::EditorDriver(const Project& project) : document(project) {
    window.resize(1280, 720);
    window.show();
    activate(window);
}

void EditorDriver::goTo(const QString& path) {
    window.reveal(Path::parse(path.toStdString()));
    QCoreApplication::processEvents();
}

QWidget* EditorDriver::control(const QString& path) const {
    return shown<FieldEditor>(path)->focusProxy();
}

QString EditorDriver::text(const QString& path) const {
    return shown<FieldEditor>(path)->findChild<QLineEdit*>()->text();
}

Leaf EditorDriver::value(const QString& path) const {
    return document.node(Path::parse(path.toStdString())).leaf();
}

void EditorDriver::press(QKeyCombination keys) {
    QWidget* focused = QApplication::focusWidget();
    QTest::keyClick(focused != nullptr ? focused : &window, keys.key(), keys.keyboardModifiers());
    QCoreApplication::processEvents();
}

void EditorDriver::type(const QString& text) {
    press(Qt::CTRL | Qt::Key_A);
    if (text.isEmpty()) {
        press(Qt::Key_Backspace);
    }
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown,
                            QString(letter), Qt::NoModifier);
    }
}

void EditorDriver::enter(const QString& path, const QString& text) {
    QTest::mouseClick(control(path), Qt::LeftButton, {}, {8, 8});
    type(text);
    press(Qt::Key_Return);
}

void EditorDriver::choose(const QString& path, const QString& choice) {
    auto* box = qobject_cast<QComboBox*>(control(path));
    QTest::mouseClick(box, Qt::LeftButton);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < box->findText(choice); ++row) {
        QTest::keyClick(box->view(), Qt::Key_Down);
    }
    QTest::keyClick(box->view(), Qt::Key_Return);
    activate(window);
}

void EditorDriver::enterCell(const QString& table, int row, int column, const QString& text) {
    const auto* view = qobject_cast<QTableView*>(control(table));
    const QPoint middle = view->visualRect(view->model()->index(row, column)).center();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, middle);
    QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, middle);
    type(text);
    press(Qt::Key_Return);
}

QString EditorDriver::cell(const QString& table, int row, int column) const {
    return qobject_cast<QTableView*>(control(table))->model()->index(row, column).data().toString();
}

void EditorDriver::clickEntity(const QString& name) {
    auto* view = shown<EntityList>()->findChild<QListView*>();
    const QModelIndex row =
        view->model()
            ->match(view->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly)
            .value(0);
    QVERIFY2(row.isValid(), qPrintable(name));
    view->scrollTo(row);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(row).center());
    QCoreApplication::processEvents();
}

bool EditorDriver::answer(QKeyCombination keys, const std::function<void(QDialog&)>& use) {
    bool wasAsked = false;
    const QObject scope;
    QTimer::singleShot(0, &scope, [&] {
        if (const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            wasAsked = true;
            activate(*dialog);
            use(*dialog);
            if (dialog->isVisible()) {
                dialog->reject();
            }
        }
    });
    press(keys);
    activate(window);
    return wasAsked;
}

} // namespace frostline::test
