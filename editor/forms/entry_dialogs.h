#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Asks for the id of a table entry, and accepts only one that the table can take.
class IdDialog : public QDialog {
    Q_OBJECT

public:
    IdDialog(const Project& project, const Path& proposed, const QString& title,
             const QString& advice, QWidget* parent);

    std::string id() const;
    /// Puts a check box under the id.
    QCheckBox* addOption(const QString& text);
    /// Puts a list under the id.
    QComboBox* addList(const QString& label, const QStringList& entries);

private:
    QLineEdit* line_;
};

/// Lists where an entity is used, and asks whether to delete it all the same.
class DeleteDialog : public QDialog {
    Q_OBJECT

public:
    DeleteDialog(const Project& project, const Path& entity, QWidget* parent);
};

} // namespace frostline
