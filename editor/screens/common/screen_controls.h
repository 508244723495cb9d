#pragma once

#include "core/base/named_enum.h"
#include "editor/forms/controls.h"

namespace frostline {

/// An action whose tool tip names its keys. They work while the focus is in a widget that has it.
QAction* keyedAction(QObject* owner, const QString& icon, const QString& text,
                     const QKeySequence& keys);
QAction* separatorAction(QObject* owner);
/// A framed button with the action's icon and its icon text.
QToolButton* captionedButton(QAction* action);

/// A label of plain text that wraps, and never widens its column.
QLabel* sentenceLabel(const QString& objectName, TextRole role = TextRole::Plain);
/// A label of plain text that is cut off where its column ends.
QLabel* lineLabel(const QString& objectName, TextRole role = TextRole::Plain);

/// A box for a filter's text, with a search icon and a button that clears it.
QLineEdit* filterBox(const QString& placeholder);

/// A flat table with striped rows, whose columns fit their text.
QTreeWidget* plainTable(const QString& objectName, const QStringList& columns);

/// Adds a bold row across the table, which cannot be selected.
QTreeWidgetItem* addHeading(QTreeWidget* table, const QString& title);

/// Asks where to save a file, and gives `suffix` to a name that has none. Empty if the user
/// cancels.
QString askForFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& name, const QString& suffix, const QString& folder = {});

/// A list whose rows are an enum's values, in order.
QComboBox* enumChoice(std::span<const EnumName> names, int chosen);
template <class Enum>
QComboBox* enumChoice(Enum chosen) {
    return enumChoice(namesOf(chosen), static_cast<int>(chosen));
}

} // namespace frostline
