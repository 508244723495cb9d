#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class PlacesDialog;

/// New, duplicate, rename and delete for the entries of one table, as buttons, as keys and a
/// context menu of the view, and as a menu; copy, paste and find uses likewise, but without
/// buttons. A table that is keyed by other entities adds and removes them, and copies and
/// pastes all its rows.
class EntryBar : public QWidget {
    Q_OBJECT

public:
    EntryBar(Document& document, const Field& table, QAbstractItemView* view);

    /// `current` is empty while no entry is chosen.
    void setEntry(const Path& table, const std::string& current);
    QMenu* menu() const { return menu_; }

signals:
    /// An entry has been added or has a new id, and should be shown.
    void entryMade(const std::string& id);
    /// The user wants to see a place, which may be on another screen.
    void placeChosen(const frostline::Path& place);

private:
    void offerEntityActions();
    QAction* withButton(QAction* action);
    QAction* offer(const QString& icon, const QString& text, const QKeySequence& keys,
                   void (EntryBar::*run)());
    std::optional<std::string> askForId(const std::string& proposed, const QString& title,
                                        const QString& advice);
    void addNew();
    void addExisting();
    void copyRows();
    void pasteRows();
    void refusePaste(const Problem& problem);
    void duplicate();
    void rename();
    void remove();
    void copy();
    void paste();
    void findUses();
    void showPlaces(PlacesDialog* dialog);

    Document& document_;
    const Field& field_;
    QAbstractItemView* view_;
    QMenu* menu_;
    QList<QAction*> needingEntry_;
    Path table_;
    std::string current_;
};

} // namespace frostline
