#pragma once

#include "editor/forms/code_line.h"
#include "editor/forms/effect_help.h"

namespace frostline {

class Document;

/// A box for effect text.
class EffectLine : public CodeLine {
    Q_OBJECT

public:
    EffectLine(const Document& document, EffectContext context, QWidget* parent = nullptr);

    EffectHelp help() const;

protected:
    bool hasFault() const override;
    QList<QTextLayout::FormatRange> formats() const override;
    QString wordAtEndOf(const QString& typed) const override;
    std::vector<Completion> completions(const QString& typed) const override;

private:
    const Document& document_;
    EffectContext context_;
};

} // namespace frostline
