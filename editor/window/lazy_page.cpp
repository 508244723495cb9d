#include "editor/window/lazy_page.h"

#include <QMenu>
#include <QShortcut>

namespace frostline {

LazyPage::LazyPage(QObject* owner, std::function<EditorPage*()> make)
    : QObject(owner), make_(std::move(make)) {}

EditorPage* LazyPage::get() {
    if (page_ == nullptr) {
        page_ = make_();
        emit made();
    }
    return page_;
}

void LazyPage::makeOnUseOf(QMenu* menu, const QList<QKeySequence>& keys) {
    connect(menu, &QMenu::aboutToShow, this, &LazyPage::get);
    for (const QKeySequence& key : keys) {
        auto* standIn = new QShortcut(key, menu->parentWidget()->window());
        connect(this, &LazyPage::made, standIn, [standIn] { standIn->setEnabled(false); });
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
