#include "editor/forms/weights_by_depth.h"

#include "editor/forms/controls.h"
#include "editor/forms/curve_editor.h"
#include "editor/forms/table_model.h"
#include "editor/text/place_name.h"
#include "widgets/charts/heat_map.h"
#include "widgets/layouts.h"

#include <numeric>

namespace frostline {
namespace {

/// Enough for a label on each of 200 rows.
constexpr int tallestChart = 4000;
/// With more columns than this, a cell has room for a whole number only.
constexpr int mostWideColumns = 4;

} // namespace

WeightsByDepth::WeightsByDepth(const EditorContext& context)
    : context_(context), caption_(textLabel({})), plot_(new ProjectCurvePlot(context)),
      chances_(new HeatMap) {
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QString chancesTitle = tr("Chance at each depth, in %");
    chances_->setAccessibleName(chancesTitle);
    layOutColumn(this, {caption_, plot_, textLabel(chancesTitle), chances_}, {noMargins, 4});
    connect(chances_, &HeatMap::cellChosen, this, &WeightsByDepth::choose);
}

void WeightsByDepth::showEntry(const Path& entry) {
    table_ = entry.parent();
    caption_->setText(tr("Weight of “%1”").arg(entryName(context_.document.project(), entry)));
    plot_->showPath(entry);
    showChances();
}

void WeightsByDepth::showChances() {
    const Document& document = context_.document;
    const Interval depths = depthsInUse(context_, table_);
    const int decimals = depths.high - depths.low < mostWideColumns ? 1 : 0;
    HeatChart chart{.across = {.title = tr("Depth")}, .high = 0};
    for (const std::string& id : document.node(table_).keys()) {
        chart.up.labels.prepend(entryName(document.project(), table_ / id));
    }
    for (int depth = depths.low; depth <= depths.high; ++depth) {
        chart.across.labels << QString::number(depth);
        const std::vector<std::int64_t> weights = weightsOfTable(document, table_, depth);
        const auto total = static_cast<double>(std::reduce(weights.begin(), weights.end()));
        int row = static_cast<int>(weights.size());
        for (const std::int64_t weight : weights) {
            --row;
            if (weight > 0) {
                const double percent = 100 * static_cast<double>(weight) / total;
                chart.high = std::max(chart.high, percent);
                chart.cells.push_back(
                    {{depth - depths.low, row},
                     percent,
                     percent < 1 && decimals == 0 ? "<1" : QString::number(percent, 'f', decimals),
                     tr("%1 at depth %2: %3%")
                         .arg(chart.up.labels[row], QString::number(depth),
                              QString::number(percent, 'f', 1))});
            }
        }
    }
    // The style gives it its font, which the height depends on.
    chances_->ensurePolished();
    chances_->setChart(std::move(chart));
    chances_->setFixedHeight(std::min(chances_->heightForAllLabels(), tallestChart));
}

void WeightsByDepth::choose(Point place) {
    const std::vector<std::string> ids = context_.document.node(table_).keys();
    emit entryChosen(table_ / ids[ids.size() - 1 - place.y]);
    context_.viewpoint.setDepth(depthsInUse(context_, table_).low + place.x);
}

} // namespace frostline
