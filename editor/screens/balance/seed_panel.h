#pragma once

#include "core/lab/studies/study.h"
#include "editor/screens/common/seed_groups.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// The seeds behind one figure. A click on one asks for its replay.
class SeedPanel : public QWidget {
    Q_OBJECT

public:
    SeedPanel();

    void clear();
    /// `summary` is of runs of `played`. `version` says which that is, if there are several.
    void showSeeds(const Figure& figure, const Summary& summary, const Variant& played,
                   const QString& version = {});
    /// The seeds on which the figure changed most, each with a replay on either version.
    void showChanges(const Figure& figure, const PairedReport& report, const Variant& before,
                     const Variant& after);
    /// Those of a row that has been played.
    void showRow(const StudyRow& row, const QString& name);

signals:
    void seedChosen(const frostline::Variant& played, frostline::Seed seed);

private:
    void reset(const QString& title, const QString& detail, std::vector<Variant> versions);
    void addGroups(const std::vector<SeedGroup>& groups);
    void addGroup(const SeedGroup& group);
    void choose(const QTreeWidgetItem* item, int column);

    QLabel* title_;
    QLabel* detail_;
    QTreeWidget* list_;
    /// Each has a column of links.
    std::vector<Variant> versions_;
};

} // namespace frostline
