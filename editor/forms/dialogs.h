#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

namespace frostline {

/// Shows a message, never taken for markup, and waits until it is closed.
void tell(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text);

/// Buttons that accept and reject the dialog, as do any added later in those roles.
QDialogButtonBox* closingButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);

} // namespace frostline
