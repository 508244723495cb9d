#pragma once

#include "core/lab/surveys/floor_survey.h"
#include "core/run/floor_metrics.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class FailureList;
class HeatMap;
class TaskBar;

/// How the floors of many seeds at one depth spread over any two metrics. They are measured off the
/// GUI thread, and again after every edit.
class FloorHistogram : public QWidget {
    Q_OBJECT

public:
    FloorHistogram();

    /// The depth must have no `floorErrors`. The seed's bin is marked, if it was measured.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth);

signals:
    void floorChosen(frostline::Seed seed, int depth);
    void failureChosen(const frostline::FloorFailure& failure);

private:
    struct Sample {
        std::vector<std::pair<Seed, FloorMetrics>> floors;
        FloorSurvey survey;

        static Sample of(const Ruleset& rules, SeedRange seeds, int depth);
        void append(Sample later);
    };

    QLayout* createChoiceRow();
    void measure();
    void showSample(Sample sample);
    void showChart();
    void markSeed();
    void showCaption();
    QString summary() const;
    void openNextSeedOf(Point bin);

    std::shared_ptr<const Ruleset> rules_;
    Seed seed_;
    int depth_ = 0;
    Sample sample_;
    /// By column and row, in rising order.
    std::map<std::pair<int, int>, std::vector<Seed>> seedsInBin_;
    QComboBox* across_;
    QComboBox* up_;
    QComboBox* seedCount_;
    HeatMap* map_;
    /// One line: its text changes under the pointer, and must not move the chart.
    QLabel* caption_;
    TaskBar* task_;
    QPushButton* again_;
    FailureList* failures_;
};

} // namespace frostline
