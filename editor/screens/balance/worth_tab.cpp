#include "editor/screens/balance/worth_tab.h"

#include "editor/document/document.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/control_row.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/text/study_text.h"
#include "widgets/charts/heat_map.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>

#include <cmath>

namespace frostline {

namespace {

constexpr int removesRole = Qt::UserRole + 1;

} // namespace

WorthTab::WorthTab(Document& document, const ScenarioStrip& strip)
    : StudyTab(document, strip,
               tr("Press Run to see what is too strong and what is useless. The bot plays the same "
                  "seeds with and without each thing.")),
      topics_(narrowChoice(30)), figure_(new FigurePicker), views_(new QStackedWidget),
      matrix_(new HeatMap) {
    const auto offer = [this](const QString& text, WorthOf of, bool removes = false) {
        topics_->addItem(text, static_cast<int>(of));
        topics_->setItemData(topics_->count() - 1, removes, removesRole);
    };
    offer(tr("One more of each page"), WorthOf::Pages);
    offer(tr("One more of each item"), WorthOf::Items);
    offer(tr("A game without each enemy"), WorthOf::Enemies);
    offer(tr("A game without each page"), WorthOf::Pages, true);
    offer(tr("A game without each item"), WorthOf::Items, true);
    offer(tr("Ignoring each system"), WorthOf::Systems);
    offer(tr("Each enemy against each depth’s arrivals"), WorthOf::Matchups);
    views_->addWidget(table());
    views_->addWidget(matrix_);

    auto* row = new ControlRow(new QWidget);
    row->add(tr("Measure", "what is measured"), topics_, "worthOf",
             tr("What is ranked, and what is done to it."));
    row->addWidget(figure_);
    row->addStretch();
    row->addWidget(allSeeds());
    setParts(row->parentWidget(), views_);

    connect(topics_, &QComboBox::currentIndexChanged, this, &WorthTab::followTopic);
    connect(figure_, &FigurePicker::changed, this, &WorthTab::followInputs);
    connect(matrix_, &HeatMap::cellChosen, this, &WorthTab::chooseMatchup);
    connect(table(), &StudyTable::itemActivated, this, [this] {
        if (const std::vector<Path>& paths = ranking_[table()->currentLine()].row->paths;
            !paths.empty()) {
            emit placeChosen(Path(paths.front()));
        }
    });
}

WorthQuestion WorthTab::question() const {
    return {static_cast<WorthOf>(topics_->currentData().toInt()), figure_->figure(),
            topics_->currentData(removesRole).toBool()};
}

void WorthTab::refresh() {
    figure_->offer(document().rules(), strip().isFight() || question().of == WorthOf::Matchups);
    followInputs();
}

void WorthTab::followTopic() {
    refresh();
    // Nearly every single fight is won.
    if (question().of == WorthOf::Matchups && figure_->figure() == Figure{Measure::WinRate}) {
        figure_->setFigure({Measure::MeanHpLost});
    }
}

bool WorthTab::hasSameInputs() const {
    const WorthQuestion now = question();
    return now.of == played_.of && now.figure == played_.figure && now.removes == played_.removes;
}

BalanceTab::Work WorthTab::createWork() {
    played_ = question();
    return [this, asked = played_, all = allSeeds()->isChecked()](const Job& job) {
        const Result<Start> start = job.start();
        return play(job,
                    start ? worthStudy(*start, job.scenario.bot, asked,
                                       [&] { return job.progress.goesOn(); })
                          : start.problem(),
                    all);
    };
}

QString WorthTab::nameOf(const StudyRow& row) const {
    return row.paths.empty() ? labelText(*enumFromKey<GameSystem>(row.id))
                             : entryName(playedRules()->project, row.paths.front());
}

QString WorthTab::showStudy() {
    const Scenario& played = playedScenario();
    if (study().kind == StudyKind::Worth) {
        showRanking();
        return played.caption(*playedRules(), study().stalledRuns());
    }
    showMatchups();
    const auto unplayed = std::ranges::find_if(
        study().rows, [](const StudyRow& row) { return row.problem.has_value(); });
    return tr("Single fights by the %1 bot, each from a real arrival at the depth.")
               .arg(botName(played.bot)) +
           ' ' + (unplayed != study().rows.end() ? problemLine(*unplayed->problem) : QString());
}

void WorthTab::showRanking() {
    ranking_ = rankingOf(study());
    std::vector<StudyLine> lines;
    for (const Finding& finding : ranking_) {
        const StudyRow& row = *finding.row;
        lines.push_back({toQt(row.id),
                         {nameOf(row), estimateText(row), verdictText(finding),
                          QLocale().toString(qlonglong{row.seeds()})},
                         finding.difference,
                         {},
                         isClear(finding.verdict)});
    }
    table()->showLines({labelText(played_.of), figureName(played_.figure, playedRules()->project),
                        tr("Verdict"), tr("Seeds")},
                       lines);
    views_->setCurrentWidget(table());
}

int WorthTab::enemyCount() const {
    return static_cast<int>(study().rows.size()) / playedRules()->lastDepth();
}

void WorthTab::showMatchups() {
    const Scale scale = played_.figure.scale();
    const int enemies = enemyCount();
    HeatChart chart{.across = {tr("Depth of the arrivals")},
                    .high = 0,
                    .legendTitle = figureName(played_.figure, playedRules()->project)};
    for (int index = 0; const StudyRow& row : study().rows) {
        const Point place{index / enemies, enemies - 1 - index % enemies};
        if (index++ < enemies) {
            chart.up.labels.prepend(nameOf(row).simplified());
        }
        if (place.y == 0) {
            chart.across.labels << QString::number(depthOfMatchup(row));
        }
        if (const std::optional<Estimate> estimate = row.estimate()) {
            chart.cells.push_back(
                {place, estimate->value * (scale == Scale::Share ? 100 : 1),
                 valueText(estimate->value, scale),
                 tr("%1 at depth %2: %3")
                     .arg(nameOf(row), QString::number(place.x + 1), estimateText(row))});
            chart.low = std::min(chart.low, std::floor(chart.cells.back().value));
            chart.high = std::max({chart.high, std::ceil(chart.cells.back().value), 1.0});
        }
    }
    matrix_->setChart(std::move(chart));
    views_->setCurrentWidget(matrix_);
}

void WorthTab::chooseMatchup(Point place) {
    const StudyRow& row = study().rows[(place.x + 1) * enemyCount() - 1 - place.y];
    matrix_->setMark(place);
    seedPanel().showRow(row, tr("%1 at depth %2").arg(nameOf(row), QString::number(place.x + 1)));
}

void WorthTab::showCurrent() {
    if (study().kind == StudyKind::Worth && table()->currentLine() >= 0) {
        const StudyRow& row = *ranking_[table()->currentLine()].row;
        seedPanel().showRow(row, nameOf(row));
    }
}

void WorthTab::showStale(bool isStale) {
    setFaded(views_, isStale);
}

QList<QWidget*> WorthTab::pictured() const {
    return {views_->currentWidget()};
}

Setting WorthTab::playedSetting() const {
    const std::optional<Variant>& usual = study().rows.front().before;
    return Setting::of(*playedRules(), usual ? usual->start.options() : StartOptions(),
                       playedScenario().bot, playedScenario().seeds);
}

} // namespace frostline
