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

    /// The place in the text of the character under a point, or of the cursor for no point.
    std::optional<int> positionAt(std::optional<QPoint> point);

signals:
    /// Up or Down has changed the number at the cursor: by 1, or with Shift by 10.
    void stepped();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool hasFault() const override;
    QList<QTextLayout::FormatRange> formats() const override;
    QString wordAtEndOf(const QString& typed) const override;
    std::vector<Completion> completions(const QString& typed) const override;

private:
    const Document& document_;
    EffectContext context_;
};

} // namespace frostline
