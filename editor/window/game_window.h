#pragma once

#include "core/run/start.h"

#include <QWidget>

namespace frostline {

class PlayView;

/// Play mode alone, as a game's own window: it bears the project's name, allows no cheats, goes
/// full screen with F11, and closes when the player stops.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    GameWindow();

    /// A failure changes nothing.
    std::optional<Problem> start(const Start& start, Seed seed);

private:
    PlayView* view_;
};

/// Sizes a window to 1280 × 720, or to as much of that as its screen has room for.
void giveUsualSize(QWidget& window);

} // namespace frostline
