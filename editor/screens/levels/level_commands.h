#pragma once

#include "core/content/level_edits.h"
#include "editor/screens/levels/level_canvas.h"

namespace frostline {

/// The edits of a level that are no stroke. Each is one step, or is refused with a reason.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    LevelCommands(LevelDraft& draft, LevelCanvas& canvas);

    /// Of the selection, or else of the chosen cell, or else of the whole level.
    void copy();
    void cut();
    /// Makes the clipboard's piece the pencil's stamp.
    void paste();
    /// Blanks the selection, or removes the chosen entity.
    void remove();
    void selectAll();
    /// Of a stamp of several cells while a tool lays it down; else of the selection; else of the
    /// whole level.
    void reorient(Reorientation how);
    void askToResize();
    void cropToSelection();

private:
    /// The selection or the chosen cell; empty if there is neither.
    Rect markedArea() const;
    void resizeTo(Rect area);

    LevelDraft& draft_;
    LevelCanvas& canvas_;
};

} // namespace frostline
