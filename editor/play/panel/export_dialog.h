#pragma once

#include "core/content/project.h"
#include "editor/jobs/background_task.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Copies all of a tester's runs of one project into a folder, to be sent on.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Project project, QString saveFolder, QWidget* parent);

private:
    QString destination() const;
    void showDestination();
    void choosePlace();
    void start();
    void showResult(const Result<int>& count, const QString& folder);

    Project project_;
    QString saveFolder_;
    /// The folder in which the new one is made.
    QString place_;
    QLineEdit* tester_;
    QLabel* message_;
    QDialogButtonBox* buttons_;
    QPushButton* export_;
    BackgroundTask task_{Priority::Preview};
};

} // namespace frostline
