#pragma once

#include "editor/play/play_view.h"

class QGraphicsView;

namespace frostline::test {

/// Works a PlayView as a person would, by keys and clicks.
class Hands {
public:
    explicit Hands(PlayView& view) : view_(view) {}

    /// Any command but an item or a cheat.
    void give(const Command& command) const;
    /// Keys go to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void clickScene(QPointF position) const;
    QGraphicsView& stageView() const;

    static Qt::Key keyFor(Direction direction);

private:
    void giveInBattle(const Command& command) const;

    PlayView& view_;
};

} // namespace frostline::test
