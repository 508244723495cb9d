#pragma once

#include "editor/forms/field_editor.h"

class QLineEdit;
class QToolButton;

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

/// One number, or points by depth, which it reads back in words.
class CurveEditor : public NumberEditor {
    Q_OBJECT

public:
    CurveEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;
    QString note() const override;

private:
    void setVaries(bool varies);

    QToolButton* variesButton_;
    Curve curve_;
};

} // namespace frostline
