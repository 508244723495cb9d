#pragma once

#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Playhead;

/// The buttons under the timeline, and the actions that move the playhead.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Playhead& playhead);

    /// Playing, stepping, the speed and what is shown.
    const QList<QAction*>& playbackActions() const { return playbackActions_; }
    /// Those that go to a moment of the run.
    const QList<QAction*>& seekActions() const { return seekActions_; }

signals:
    /// The user has finished with a box, and the keys should work again.
    void finished();

private:
    /// Two actions that go back and forth among some positions.
    struct Jumps {
        QAction* previous = nullptr;
        QAction* next = nullptr;
        /// In rising order.
        std::vector<int> stops;
    };

    QAction* offer(QList<QAction*>& list, const QString& icon, const QString& text,
                   const QKeySequence& keys, const std::function<void()>& slot);
    void addSteps();
    void addJumps(Jumps& jumps, const QString& previous, const QString& next, Qt::Key key);
    void addJumpButtons(const Jumps& jumps, const QString& caption);
    void addPace();
    void addPosition();
    void showReplay();
    void showPosition();

    Playhead& playhead_;
    QBoxLayout* row_;
    QComboBox* pace_;
    QSpinBox* position_;
    QList<QAction*> playbackActions_;
    QList<QAction*> seekActions_;
    QList<QAction*> backward_;
    QList<QAction*> forward_;
    Jumps floors_;
    Jumps battles_;
    Jumps notes_;
};

} // namespace frostline
