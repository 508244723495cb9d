#pragma once

#include "editor/forms/text_editors.h"

namespace frostline {

class EffectLine;

/// Effect text, which is checked and read back in plain words while it is typed.
class EffectEditor : public LineEditor {
    Q_OBJECT

public:
    EffectEditor(const FormContext& context, const Field& field);

    /// Selects the faulty part of the text.
    QWidget* reveal(const Path& place) override;

protected:
    void refresh() override;
    Problems problems() const override;
    QString note() const override;

private:
    EffectLine& effects() const;
};

} // namespace frostline
