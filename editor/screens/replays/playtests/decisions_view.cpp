#include "editor/screens/replays/playtests/decisions_view.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/playtests/moment_list.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace frostline {
namespace {

QString secondsText(double seconds) {
    return DecisionsView::tr("%L1 s").arg(seconds, 0, 'f', 1);
}

/// The share of the times that a page or an option was not taken.
QString passedOverText(const Report& report, const Figure& figure) {
    const std::optional<Estimate> taken = report.estimate(figure);
    return taken ? valueText(1 - taken->value, Scale::Share) : "–";
}

} // namespace

DecisionsView::DecisionsView(MomentList& moments)
    : moments_(moments), noTimes_(sentenceLabel("noTimes", TextRole::Muted)),
      times_(plainTable("decisionTimes", {tr("Decision"), tr("How many"), tr("Median"),
                                          tr("9 in 10 within"), tr("Slowest")})),
      passed_(plainTable(
          "passedOver", {tr("Page or option"), tr("Kind"), tr("Times"), tr("People passed"), {}})) {
    noTimes_->setText(tr("These runs have no times. Only what a person plays in the window does."));
    times_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    times_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layOutColumn(this,
                 {textLabel(tr("Time to decide"), TextRole::Heading),
                  noTimes_,
                  times_,
                  textLabel(tr("Passed over"), TextRole::Heading),
                  {passed_, 1}},
                 {QMargins(0, 6, 0, 0)});
    connect(times_, &QTreeWidget::currentItemChanged, this, &DecisionsView::showSlowest);
    connect(passed_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            moments_.showFigure(figures_[passed_->indexOfTopLevelItem(row)],
                                version_->details.people, version_->rules->project, true);
        }
    });
}

void DecisionsView::showVersion(const VersionReport& version, const QString& botName) {
    times_->clear();
    passed_->clear();
    version_ = &version;
    showTimes();
    showPassedOver(botName);
}

void DecisionsView::showTimes() {
    for (const auto& [decision, times] : version_->details.timings) {
        auto* row =
            new QTreeWidgetItem(times_, {labelText(decision), QLocale().toString(times.count),
                                         secondsText(times.percentile(50) / 10.0),
                                         secondsText(times.percentile(90) / 10.0),
                                         secondsText(times.slowest.front().milliseconds / 1000.0)});
        row->setData(0, Qt::UserRole, static_cast<int>(decision));
    }
    times_->setVisible(times_->topLevelItemCount() > 0);
    times_->updateGeometry();
    noTimes_->setVisible(times_->topLevelItemCount() == 0);
}

void DecisionsView::showPassedOver(const QString& botName) {
    const Report& people = version_->details.people;
    figures_ = people.figuresOf(Measure::PageUse);
    std::ranges::copy(people.figuresOf(Measure::PickRate), std::back_inserter(figures_));
    std::ranges::stable_sort(figures_, {},
                             [&](const Figure& figure) { return people.estimate(figure)->value; });
    passed_->headerItem()->setText(passed_->columnCount() - 1, tr("%1 passed").arg(botName));
    for (const Figure& figure : figures_) {
        passed_->addTopLevelItem(new QTreeWidgetItem(
            {subjectName(figure, version_->rules->project).simplified(),
             figure.measure == Measure::PageUse ? tr("In hand") : tr("Offered"),
             QLocale().toString(people.tally(figure).trials), passedOverText(people, figure),
             passedOverText(version_->details.bot, figure)}));
    }
}

void DecisionsView::showSlowest(const QTreeWidgetItem* row) {
    if (row == nullptr) {
        return;
    }
    moments_.begin(row->text(0), tr("The slowest. Click one to see what was being decided."));
    const auto decision = static_cast<DecisionKind>(row->data(0, Qt::UserRole).toInt());
    for (const DecisionTimes::Slow& slow : version_->details.timings.at(decision).slowest) {
        moments_.add(slow.moment, secondsText(slow.milliseconds / 1000.0));
    }
}

} // namespace frostline
