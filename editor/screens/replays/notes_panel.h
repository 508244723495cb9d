#pragma once

#include "widgets/qt_fwd.h"

#include <QPixmap>
#include <QWidget>

namespace frostline {

class Playhead;

/// A replay's notes, one at a time, each with its screenshot and display settings, and under them
/// where the run came from. The note on show is the last that the playhead has reached.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Playhead& playhead);

    /// Opens the screenshot at its full size.
    QAction* screenshotAction() const { return enlarge_; }

protected:
    void resizeEvent(QResizeEvent*) override { fitScreenshot(); }

private:
    void showReplay();
    void follow();
    void showNote();
    void fitScreenshot();
    void enlargeScreenshot();

    Playhead& playhead_;
    QComboBox* choice_;
    QScrollArea* scroll_;
    QLabel* text_;
    QToolButton* thumbnail_;
    QLabel* display_;
    QLabel* origin_;
    QAction* enlarge_;
    QPixmap screenshot_;
};

} // namespace frostline
