#pragma once

#include "editor/screens/replays/listed_run.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// The runs of a source in a table that sorts, filters, and groups the reports that look alike.
class RunList : public QWidget {
    Q_OBJECT

public:
    RunList();

    void setSource(const RunSource& source);

signals:
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent*) override { read(); }

private:
    void setUpTable();
    /// Looks at the folders again.
    void read();
    void offerChoices();
    bool isWanted(const ListedRun& run) const;
    void showRuns();
    void addGroups(const std::vector<const ListedRun*>& runs);
    QString hint() const;
    QString currentPath() const;
    void openCurrent();

    RunSource source_;
    QLineEdit* filter_;
    QComboBox* testers_;
    QComboBox* outcomes_;
    QComboBox* killers_;
    QCheckBox* groups_;
    QPushButton* open_;
    QTreeWidget* table_;
    QLabel* hint_;
    BackgroundTask reading_{Priority::Preview};
    std::vector<ListedRun> runs_;
};

} // namespace frostline
