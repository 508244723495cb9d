#pragma once

#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// The manual, which is built into the program, in a window beside the editor's.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the editor's one manual window at a file such as `docs/tutorial.md`. Without one, an
    /// open window keeps its page, and a closed one shows the contents.
    static void showPage(QWidget* editor, const QString& file = {});

private:
    explicit ManualWindow(QWidget* editor);

    void findNext();

    QTextBrowser* browser_;
    QLineEdit* words_;
};

} // namespace frostline
