#pragma once

#include "core/replay/replay.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Asks for a bug report's note, saves the report, and shows where it is. If saving fails, the
/// note stays for another try.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Replay replay, const QPixmap& screenshot,
                 std::map<std::string, std::string> display, QWidget* parent);

signals:
    void saved(const QString& path);

private:
    void save();
    void showPlace(const QString& path);

    Replay replay_;
    ReplayNote note_;
    QPlainTextEdit* text_;
    QLabel* message_;
    QDialogButtonBox* buttons_;
};

} // namespace frostline
