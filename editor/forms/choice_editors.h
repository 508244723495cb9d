#pragma once

#include "editor/forms/field_editor.h"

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
    QComboBox* box_;
};

/// Fills the box with all that the choice or reference at the place can be, each with its key as
/// its data, and selects what it is now.
void listChoices(QComboBox& box, const Project& project, const Path& place);

} // namespace frostline
