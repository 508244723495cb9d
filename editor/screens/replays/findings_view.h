#pragma once

#include "core/lab/search/seed_search.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// A search's hits as a table that sorts by any column, and below it the floors that failed.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    void setFindings(const Findings& findings, const std::vector<SearchName>& names);
    void clear() { setFindings({}, {}); }
    /// Stale findings are greyed, and can still be chosen.
    void setStale(bool isStale);

signals:
    void hitChosen(frostline::Seed seed, int depth);
    void failureChosen(frostline::Seed seed, int depth);

private:
    void listHits(const std::vector<SearchHit>& hits, const std::vector<SearchName>& names);

    QTreeWidget* hits_;
    QListWidget* failureList_;
    std::vector<FloorFailure> failures_;
};

} // namespace frostline
