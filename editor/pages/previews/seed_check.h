#pragma once

#include "core/analysis/floor_survey.h"

#include <QFutureWatcher>
#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace frostline {

/// Generates and checks the floors of many seeds off the GUI thread, and lists those that fail.
class SeedCheck : public QWidget {
    Q_OBJECT

public:
    static constexpr int seedCount = 10'000;

    explicit SeedCheck(QWidget* parent = nullptr);
    ~SeedCheck() override;

    /// Another Ruleset cancels a check under way and withdraws the last result.
    void setRules(std::shared_ptr<const Ruleset> rules);

signals:
    void floorChosen(frostline::Seed seed, int depth);

private:
    void start();
    /// Ends any check and shows the sentence in place of its result.
    void reset(const QString& sentence);
    void showSurvey();
    QString summaryOf(const FloorSurvey& survey) const;
    void choose(int row);

    std::shared_ptr<const Ruleset> rules_;
    /// Null unless a check is under way.
    QFutureWatcher<FloorSurvey>* watcher_ = nullptr;
    std::vector<FloorFailure> failures_;
    QPushButton* button_;
    QProgressBar* progress_;
    QLabel* summary_;
    QListWidget* list_;
};

} // namespace frostline
