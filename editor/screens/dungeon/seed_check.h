#pragma once

#include "core/lab/surveys/floor_survey.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class FailureList;
class TaskBar;

/// Generates and checks the floors of many seeds off the GUI thread, and lists those that fail.
class SeedCheck : public QWidget {
    Q_OBJECT

public:
    static constexpr int seedCount = 10'000;

    SeedCheck();

    /// Another Ruleset cancels a check under way and withdraws the last result.
    void setRules(std::shared_ptr<const Ruleset> rules);
    QAction* startAction() const { return start_; }

signals:
    void failureChosen(const frostline::FloorFailure& failure);

private:
    void start();
    /// Ends any check and shows the sentence in place of its result.
    void reset(const QString& sentence);
    QString summaryOf(const FloorSurvey& survey) const;

    std::shared_ptr<const Ruleset> rules_;
    QAction* start_;
    TaskBar* task_;
    QLabel* summary_;
    FailureList* list_;
};

} // namespace frostline
