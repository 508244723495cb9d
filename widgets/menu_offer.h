#pragma once

#include <QString>

class QAbstractButton;

namespace frostline {

/// Gives a button that has no action of its own an entry in the editor's menus, while it is in
/// view.
void offerInMenu(QAbstractButton* button, const QString& text);

/// Empty for a button that was not offered.
QString menuTextOf(const QAbstractButton& button);

} // namespace frostline
