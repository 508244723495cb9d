#pragma once

#include "editor/forms/text_editors.h"

namespace frostline {

/// Effect text, which is checked while it is typed.
class EffectEditor : public LineEditor {
    Q_OBJECT

public:
    EffectEditor(const FormContext& context, const Field& field);

    /// Selects the faulty part of the text.
    QWidget* reveal(const Path& place) override;

protected:
    QString note() const override;
};

} // namespace frostline
