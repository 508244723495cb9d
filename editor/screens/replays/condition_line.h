#pragma once

#include "core/lab/search/seed_condition.h"
#include "editor/forms/code_line.h"

namespace frostline {

/// A box for the condition of a search.
class ConditionLine : public CodeLine {
    Q_OBJECT

public:
    /// `rules` gives those whose names the condition can use.
    explicit ConditionLine(std::function<const Ruleset&()> rules) : rules_(std::move(rules)) {}

    void setKind(SearchKind kind);
    /// The text, read for the rules as they now are.
    Result<SeedCondition> condition() const;
    /// Types the name at the cursor, apart from any word before it.
    void insertName(const QString& name);

protected:
    bool hasFault() const override { return !condition(); }
    QList<QTextLayout::FormatRange> formats() const override;
    QString wordAtEndOf(const QString& typed) const override;
    std::vector<Completion> completions(const QString& typed) const override;

private:
    std::vector<Completion> wordsAfter(const QString& before) const;

    std::function<const Ruleset&()> rules_;
    SearchKind kind_ = SearchKind::Floors;
};

} // namespace frostline
