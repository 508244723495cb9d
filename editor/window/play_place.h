#pragma once

#include "widgets/qt_fwd.h"

#include <QSplitter>

namespace frostline {

class PlayMode;

/// The editor's screens, and play mode beside them, in their place, or in a window of its own.
/// Only a test run shares the screen with the editor. The user's settings remember the choice.
class PlayPlace : public QSplitter {
    Q_OBJECT

public:
    PlayPlace(QWidget* editor, PlayMode* play);

    void addActionsTo(QMenu* menu);
    /// Goes between filling the window and sharing it.
    QAction* fillAction() const { return fill_; }
    /// Their keys work in the game's own window too.
    void shareKeysOf(const QList<QAction*>& actions);

    bool isPlaying() const { return showing_ != Showing::Nothing; }
    bool showsEditor() const { return !editor_->isHidden(); }
    void showPlay(bool isTest);
    void hidePlay();
    /// For this run, if it is a test run that fills the window.
    void makeRoomForEditor();
    void focusPlay();
    /// The game gives way to a screen that needs more than its share. Where the two do not fit side
    /// by side, the one that was asked for last has the window.
    void setEditorNeed(int width);

signals:
    void changed();
    /// The user has closed the game's own window.
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Placement { Beside, Filling, OwnWindow };
    enum class Showing { Nothing, Test, Other };

    void choose(Placement placement);
    bool fitsBeside() const;
    void arrange();
    void shareWidth();
    void switchFocus();

    QWidget* editor_;
    PlayMode* play_;
    QWidget* ownWindow_;
    QActionGroup* placements_;
    QAction* fill_;
    QAction* switch_;
    Placement placement_ = Placement::Beside;
    Showing showing_ = Showing::Nothing;
    int editorNeed_ = 0;
    bool isEditorInFront_ = false;
};

} // namespace frostline
