#pragma once

#include "editor/forms/text_editors.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// Shows an entity's look, and opens a LookPicker.
class LookEditor : public LeafEditor {
    Q_OBJECT

public:
    LookEditor(const FormContext& context, const Field& field);

protected:
    void refresh() override;
    void display(const Leaf& leaf) override;

private:
    void pick();

    QPushButton* button_;
};

/// Red, green and blue as text, and a swatch that opens a colour dialog.
class ColourEditor : public LineEditor {
    Q_OBJECT

public:
    ColourEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;

private:
    void pick();

    QToolButton* swatch_;
};

} // namespace frostline
