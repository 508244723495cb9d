#pragma once

#include "editor/pages/editor_page.h"

class QMenu;

namespace frostline {

/// A large page that is made when it is first wanted, so that the editor starts sooner.
class LazyPage : public QObject {
    Q_OBJECT

public:
    /// `make` gives the page its parent.
    LazyPage(QObject* owner, std::function<EditorPage*()> make);

    EditorPage* get();

    /// Opening the page's menu makes the page, which should then fill it. So does any of the keys,
    /// which are those of the entries that work from other pages.
    void makeOnUseOf(QMenu* menu, const QList<QKeySequence>& keys = {});

signals:
    void made();

private:
    std::function<EditorPage*()> make_;
    EditorPage* page_ = nullptr;
};

} // namespace frostline
