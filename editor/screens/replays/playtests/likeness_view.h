#pragma once

#include "core/lab/replays/second_opinions.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class TaskBar;

/// Which bot and skill play most like the people. It works that out when it comes into view.
class LikenessView : public QWidget {
    Q_OBJECT

public:
    LikenessView();

    void setFiles(const QStringList& files);

protected:
    void showEvent(QShowEvent*) override { start(); }

private:
    void start();
    void showStandIns(const std::vector<StandIn>& standIns);

    TaskBar* task_;
    QLabel* verdict_;
    QTreeWidget* table_;
    QStringList files_;
};

} // namespace frostline
