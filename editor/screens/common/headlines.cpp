#include "editor/screens/common/headlines.h"

#include "editor/forms/controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QToolButton>

namespace frostline {

class Headlines::Tile : public QToolButton {
public:
    explicit Tile(Measure measure)
        : figure_{measure},
          title_(
              textLabel(labelText(measure), isMishap(measure) ? TextRole::Error : TextRole::Muted)),
          value_(textLabel({}, TextRole::Title)), interval_(textLabel({}, TextRole::Muted)),
          beside_(textLabel({})) {
        setObjectName(toQt(keyOf(measure)));
        setAccessibleName(title_->text());
        setProperty("mishap", isMishap(measure));
        setCheckable(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        value_->setObjectName("value");
        beside_->hide();
        layOutColumn(this, {title_, value_, interval_, beside_}, {QMargins(6, 3, 5, 3), 0})
            ->setSizeConstraint(QLayout::SetNoConstraint);
    }

    void showEstimate(const std::optional<Estimate>& estimate) {
        const Scale scale = figure_.scale();
        value_->setText(estimate ? valueText(estimate->value, scale) : "–");
        interval_->setText(estimate ? intervalText(*estimate, scale) : QString());
        setToolTip(plainToolTip(title_->text() + '\n' + estimateText(estimate, scale) + '\n' +
                                translated(infoOf(figure_.measure).help)));
        setEnabled(estimate.has_value());
    }

    void showBeside(const QString& name, const std::optional<Estimate>& estimate) {
        beside_->setText(name + ' ' +
                         (estimate ? valueText(estimate->value, figure_.scale()) : "–"));
        beside_->show();
        updateGeometry();
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

private:
    Figure figure_;
    QLabel* title_;
    QLabel* value_;
    QLabel* interval_;
    QLabel* beside_;
};

Headlines::Headlines() {
    auto* row = layOutRow(this, {}, {noMargins, 4});
    for (const Measure measure : measuresOf(false)) {
        if (metricOf(measure).subject == Subject::None && measure != Measure::PeakDamageDealt &&
            measure != Measure::PeakDamageTaken) {
            Tile* tile = tiles_[measure] = new Tile(measure);
            row->addWidget(tile);
            connect(tile, &Tile::clicked, this, [this, measure] { emit figureChosen({measure}); });
        }
    }
    showReport({}, false);
}

void Headlines::showReport(const Report& report, bool isFight) {
    for (const auto& [measure, tile] : tiles_) {
        tile->showEstimate(report.estimate({measure}));
        tile->setVisible(isMishap(measure) ? report.tally({measure}).amount > 0
                                           : !isFight || infoOf(measure).inFights);
    }
}

void Headlines::showBeside(const QString& name, const Report& report) {
    for (const auto& [measure, tile] : tiles_) {
        tile->showBeside(name, report.estimate({measure}));
    }
}

void Headlines::markFigure(const Figure& figure) {
    for (const auto& [measure, tile] : tiles_) {
        tile->setChecked(measure == figure.measure && tile->isEnabled());
    }
}

bool isMishap(Measure measure) {
    return measure == Measure::StalemateRate || measure == Measure::StallRate ||
           measure == Measure::FloorFailureRate || measure == Measure::CommandLimitRate;
}

std::vector<Measure> measuresOf(bool isFight) {
    std::vector<Measure> measures;
    for (std::size_t index = 0; index < namesOf(Measure{}).size(); ++index) {
        if (const auto measure = static_cast<Measure>(index);
            measure != Measure::Exercised && (!isFight || infoOf(measure).inFights)) {
            measures.push_back(measure);
        }
    }
    return measures;
}

} // namespace frostline
