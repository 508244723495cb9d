#pragma once

#include "editor/jobs/playtest_report.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class MomentList;

/// How long people took to decide, and the pages and options that they passed over.
class DecisionsView : public QWidget {
    Q_OBJECT

public:
    explicit DecisionsView(MomentList& moments);

    /// It must last until the next call.
    void showVersion(const VersionReport& version, const QString& botName);

private:
    void showTimes();
    void showPassedOver(const QString& botName);
    void showSlowest(const QTreeWidgetItem* row);

    MomentList& moments_;
    QLabel* noTimes_;
    QTreeWidget* times_;
    QTreeWidget* passed_;
    const VersionReport* version_ = nullptr;
    /// By row of `passed_`.
    std::vector<Figure> figures_;
};

} // namespace frostline
