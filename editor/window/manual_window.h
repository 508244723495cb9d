#pragma once

#include <QDialog>

class QTextBrowser;

namespace frostline {

/// The manual, which is built into the program, in a window beside the editor's.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the editor's one manual window at a file such as `docs/tutorial.md`.
    static void showPage(QWidget* editor, const QString& file);

private:
    explicit ManualWindow(QWidget* editor);

    QTextBrowser* browser_;
};

} // namespace frostline
