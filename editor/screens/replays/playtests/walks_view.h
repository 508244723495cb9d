#pragma once

#include "core/lab/replays/habits.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class MapView;
class MomentList;

/// Heat maps of where people walked, backtracked and died.
class WalksView : public QWidget {
    Q_OBJECT

public:
    explicit WalksView(MomentList& moments);

    void showWalks(const Walks& walks, const Ruleset& rules);

private:
    void showPlace();
    void showCell(Point cell);

    MomentList& moments_;
    QComboBox* places_;
    QComboBox* kinds_;
    QLabel* legend_;
    MapView* map_;
    /// In the order of the list.
    std::vector<PlaceWalks> walks_;
};

} // namespace frostline
