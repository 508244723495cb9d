#pragma once

#include "editor/forms/field_editor.h"

namespace frostline {

/// A whole or decimal number, in a box that shows any value exactly, in range or not.
class NumberEditor : public LeafEditor {
    Q_OBJECT

public:
    NumberEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;

private:
    QLineEdit* line_;
};

} // namespace frostline
