#pragma once

#include "core/content/project.h"
#include "core/effects/effect_context.h"
#include "editor/forms/code_text.h"

namespace frostline {

/// What an editor tells about effect text that stands in one field of a project.
class EffectHelp {
public:
    EffectHelp(Project project, EffectContext context)
        : project_(std::move(project)), context_(context) {}

    /// The first fault, be it of grammar, of context or an id that the project lacks.
    std::optional<Problem> problemIn(const QString& text) const;
    /// The text in plain words; empty if it has a fault.
    QString reading(const QString& text) const;
    /// A colour for each kind of word, and a line under the fault.
    QList<QTextLayout::FormatRange> formats(const QString& text, const QPalette& palette) const;
    /// The words that can work at the end of `typed`, and that start with `lastWordOf` it.
    std::vector<Completion> completions(const QString& typed) const;

private:
    std::vector<Completion> wordsAfter(const QString& before) const;

    Project project_;
    EffectContext context_;
};

/// The word that the text ends in, as the grammar reads it; empty if it ends in anything else.
QString lastWordOf(const QString& text);

} // namespace frostline
