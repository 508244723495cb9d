#include "core/battle/cover_sheet.h"

#include <algorithm>

namespace frostline {
namespace {

bool reaches(CellMask match, const CoverSheet::Patch& patch) {
    const CellMask on = patch.grip.clearedBy == ClearedBy::Beside ? 0 : match;
    const CellMask beside = patch.grip.clearedBy == ClearedBy::On ? 0 : neighbours(match) & ~match;
    return ((on | beside) & maskOf(patch.cell())) != 0;
}

} // namespace

int CoverSheet::layersAt(Point cell) const {
    return covers(cell) ? std::ranges::find(patches_, cell, &Patch::cell)->layers : 0;
}

std::vector<Point> CoverSheet::layerCells() const {
    std::vector<Point> cells;
    for (const Patch& patch : patches_) {
        cells.insert(cells.end(), patch.layers, patch.cell());
    }
    return cells;
}

CellMask CoverSheet::wornBy(CellMask match) const {
    CellMask worn = 0;
    for (const Patch& patch : patches_) {
        worn |= reaches(match, patch) ? maskOf(patch.cell()) : 0;
    }
    return worn;
}

void CoverSheet::refreshMasks() {
    cells_ = unswappable_ = unmatchable_ = held_ = ridden_ = 0;
    for (const Patch& patch : patches_) {
        const CellMask cell = maskOf(patch.cell());
        cells_ |= cell;
        unswappable_ |= patch.grip.blocksSwap ? cell : 0;
        unmatchable_ |= patch.grip.blocksMatch ? cell : 0;
        held_ |= patch.grip.blocksSwap && !patch.grip.movesWithGem ? cell : 0;
        ridden_ |= patch.grip.movesWithGem ? cell : 0;
    }
}

CoverSheet::Patches::iterator CoverSheet::find(Point cell, std::optional<HazardId> hazard) {
    return std::ranges::find_if(patches_, [&](const Patch& patch) {
        return patch.cell() == cell && patch.hazard == hazard;
    });
}

void CoverSheet::setLayers(Point cell, std::optional<HazardId> hazard, int layers) {
    const auto patch = find(cell, hazard);
    if (patch == patches_.end()) {
        patches_.push_back(
            {static_cast<std::uint8_t>(indexOfCell(cell)), static_cast<std::uint8_t>(layers)});
    } else if (layers > 0) {
        patch->layers = static_cast<std::uint8_t>(layers);
    } else {
        patches_.erase(patch);
    }
    refreshMasks();
}

void CoverSheet::addIceLayer(Point cell) {
    setLayers(cell, {}, std::min(layersAt(cell) + 1, maxLayers));
}

void CoverSheet::addHazard(Point cell, HazardId hazard, const Hazard& design) {
    patches_.push_back(
        {static_cast<std::uint8_t>(indexOfCell(cell)), static_cast<std::uint8_t>(design.layers),
         static_cast<std::uint8_t>(design.countdown), static_cast<const Grip&>(design), hazard});
    refreshMasks();
}

void CoverSheet::wear(Patch patch, int layers, EventLog& log, Uncovered& uncovered) {
    const int left = std::max(patch.layers - layers, 0);
    setLayers(patch.cell(), patch.hazard, left);
    if (!patch.hazard) {
        log.add(event::IceMelted{patch.cell(), left});
        ++uncovered.melts;
        return;
    }
    log.add(event::HazardCleared{*patch.hazard, patch.cell(), left});
    if (left == 0) {
        uncovered.hazards.push_back(*patch.hazard);
    }
}

void CoverSheet::wearBy(CellMask match, EventLog& log, Uncovered& uncovered) {
    forEachCell((match | neighbours(match)) & cells_, [&](Point cell) {
        for (const Patch& patch : Patches(patches_)) {
            if (patch.cell() == cell && reaches(match, patch)) {
                wear(patch, 1, log, uncovered);
            }
        }
    });
}

void CoverSheet::tick() {
    for (Patch& patch : patches_) {
        patch.countdown -= patch.countdown > 0 ? 1 : 0;
    }
}

std::vector<HazardId> CoverSheet::countDown(EventLog& log) {
    const Patches before = patches_;
    tick();
    log.addDetail(event::HazardsCountedDown{});
    std::vector<HazardId> expired;
    for (const Patch& patch : before) {
        if (patch.countdown == 1) {
            setLayers(patch.cell(), patch.hazard, 0);
            log.add(event::HazardExpired{*patch.hazard, patch.cell()});
            expired.push_back(*patch.hazard);
        }
    }
    return expired;
}

void CoverSheet::swapRiders(Point first, Point second) {
    if ((ridden_ & (maskOf(first) | maskOf(second))) == 0) {
        return;
    }
    for (Patch& patch : patches_) {
        if (patch.grip.movesWithGem && (patch.cell() == first || patch.cell() == second)) {
            patch.index =
                static_cast<std::uint8_t>(indexOfCell(patch.cell() == first ? second : first));
        }
    }
    refreshMasks();
}

void CoverSheet::followIce(const Event& event) {
    if (const auto* spawned = std::get_if<event::IceSpawned>(&event)) {
        setLayers(spawned->cell, {}, spawned->layers);
    } else if (const auto* melted = std::get_if<event::IceMelted>(&event)) {
        setLayers(melted->cell, {}, melted->layers);
    }
}

void CoverSheet::followHazards(const Event& event,
                               const std::function<const Hazard&(HazardId)>& designOf) {
    if (const auto* spawned = std::get_if<event::HazardSpawned>(&event)) {
        addHazard(spawned->cell, spawned->hazard, designOf(spawned->hazard));
    } else if (const auto* cleared = std::get_if<event::HazardCleared>(&event)) {
        setLayers(cleared->cell, cleared->hazard, cleared->layers);
    } else if (const auto* expired = std::get_if<event::HazardExpired>(&event)) {
        setLayers(expired->cell, expired->hazard, 0);
    } else if (const auto* swapped = std::get_if<event::GemsSwapped>(&event)) {
        swapRiders(swapped->first, swapped->second);
    } else if (const auto* fell = std::get_if<event::GemsFell>(&event)) {
        for (const event::Fall& fall : fell->falls) {
            if (fall.fromY >= 0) {
                swapRiders({fall.to.x, fall.fromY}, fall.to);
            }
        }
    } else if (const auto* detail = std::get_if<event::Detail>(&event);
               detail != nullptr && std::holds_alternative<event::HazardsCountedDown>(*detail)) {
        tick();
    }
}

} // namespace frostline
