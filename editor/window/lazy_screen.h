#pragma once

#include "editor/screens/common/screen.h"

namespace frostline {

/// A screen that is made when it is first wanted, so that the editor starts sooner.
class LazyScreen : public QObject {
    Q_OBJECT

public:
    /// `make` gives the screen its parent.
    LazyScreen(QObject* owner, std::function<Screen*()> make);

    Screen* get();
    /// Null until it has been made.
    Screen* peek() const { return screen_; }

    /// Lets the screen fill the menu as soon as there is one. Opening the menu makes the screen,
    /// and so does any of the keys, which are those of the entries that work from other screens.
    void attachMenu(QMenu* menu, const QList<QKeySequence>& keys);

signals:
    void made();

private:
    std::function<Screen*()> make_;
    Screen* screen_ = nullptr;
};

} // namespace frostline
