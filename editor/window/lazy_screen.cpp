#include "editor/window/lazy_screen.h"

#include <QMenu>
#include <QShortcut>

namespace frostline {

LazyScreen::LazyScreen(QObject* owner, std::function<Screen*()> make)
    : QObject(owner), make_(std::move(make)) {}

Screen* LazyScreen::get() {
    if (screen_ == nullptr) {
        screen_ = make_();
        emit made();
    }
    return screen_;
}

void LazyScreen::attachMenu(QMenu* menu, const QList<QKeySequence>& keys) {
    if (screen_ != nullptr) {
        screen_->fillMenu(menu);
        return;
    }
    connect(this, &LazyScreen::made, menu, [this, menu] { screen_->fillMenu(menu); });
    connect(menu, &QMenu::aboutToShow, this, &LazyScreen::get);
    for (const QKeySequence& key : keys) {
        auto* standIn = new QShortcut(key, menu->parentWidget()->window());
        connect(this, &LazyScreen::made, standIn, [standIn] { standIn->setEnabled(false); });
        connect(standIn, &QShortcut::activated, this, [this, menu, key] {
            get();
            for (QAction* action : menu->actions()) {
                if (action->shortcut() == key) {
                    action->trigger();
                }
            }
        });
    }
}

} // namespace frostline
