#include "editor/screens/balance/study_tab.h"

#include "editor/exchange/reports/report_csv.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/text/study_text.h"
#include "widgets/menu_offer.h"

#include <QCheckBox>

namespace frostline {

StudyTab::StudyTab(Document& document, const ScenarioStrip& strip, QString invitation)
    : BalanceTab(document, strip, std::move(invitation)), table_(new StudyTable),
      allSeeds_(new QCheckBox(tr("All seeds"))) {
    allSeeds_->setToolTip(tr("Otherwise a row stops once more seeds would not change the answer."));
    offerInMenu(allSeeds_, tr("Play All Seeds for Every Row"));
    connect(table_, &StudyTable::lineChosen, this, [this] { showCurrent(); });
}

BalanceTab::Finish StudyTab::play(const Job& job, Result<Study> study, bool playsAllSeeds,
                                  int passes) {
    if (!study) {
        return study.problem().path.empty()
                   ? [this, why = problemMessage(study.problem())] { refuse(why); }
                   : stoppedBy(study.problem());
    }
    if (playsAllSeeds) {
        study->isSettled = nullptr;
    }
    const auto showing = [&]() -> Finish {
        return [this, copy = std::make_shared<const Study>(*study)] {
            study_ = copy;
            const QString leftOut =
                copy->failedFloors() > 0
                    ? tr("Left out for a failed floor: %L1.").arg(copy->failedFloors())
                    : QString();
            present((showStudy() + ' ' + leftOut).trimmed());
            showCurrent();
        };
    };
    const bool isDone = playStudy(*study, job.scenario.seeds, job.lab(passes),
                                  [&](const Study&) { job.showNowAndThen(showing); });
    return isDone ? showing() : Finish();
}

std::string StudyTab::csv() const {
    return studyCsv(*study_);
}

std::string StudyTab::json() const {
    return studyJson(playedSetting(), *study_);
}

void showGoals(StudyTable& table, const Study& study, const Project& project) {
    std::vector<StudyLine> lines;
    for (const GoalResult& result : goalResultsIn(study)) {
        const StudyRow& row = *result.row;
        lines.push_back({toQt(row.id),
                         {entryName(project, row.paths.front()),
                          row.problem ? QString() : figureName(row.figure, project),
                          estimateText(row), bandText(row), verdictText(result)},
                         row.estimate(),
                         row.band,
                         !result.isMet()});
    }
    table.showLines({StudyTab::tr("Goal"), StudyTab::tr("Figure"), StudyTab::tr("Value"),
                     StudyTab::tr("Band"), StudyTab::tr("Verdict")},
                    lines, 2);
}

} // namespace frostline
