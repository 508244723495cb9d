#pragma once

#include "core/lab/surveys/floor_survey.h"

#include <QListWidget>

namespace frostline {

/// Floors that could not be generated, each with its reason. It is hidden while there are none.
class FailureList : public QListWidget {
    Q_OBJECT

public:
    explicit FailureList(int linesHigh);

    void setFailures(std::vector<FloorFailure> failures);

signals:
    void failureChosen(const frostline::FloorFailure& failure);

private:
    std::vector<FloorFailure> failures_;
};

} // namespace frostline
