#pragma once

#include "widgets/qt_fwd.h"

#include <QBoxLayout>

namespace frostline {

/// Labelled inputs side by side.
class ControlRow : public QHBoxLayout {
public:
    explicit ControlRow(QWidget* parent = nullptr);

    /// `name` is the input's object name. An empty title gives no label.
    void add(const QString& title, QWidget* input, const QString& name, const QString& help);
};

/// A list that is about so many characters wide, however long its entries are.
QComboBox* narrowChoice(int characters);
/// A line that is about so many digits wide.
QLineEdit* narrowLine(int digits);

} // namespace frostline
