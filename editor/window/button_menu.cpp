#include "editor/window/button_menu.h"

#include "editor/forms/controls.h"
#include "widgets/menu_offer.h"

#include <QAbstractButton>
#include <QTabBar>

namespace frostline {

ButtonMenu::ButtonMenu(QWidget* window) : QMenu(tr("On This Scree&n"), window) {
    connect(this, &QMenu::aboutToShow, this, [this] {
        clear();
        listTabs();
        listButtons();
        if (std::ranges::all_of(actions(), &QAction::isSeparator)) {
            addAction(tr("Its actions are all in the other menus"))->setEnabled(false);
        }
    });
}

void ButtonMenu::listTabs() {
    for (QTabBar* tabs : parentWidget()->findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            QAction* entry = addAction(tabs->tabText(tab), tabs, [tabs, tab] {
                commitPendingEdit(tabs->window());
                tabs->setCurrentIndex(tab);
            });
            entry->setVisible(tabs->isTabVisible(tab));
            entry->setEnabled(tabs->isEnabled() && tabs->isTabEnabled(tab));
            entry->setCheckable(true);
            entry->setChecked(tab == tabs->currentIndex());
        }
        addSeparator();
    }
}

void ButtonMenu::listButtons() {
    for (QAbstractButton* button : parentWidget()->findChildren<QAbstractButton*>()) {
        const QString text = menuTextOf(*button);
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
}

} // namespace frostline
