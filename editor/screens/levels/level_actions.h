#pragma once

#include "editor/screens/levels/level_commands.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// The tools, edits and views of the Levels screen as actions, in its menu and on its tool bar.
class LevelActions : public QObject {
    Q_OBJECT

public:
    /// Their keys work anywhere in `screen`, but those that a list has too only on the canvas and
    /// the palette.
    LevelActions(LevelDraft& draft, LevelCanvas& canvas, QWidget* screen, QWidget* palette);

    void addTo(QMenu* menu) const;
    void addTo(QToolBar* bar) const;
    /// Cut, copy, paste and delete.
    QList<QAction*> clipboardActions() const { return clipboard_; }
    void setEnabled(bool isEnabled);

private:
    QAction* make(const QString& icon, const QString& text, const QKeySequence& keys,
                  const QString& help = {});
    void makeTools();
    void makeEdits();
    void makeShapings();
    void makeViews();

    LevelCanvas& canvas_;
    LevelCommands* commands_;
    QActionGroup* tools_;
    QList<QAction*> all_;
    QList<QAction*> clipboard_;
    QList<QAction*> selecting_;
    QList<QAction*> shapings_;
    QList<QAction*> overlays_;
    QList<QAction*> zooms_;
};

} // namespace frostline
