#pragma once

#include "editor/exchange/reports/suite_results.h"
#include "editor/screens/replays/listed_run.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Document;
class NoteLabel;
class TaskBar;

/// A source's replays, each tried on the open project. While it is in view it follows the edits.
class SuitePane : public QWidget {
    Q_OBJECT

public:
    explicit SuitePane(const Document& document);

    void setSource(const RunSource& source);

    void followProject();

signals:
    void replayChosen(const QString& path, int position);

protected:
    void showEvent(QShowEvent*) override { followProject(); }

private:
    void start(bool updates);
    void showResults(SuiteResults results);
    void askAndUpdate();
    void saveJunit();

    const Document& document_;
    RunSource source_;
    /// What the results are of, or are being worked out on.
    std::shared_ptr<const Ruleset> tried_;
    std::size_t stamp_ = 0;
    SuiteResults results_;
    QPushButton* update_;
    QPushButton* junit_;
    TaskBar* task_;
    NoteLabel* summary_;
    QTreeWidget* table_;
    /// The whole verdict of the current row.
    NoteLabel* verdict_;
};

} // namespace frostline
