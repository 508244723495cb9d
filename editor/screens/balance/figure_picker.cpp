#include "editor/screens/balance/figure_picker.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/headlines.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/tool_tips.h"

#include <QComboBox>

#include <cmath>

namespace frostline {

FigurePicker::FigurePicker() : measures_(narrowChoice(17)), subjects_(narrowChoice(13)) {
    auto* row = new ControlRow(this);
    row->add(tr("Figure"), measures_, "measure", {});
    row->add({}, subjects_, "subject", {});
    connect(measures_, &QComboBox::currentIndexChanged, this, [this] {
        offerSubjects();
        emit changed();
    });
    connect(subjects_, &QComboBox::currentIndexChanged, this, &FigurePicker::changed);
}

void FigurePicker::offer(const std::shared_ptr<const Ruleset>& rules, bool isFight) {
    if (rules == rules_ && isFight == isFight_) {
        return;
    }
    const Figure chosen = figure();
    rules_ = rules;
    isFight_ = isFight;
    const QSignalBlocker blocker(measures_);
    measures_->clear();
    for (const Measure measure : measuresOf(isFight)) {
        if (!figuresOf(measure, *rules).empty()) {
            measures_->addItem(labelText(measure), static_cast<int>(measure));
        }
    }
    select(chosen);
}

Measure FigurePicker::measure() const {
    return static_cast<Measure>(measures_->currentData().toInt());
}

Figure FigurePicker::figure() const {
    return figures_.empty() ? Figure{measure()} : figures_[subjects_->currentIndex()];
}

std::optional<double> FigurePicker::valueIn(const QString& typed) const {
    const bool isShare = figure().scale() == Scale::Share;
    QString text = typed.normalized(QString::NormalizationForm_KC);
    bool isNumber = false;
    const double number = (isShare ? text.remove('%') : text).toDouble(&isNumber);
    if (!isNumber || text.contains(',') || !std::isfinite(number) || number < 0 ||
        (isShare && number > 100)) {
        return std::nullopt;
    }
    return isShare ? number / 100 : number;
}

void FigurePicker::setFigure(const Figure& figure) {
    select(figure);
    emit changed();
}

void FigurePicker::select(const Figure& figure) {
    const QSignalBlocker blockers[] = {QSignalBlocker(measures_), QSignalBlocker(subjects_)};
    measures_->setCurrentIndex(std::max(measures_->findData(static_cast<int>(figure.measure)), 0));
    offerSubjects();
    if (const auto found = std::ranges::find(figures_, figure); found != figures_.end()) {
        subjects_->setCurrentIndex(static_cast<int>(found - figures_.begin()));
    }
}

void FigurePicker::offerSubjects() {
    const QSignalBlocker blocker(subjects_);
    figures_ = figuresOf(measure(), *rules_);
    QStringList names;
    for (const Figure& figure : figures_) {
        names << subjectName(figure, rules_->project).simplified();
    }
    subjects_->clear();
    subjects_->addItems(names);
    subjects_->setVisible(metricOf(measure()).subject != Subject::None);
    measures_->setToolTip(plainToolTip(translated(infoOf(measure()).help)));
}

} // namespace frostline
