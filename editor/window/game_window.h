#pragma once

#include "core/run/start.h"

#include <QWidget>

namespace frostline {

class PlayMode;

/// Play mode alone, as a game's own window: it bears the project's name, allows no cheats, goes
/// full screen with F11, and closes when the player leaves.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    GameWindow();

    /// `fileName` is the project's, if it has one.
    void showTitle(const std::shared_ptr<const Ruleset>& rules, const QString& fileName);
    /// Begins a test run. A failure changes nothing.
    std::optional<Problem> start(const Start& start, Seed seed);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void nameAfter(const Project& project);

    PlayMode* mode_;
};

/// Sizes a window to 1280 × 720, or to as much of that as its screen has room for.
void giveUsualSize(QWidget& window);

} // namespace frostline
