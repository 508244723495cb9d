#pragma once

#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

class Playhead;

/// The line above the stage: HP, food, depth, wave and seed, and the last command.
class StateStrip : public QFrame {
    Q_OBJECT

public:
    explicit StateStrip(const Playhead& playhead);

private:
    void showState();
    void showCommand();

    const Playhead& playhead_;
    QProgressBar* hp_;
    QLabel* facts_;
    QLabel* command_;
};

} // namespace frostline
