#pragma once

#include "editor/document/document.h"
#include "editor/window/jump_targets.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Finds an entity or an action as the user types parts of its name.
class JumpDialog : public QDialog {
    Q_OBJECT

public:
    JumpDialog(const Project& project, QMainWindow* window);

    /// Null while nothing matches.
    const JumpTarget* chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void acceptChosen();

    Project project_;
    JumpTargets targets_;
    std::vector<const JumpTarget*> matches_;
    QLineEdit* line_;
    QTreeWidget* view_;
    QLabel* footnote_;
};

/// Opens the dialog over the window, and then runs the chosen action or reveals the entity.
QAction* jumpAction(const Document& document, QMainWindow* window,
                    const std::function<void(const Path&)>& reveal);

} // namespace frostline
