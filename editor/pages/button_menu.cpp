#include "editor/pages/button_menu.h"

#include "editor/forms/controls.h"

#include <QAbstractButton>

namespace frostline {
namespace {

constexpr const char* textProperty = "menuText";

} // namespace

void offerInMenu(QAbstractButton* button, const QString& text) {
    button->setProperty(textProperty, text);
}

ButtonMenu::ButtonMenu(QWidget* window) : QMenu(tr("On This Pa&ge"), window) {
    connect(this, &QMenu::aboutToShow, this, &ButtonMenu::listButtons);
}

void ButtonMenu::listButtons() {
    clear();
    for (QAbstractButton* button : parentWidget()->findChildren<QAbstractButton*>()) {
        const QString text = button->property(textProperty).toString();
        if (text.isEmpty() || !button->isVisible()) {
            continue;
        }
        QAction* entry = addAction(button->icon(), text, button, [button] {
            commitPendingEdit(button->window());
            button->click();
        });
        entry->setEnabled(button->isEnabled());
        entry->setCheckable(button->isCheckable());
        entry->setChecked(button->isChecked());
    }
    if (isEmpty()) {
        addAction(tr("Its actions are all in the other menus"))->setEnabled(false);
    }
}

} // namespace frostline
