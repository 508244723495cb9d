#pragma once

#include "core/lab/figure.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// A measure and, if it has several figures, the depth, wave, enemy or the like.
class FigurePicker : public QWidget {
    Q_OBJECT

public:
    FigurePicker();

    /// Offers the figures that runs, or single fights, on these rules can have. It keeps the
    /// choice if it can, and gives no signal.
    void offer(const std::shared_ptr<const Ruleset>& rules, bool isFight);
    Figure figure() const;
    /// A value of the figure, which for a share is typed as a percentage.
    std::optional<double> valueIn(const QString& typed) const;
    void setFigure(const Figure& figure);

signals:
    void changed();

private:
    Measure measure() const;
    void offerSubjects();
    void select(const Figure& figure);

    QComboBox* measures_;
    QComboBox* subjects_;
    std::shared_ptr<const Ruleset> rules_;
    bool isFight_ = false;
    /// By row of `subjects_`.
    std::vector<Figure> figures_;
};

} // namespace frostline
