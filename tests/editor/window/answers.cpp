#include "tests/editor/window/answers.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QPushButton>

namespace frostline::test {
namespace {

QString textOf(const QDialog& dialog) {
    QStringList lines;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        lines << label->text();
    }
    const auto* view = dialog.findChild<QAbstractItemView*>({}, Qt::FindDirectChildrenOnly);
    for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            cells << view->model()->index(row, column).data().toString();
        }
        lines << cells.join('|');
    }
    return lines.join('\n');
}

bool press(const QDialog& dialog, const QString& start) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->isEnabled() && button->text().remove('&').startsWith(start)) {
            button->click();
            return true;
        }
    }
    return false;
}

} // namespace

QString Answers::answerTo(const QDialog&) {
    return answers_.isEmpty() ? QString() : answers_.takeFirst();
}

void Answers::timerEvent(QTimerEvent*) {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return;
    }
    asked << textOf(*dialog);
    if (meanwhile) {
        std::exchange(meanwhile, {})();
    }
    for (const QString& button : answerTo(*dialog).split('|', Qt::SkipEmptyParts)) {
        if (!press(*dialog, button)) {
            qFatal("The dialog has no button “%s”: %s", qPrintable(button),
                   qPrintable(asked.last()));
        }
    }
    if (dialog->isVisible()) {
        dialog->reject();
    }
}

} // namespace frostline::test
