#pragma once

#include "core/content/project.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Asks what to do about a version of a project, with a button and its consequence for each choice.
/// No button is the default, so that a stray Enter decides nothing.
class VersionsDialog : public QDialog {
    Q_OBJECT

public:
    VersionsDialog(const QString& title, const QString& message, QWidget* window);

    void listChanges(const Project& before, const Project& after);

    /// `ask` returns the choice whose button was pressed.
    template <class Choice>
    void offer(Choice choice, const QString& button, const QString& consequence) {
        addChoice(static_cast<int>(choice), button, consequence);
    }
    /// The choice that is 0 stands for closing the dialog.
    template <class Choice>
    Choice ask() {
        return static_cast<Choice>(exec());
    }

private:
    void addChoice(int choice, const QString& button, const QString& consequence);

    QBoxLayout* column_;
    QGridLayout* choices_;
};

} // namespace frostline
