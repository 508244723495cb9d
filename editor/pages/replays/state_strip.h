#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;

namespace frostline {

class Playhead;
struct LoggedEvent;

/// The line above the stage: HP, food, depth, wave and seed, and the last command.
class StateStrip : public QFrame {
    Q_OBJECT

public:
    explicit StateStrip(const Playhead& playhead);

private:
    void showState();
    void showCommand();
    /// Keeps HP in step with the picture.
    void follow(const LoggedEvent& logged);

    const Playhead& playhead_;
    QProgressBar* hp_;
    QLabel* facts_;
    QLabel* command_;
};

} // namespace frostline
