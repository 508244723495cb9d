#include "editor/screens/common/live/readouts.h"

#include "core/content/differences.h"
#include "editor/document/viewpoint.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/seed_groups.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/charts/plot_view.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace frostline {
namespace {

constexpr int seedsOffered = 5;
/// A wave that fewer runs than one in so many reach would be mostly noise.
constexpr int rarestWave = 20;

QString seedText(const ListedSeed& listed) {
    const QString seed = toQt(listed.seed.toString());
    return listed.value.isEmpty() ? Readout::tr("Seed %1").arg(seed)
                                  : Readout::tr("Seed %1: %2").arg(seed, listed.value);
}

QAction* newHeading(const QString& text, QMenu* menu) {
    QLabel* label = textLabel(text, TextRole::Muted);
    label->setMargin(4);
    auto* heading = new QWidgetAction(menu);
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    return heading;
}

PlotSeries seriesOf(const QString& name, const Report& report, Measure measure,
                    const LiveResult& result) {
    const Project& project = result.request.edited->project;
    const std::map<Figure, Verdict> verdicts = result.report.verdicts();
    PlotSeries series{.name = name, .isReference = &report == &result.report.before};
    for (const Figure& figure : report.figuresOf(measure)) {
        const std::optional<Estimate> estimate = report.estimate(figure);
        if (estimate && report.tally(figure).seeds * rarestWave >= report.runs) {
            QStringList lines = {Readout::tr("%1, wave %2: %3")
                                     .arg(name, QString::number(figure.number),
                                          estimateText(estimate, figure.scale()))};
            if (result.saved) {
                lines << verdictSentence(result.report, figure, verdicts.at(figure), project);
            }
            series.points.push_back({static_cast<double>(figure.number), estimate->value,
                                     estimate->low, estimate->high, lines.join('\n')});
        }
    }
    return series;
}

} // namespace

QComboBox* liveBotChoice(Viewpoint& viewpoint) {
    QComboBox* choice = enumChoice(viewpoint.bot());
    choice->setAccessibleName(Readout::tr("Bot"));
    choice->setToolTip(Readout::tr("The bot that plays for the live figures."));
    guardInput(choice);
    QObject::connect(choice, &QComboBox::currentIndexChanged, &viewpoint,
                     [&viewpoint](int index) { viewpoint.setBot(static_cast<BotKind>(index)); });
    QObject::connect(&viewpoint, &Viewpoint::botChanged, choice, [&viewpoint, choice] {
        choice->setCurrentIndex(static_cast<int>(viewpoint.bot()));
    });
    return choice;
}

QString mishapsOf(const PairedReport& report) {
    const std::int64_t failures = report.after.failedFloors();
    const QString leftOut =
        failures > 0 ? Readout::tr("Left out for a failed floor: %L1.").arg(failures) : QString();
    return (leftOut + ' ' + stallSentence(report.after.stalledRuns())).trimmed();
}

Readout::Readout(Measure measure) : measure_(measure) {
    setObjectName(toQt(keyOf(measure)));
}

void Readout::setResult(std::shared_ptr<const LiveResult> result, bool isCurrent) {
    result_ = std::move(result);
    setEnabled(result_ && isCurrent);
    refresh();
}

void Readout::offerSeeds(const Figure& figure, Version version, QPoint onScreen) {
    const bool isSaved = version == Version::Saved;
    const Report& report = isSaved ? result_->report.before : result_->report.after;
    const auto summary = report.figures.find(figure);
    if (summary == report.figures.end()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (SeedGroup& group : seedsBehind(figure, summary->second)) {
        menu->addSeparator();
        menu->addAction(
            newHeading(isSaved ? tr("%1, as saved").arg(group.title) : group.title, menu));
        group.seeds.resize(std::min<std::size_t>(group.seeds.size(), seedsOffered));
        for (const ListedSeed& listed : group.seeds) {
            menu->addAction(
                appIcon("replays"), seedText(listed), this,
                [this, seed = listed.seed, start = *(isSaved ? result_->saved : result_->edited),
                 bot = result_->request.bot] { emit botRunRequested(start, seed, bot); });
        }
    }
    menu->popup(onScreen);
}

FigureReadout::FigureReadout(Measure measure, const QString& title, Qt::Orientation orientation)
    : Readout(measure), title_(new QToolButton),
      estimate_(lineLabel("estimate", TextRole::Heading)),
      saved_(lineLabel("saved", TextRole::Muted)),
      difference_(lineLabel("difference", TextRole::Muted)) {
    title_->setText(title);
    offerInMenu(title_, tr("Seeds behind “%1”…").arg(title));
    title_->setIcon(appIcon("replays"));
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setToolTip(plainToolTip(translated(infoOf(measure).help) + '\n' +
                                    tr("Click for the seeds behind it, and their replays.")));
    estimate_->setToolTip(tr("With its 95% interval."));
    connect(title_, &QToolButton::clicked, this, [this, measure] {
        offerSeeds({measure}, Version::Edited, title_->mapToGlobal(title_->rect().bottomLeft()));
    });

    if (orientation == Qt::Horizontal) {
        layOutRow(this, {title_, {estimate_, 5}, {saved_, 5}, {difference_, 6}}, {noMargins, 8});
    } else {
        layOutColumn(
            this,
            {newRow({title_, {estimate_, 1}}, {.spacing = 8}), saved_, difference_, Stretch()},
            {noMargins, 2});
    }
}

/// On one short line the saved version's figure gives way, and then the difference.
void FigureReadout::resizeEvent(QResizeEvent*) {
    const auto* row = qobject_cast<QHBoxLayout*>(layout());
    saved_->setVisible(row == nullptr || width() >= 760);
    difference_->setVisible(row == nullptr || width() >= 500);
}

void FigureReadout::refresh() {
    const Figure figure{measure()};
    estimate_->setText(estimateText(
        result() ? result()->report.after.estimate(figure) : std::nullopt, figure.scale()));
    for (QLabel* label : {saved_, difference_}) {
        label->clear();
        label->setToolTip({});
    }
    if (result() && result()->saved) {
        showComparison();
    } else if (result()) {
        const LiveRequest& request = result()->request;
        const bool isNew = !request.enemy.empty() && !request.saved->findSpawn(request.enemy);
        saved_->setText(isNew ? tr("New: there is no saved version.")
                              : tr("The saved version cannot play this."));
        saved_->setToolTip(plainToolTip(problemLine(result()->saved.problem())));
    }
}

void FigureReadout::showComparison() {
    const Figure figure{measure()};
    const PairedReport& report = result()->report;
    const Verdict verdict = report.verdict(figure);
    saved_->setText(
        tr("Saved: %1").arg(estimateText(report.before.estimate(figure), figure.scale())));
    if (verdict == Verdict::Identical) {
        difference_->setText(tr("No change on any seed"));
    } else if (verdict != Verdict::Unknown) {
        difference_->setText(tr("%1: %2").arg(
            differenceText(report.difference(figure), figure.scale()), labelText(verdict)));
    }
    difference_->setToolTip(
        plainToolTip(verdictSentence(report, figure, verdict, result()->request.edited->project)));
    setTextRole(difference_, isClear(verdict) ? TextRole::Warning : TextRole::Muted);
}

WaveReadout::WaveReadout(Measure measure, QString title)
    : Readout(measure), title_(std::move(title)), view_(new PlotView) {
    view_->setAccessibleName(title_);
    view_->setAccessibleDescription(translated(infoOf(measure).help));
    connect(view_, &PlotView::pointChosen, this, [this, measure](int series, int point) {
        const PlotSeries& chosen = view_->plot().series[series];
        offerSeeds({measure, qRound(chosen.points[point].position)},
                   chosen.isReference ? Version::Saved : Version::Edited,
                   view_->mapToGlobal(view_->spotOf({series, point}).toPoint()));
    });
    layOutColumn(this, {view_}, {noMargins});
}

void WaveReadout::refresh() {
    Plot plot{.title = title_};
    if (const LiveResult* shown = result()) {
        if (shown->saved &&
            !playAlike(Node(shown->request.saved->project), Node(shown->request.edited->project))) {
            plot.series.push_back(seriesOf(tr("Saved"), shown->report.before, measure(), *shown));
        }
        plot.series.push_back(seriesOf(tr("Now"), shown->report.after, measure(), *shown));
    }
    view_->setPlot(std::move(plot));
    view_->setStale(!isEnabled());
}

} // namespace frostline
