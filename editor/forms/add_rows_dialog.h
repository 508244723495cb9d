#pragma once

#include "core/base/path.h"
#include "core/content/project.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

class QListWidget;

namespace frostline {

/// Lists what a table that is keyed by other entities could still have, to search and tick.
class AddRowsDialog : public QDialog {
    Q_OBJECT

public:
    AddRowsDialog(const Project& project, const Path& table, QWidget* parent);

    /// The ids that are ticked, whatever the filter; with none, the current one's.
    std::vector<std::string> chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyFilter(const QString& words);
    void tickAllShown();

    QListWidget* list_;
};

} // namespace frostline
