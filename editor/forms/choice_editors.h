#pragma once

#include "editor/forms/field_editor.h"

class QCheckBox;
class QComboBox;

namespace frostline {

class FlagEditor : public LeafEditor {
    Q_OBJECT

public:
    FlagEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;

private:
    QCheckBox* box_;
};

/// One of an enum's values, or one of the entities that a reference may name.
class ChoiceEditor : public LeafEditor {
    Q_OBJECT

public:
    ChoiceEditor(const FormContext& context, const Field& field);

protected:
    void refresh() override;
    void display(const Leaf& leaf) override;

private:
    void listEntities();

    QComboBox* box_;
};

} // namespace frostline
