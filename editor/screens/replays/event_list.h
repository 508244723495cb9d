#pragma once

#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class EventModel;
class Playhead;

/// The commands, events and notes of a replay, with a filter. It follows the playhead, and moves
/// it to the row that the user chooses.
class EventList : public QWidget {
    Q_OBJECT

public:
    explicit EventList(Playhead& playhead);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void applyFilter();
    void follow();
    void choose(const QModelIndex& index);
    void fitRowsNear(int row);

    Playhead& playhead_;
    EventModel* model_;
    QLineEdit* filter_;
    QComboBox* kind_;
    QTableView* table_;
    QLabel* count_;
    bool isFollowing_ = false;
};

} // namespace frostline
