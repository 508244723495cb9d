#pragma once

#include "editor/play/panel/turning_tabs.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

struct Profile;
struct Project;

/// A profile's best scores, history and unlocks, on a tab each, above its totals. It never takes
/// the focus.
class CareerTabs : public QWidget {
    Q_OBJECT

public:
    CareerTabs();

    void showProfile(const Project& project, const Profile& profile);
    void turn(int step) { tabs_->turn(step); }
    void scrollPages(int pages);

private:
    QTreeWidget* addList(const QString& name, const QString& title, const QStringList& columns,
                         int wideColumn, const QString& whenEmpty);
    void showUnlocks(const Project& project, const Profile& profile);

    TurningTabs* tabs_;
    QStackedWidget* lists_;
    QLabel* totals_;
    QTreeWidget* best_ = nullptr;
    QTreeWidget* history_ = nullptr;
    QTreeWidget* unlocks_ = nullptr;
};

} // namespace frostline
