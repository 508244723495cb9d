#include "editor/screens/replays/playtests/walks_view.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/playtests/moment_list.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/map_view.h"

#include <QComboBox>

#include <cmath>

namespace frostline {
namespace {

/// From a faint blue through red to yellow. The root keeps a few busy cells from hiding the rest.
QColor heatColour(std::int64_t count, std::int64_t most) {
    const auto heat =
        static_cast<float>(std::sqrt(static_cast<double>(count) / static_cast<double>(most)));
    return QColor::fromHsvF(std::fmod(0.6F + 0.55F * heat, 1.0F), 0.9F, 1, 0.45F + 0.4F * heat);
}

QString walkedPlaceName(const WalkedPlace& place, const Ruleset& rules) {
    return place.level.empty()
               ? WalksView::tr("Seed %1, depth %2").arg(place.seed).arg(place.depth)
               : displayName(rules.levels[*rules.levels.find(place.level)]).simplified();
}

} // namespace

WalksView::WalksView(MomentList& moments)
    : moments_(moments), places_(narrowChoice(26)), kinds_(enumChoice(Footprint::Walked)),
      legend_(sentenceLabel("walksLegend", TextRole::Muted)), map_(new MapView) {
    auto* row = new ControlRow;
    row->add(tr("Place"), places_, "walkedPlaces",
             tr("The levels and vaults that were entered, and the floors of seeds that several "
                "runs share."));
    row->add({}, kinds_, "footprints",
             tr("Backtracking is stepping on a cell that the run has stood on before."));
    row->addWidget(legend_, 1);
    map_->setAccessibleName(tr("Heat map"));
    layOutColumn(this, {row, {map_, 1}}, {QMargins(0, 6, 0, 0)});
    connect(places_, &QComboBox::currentIndexChanged, this, &WalksView::showPlace);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &WalksView::showPlace);
    connect(map_, &MapView::cellChosen, this, &WalksView::showCell);
}

void WalksView::showWalks(const Walks& walks, const Ruleset& rules) {
    const QSignalBlocker blocker(places_);
    places_->clear();
    walks_.clear();
    for (const auto& [place, walked] : walks) {
        if (!place.level.empty() || walked.runs > 1) {
            places_->addItem(
                tr("%1 (runs: %2)")
                    .arg(walkedPlaceName(place, rules), QLocale().toString(walked.runs)));
            walks_.push_back(walked);
        }
    }
    places_->setEnabled(!walks_.empty());
    kinds_->setEnabled(!walks_.empty());
    showPlace();
}

void WalksView::showPlace() {
    if (walks_.empty()) {
        legend_->setText(tr("These runs entered no level or vault, and no two share a seed."));
        map_->setPicture({});
        map_->setOverlay({});
        return;
    }
    const PlaceWalks& walked = walks_[places_->currentIndex()];
    const auto& prints = walked.printsOf(static_cast<Footprint>(kinds_->currentIndex()));
    std::int64_t most = 0;
    for (const auto& [cell, print] : prints) {
        most = std::max(most, print.count);
    }
    CellTints tints(walked.terrain);
    for (const auto& [cell, print] : prints) {
        tints.cover(cell, heatColour(print.count, most));
    }
    map_->setPicture({.terrain = walked.terrain});
    map_->setOverlay(tints.image());
    legend_->setText(
        most == 0
            ? tr("Nobody did that here.")
            : tr("From blue through red to yellow, which is %L1 times. Click a cell for its runs.")
                  .arg(most));
}

void WalksView::showCell(Point cell) {
    moments_.begin(tr("Cell %1, %2").arg(cell.x).arg(cell.y),
                   tr("How often, and the first run that did so."));
    for (const Footprint kind : {Footprint::Walked, Footprint::Backtracked, Footprint::Died}) {
        const auto& prints = walks_[places_->currentIndex()].printsOf(kind);
        if (const auto found = prints.find(cell); found != prints.end()) {
            moments_.add(
                found->second.first,
                QString("%1 %2").arg(labelText(kind), QLocale().toString(found->second.count)));
        }
    }
}

} // namespace frostline
