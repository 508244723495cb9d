#pragma once

#include "core/lab/search/search_names.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// Example conditions for a project, and the reference of the names that they can use.
class ConditionGuide : public QWidget {
    Q_OBJECT

public:
    ConditionGuide();

    void describe(const Ruleset& rules, SearchKind kind);

signals:
    void exampleChosen(const QString& condition);
    void nameChosen(const QString& name);

private:
    void addExample(const QString& meaning, const QString& condition);
    void addFloorExamples(const Ruleset& rules);
    void addRunExamples(const Ruleset& rules);
    void listNames(const std::vector<SearchName>& names);

    QListWidget* examples_;
    QTreeWidget* names_;
};

} // namespace frostline
