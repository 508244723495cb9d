#include "editor/screens/dungeon/floor_histogram.h"

#include "editor/forms/controls.h"
#include "editor/jobs/seed_batches.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/dungeon/failure_list.h"
#include "editor/text/core_text.h"
#include "widgets/charts/bins.h"
#include "widgets/charts/heat_map.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QComboBox>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int mostColumns = 30;
constexpr int mostRows = 16;
constexpr std::uint64_t seedsPerBatch = 8;

/// The depth is left out, being the same for all.
QComboBox* metricBox(const QString& name, FloorMetric chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (int index = 0; index < std::ssize(namesOf(chosen)); ++index) {
        if (const auto metric = static_cast<FloorMetric>(index); metric != FloorMetric::Depth) {
            box->addItem(labelText(metric), index);
            box->setItemData(box->count() - 1, translated(meaningOf(metric)), Qt::ToolTipRole);
        }
    }
    box->setCurrentIndex(box->findData(static_cast<int>(chosen)));
    return box;
}

/// A metric, cut into bins.
struct MetricAxis {
    MetricAxis(const QComboBox& box, std::span<const std::pair<Seed, FloorMetrics>> floors,
               int mostBins)
        : metric(static_cast<FloorMetric>(box.currentData().toInt())) {
        const auto valueOf = [this](const auto& floor) { return floor.second[metric]; };
        const auto [least, most] = std::ranges::minmax_element(floors, {}, valueOf);
        bins = Bins::covering(valueOf(*least), valueOf(*most), mostBins);
    }

    int binOf(const FloorMetrics& floor) const { return bins.indexOf(floor[metric]); }

    HeatAxis heatAxis() const {
        HeatAxis axis{.title = labelText(metric), .labelsEdges = bins.width > 1};
        for (int index = 0; index < bins.count; ++index) {
            axis.labels << QString("%L1").arg(bins.lowOf(index));
        }
        return axis;
    }

    QString describe(int index) const {
        const QString low = QString("%L1").arg(bins.lowOf(index));
        return labelText(metric) + ' ' +
               (bins.width == 1 ? low : low + QString("–%L1").arg(bins.highOf(index)));
    }

    FloorMetric metric;
    Bins bins;
};

} // namespace

FloorHistogram::Sample FloorHistogram::Sample::of(const Ruleset& rules, SeedRange seeds,
                                                  int depth) {
    Sample sample;
    for (std::uint64_t index = 0; index < seeds.size(); ++index) {
        Result<FloorMetrics> floor = measureFloor(rules, seeds[index], depth);
        sample.survey.add(seeds[index], depth, floor);
        if (floor) {
            sample.floors.emplace_back(seeds[index], *std::move(floor));
        }
    }
    return sample;
}

void FloorHistogram::Sample::append(Sample later) {
    std::ranges::move(later.floors, std::back_inserter(floors));
    survey.append(later.survey);
}

FloorHistogram::FloorHistogram()
    : across_(metricBox("across", FloorMetric::OpenArea)),
      up_(metricBox("up", FloorMetric::RouteLength)), seedCount_(new QComboBox), map_(new HeatMap),
      caption_(lineLabel("histogramCaption")), task_(new TaskBar(Priority::Live)),
      again_(new QPushButton(tr("Measure again"))), failures_(new FailureList(3)) {
    map_->setAccessibleName(tr("Histogram"));
    map_->setMinimumHeight(110);
    again_->hide();
    offerInMenu(again_, tr("Measure Again"));

    auto* status = new QHBoxLayout;
    status->addStrut(task_->sizeHint().height());
    addParts(status, {{caption_, 1}, {task_, 1}, again_});
    layOutColumn(this, {createChoiceRow(), {map_, 1}, status, failures_}, {noMargins, 4});

    connect(across_, &QComboBox::currentIndexChanged, this, &FloorHistogram::showChart);
    connect(up_, &QComboBox::currentIndexChanged, this, &FloorHistogram::showChart);
    connect(seedCount_, &QComboBox::currentIndexChanged, this, &FloorHistogram::measure);
    connect(again_, &QPushButton::clicked, this, &FloorHistogram::measure);
    connect(task_, &TaskBar::cancelled, this, [this] {
        again_->show();
        showCaption();
    });
    connect(map_, &HeatMap::cursorMoved, this, &FloorHistogram::showCaption);
    connect(map_, &HeatMap::cellChosen, this, &FloorHistogram::openNextSeedOf);
    connect(failures_, &FailureList::failureChosen, this, &FloorHistogram::failureChosen);
}

QLayout* FloorHistogram::createChoiceRow() {
    seedCount_->setObjectName("seedCount");
    for (const int count : {200, 1'000, 10'000}) {
        seedCount_->addItem(QString("%L1").arg(count), count);
    }
    seedCount_->setCurrentIndex(1);
    auto* row = newRow({}, {.spacing = 6});
    for (const auto& [text, box] :
         {std::pair(tr("Across"), across_), {tr("Up"), up_}, {tr("Seeds"), seedCount_}}) {
        QLabel* label = textLabel(text);
        label->setBuddy(box);
        guardInput(box);
        box->setMinimumWidth(70);
        addParts(row, {label, {box, box == seedCount_ ? 0 : 1}});
    }
    return row;
}

void FloorHistogram::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth) {
    seed_ = seed;
    if (rules != rules_ || depth != depth_) {
        rules_ = std::move(rules);
        depth_ = depth;
        measure();
    }
    markSeed();
}

void FloorHistogram::measure() {
    const SeedRange seeds{{1}, {seedCount_->currentData().toULongLong()}};
    task_->start("%p%", [this, rules = rules_, seeds,
                         depth = depth_](const BackgroundTask::Progress& progress) {
        const auto all = std::make_shared<Sample>();
        runSeedBatches(
            seeds, {.seedsPerBatch = seedsPerBatch, .progress = progress.through(seeds.size())},
            [&](SeedRange batch) { return Sample::of(*rules, batch, depth); },
            [&](Sample later) { all->append(std::move(later)); });
        return [this, all] { showSample(std::move(*all)); };
    });
    again_->hide();
    showSample({});
}

void FloorHistogram::showSample(Sample sample) {
    sample_ = std::move(sample);
    failures_->setFailures(sample_.survey.failures);
    showChart();
}

void FloorHistogram::showChart() {
    seedsInBin_.clear();
    HeatChart chart{.low = 1, .legendTitle = tr("Floors")};
    if (!sample_.floors.empty()) {
        const MetricAxis across(*across_, sample_.floors, mostColumns);
        const MetricAxis up(*up_, sample_.floors, mostRows);
        chart.across = across.heatAxis();
        chart.up = up.heatAxis();
        for (const auto& [seed, floor] : sample_.floors) {
            seedsInBin_[{across.binOf(floor), up.binOf(floor)}].push_back(seed);
        }
        for (const auto& [bin, seeds] : seedsInBin_) {
            const auto count = static_cast<double>(seeds.size());
            chart.high = std::max(chart.high, count);
            chart.cells.push_back(
                {.place = {bin.first, bin.second},
                 .value = count,
                 .description = tr("%1 · %2 · floors: %L3")
                                    .arg(across.describe(bin.first), up.describe(bin.second))
                                    .arg(seeds.size())});
        }
    }
    map_->setChart(std::move(chart));
    markSeed();
}

void FloorHistogram::markSeed() {
    const auto found = std::ranges::find_if(seedsInBin_, [this](const auto& bin) {
        return std::ranges::binary_search(bin.second, seed_);
    });
    map_->setMark(found != seedsInBin_.end()
                      ? std::optional(Point{found->first.first, found->first.second})
                      : std::nullopt);
    showCaption();
}

void FloorHistogram::showCaption() {
    const HeatCell* cell = map_->cursorCell();
    if (cell == nullptr) {
        caption_->setText(summary());
        return;
    }
    const std::vector<Seed>& seeds = seedsInBin_.at({cell->place.x, cell->place.y});
    const auto shown = std::ranges::find(seeds, seed_);
    caption_->setText(
        shown == seeds.end()
            ? cell->description
            : tr("%1 · showing no. %L2").arg(cell->description).arg(shown - seeds.begin() + 1));
}

QString FloorHistogram::summary() const {
    const FloorSurvey& survey = sample_.survey;
    if (survey.floors == 0) {
        return task_->isBusy() ? tr("Measuring the floors of depth %1…").arg(depth_)
                               : tr("The measuring was cancelled.");
    }
    if (survey.failed > 0) {
        return tr("%L1 of %L2 floors at depth %3 failed.")
            .arg(survey.failed)
            .arg(survey.floors)
            .arg(depth_);
    }
    return tr("%L1 floors at depth %2. Click a bin for its next seed.")
        .arg(survey.floors)
        .arg(depth_);
}

void FloorHistogram::openNextSeedOf(Point bin) {
    const std::vector<Seed>& seeds = seedsInBin_.at({bin.x, bin.y});
    const auto shown = std::ranges::find(seeds, seed_);
    const bool startsOver = shown == seeds.end() || shown + 1 == seeds.end();
    emit floorChosen(startsOver ? seeds.front() : shown[1], depth_);
}

} // namespace frostline
