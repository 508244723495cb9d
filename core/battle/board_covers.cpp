// How ice and hazards come onto the board and are taken off it, other than by a match.

#include "core/base/bits.h"
#include "core/battle/board.h"

#include <algorithm>

namespace frostline {
namespace {

/// There must be one.
Point randomCellOf(CellMask cells, RandomStream& stream) {
    return cellOfIndex(nthBit({&cells, 1}, stream.below(countBits(cells))));
}

} // namespace

template <>
Uncovered Board::rule<Action::Freeze>(const Ruleset&, const Effect&, int amount, EventLog& log) {
    freeze(amount, IceCause::Effect, log);
    return {};
}

template <>
Uncovered Board::rule<Action::Melt>(const Ruleset&, const Effect&, int amount, EventLog& log) {
    return melt(amount, log);
}

template <>
Uncovered Board::rule<Action::Hazard>(const Ruleset& rules, const Effect& effect, int amount,
                                      EventLog& log) {
    landHazards(rules, effect.named<HazardId>(), amount, log);
    return {};
}

template <>
Uncovered Board::rule<Action::Clear>(const Ruleset&, const Effect& effect, int amount,
                                     EventLog& log) {
    Uncovered uncovered;
    for (const CoverSheet::Patch& patch : CoverSheet::Patches(hazards_.patches())) {
        if (patch.hazard == effect.named<HazardId>() && std::ssize(uncovered.hazards) < amount) {
            hazards_.wear(patch, maxLayers, log, uncovered);
        }
    }
    settle(log);
    return uncovered;
}

Uncovered Board::perform(const Ruleset& rules, const Effect& effect, int amount, EventLog& log) {
    Uncovered uncovered;
    ifInDomain<Domain::Board>(effect.action, [&]<Action action> {
        uncovered = rule<action>(rules, effect, amount, log);
    });
    return uncovered;
}

void Board::sufferAttack(const Ruleset& rules, int depth, int wave, EventLog& log) {
    const SpawnChances& chances = rules.spawnChancesAt(depth);
    if (wave >= rules.project.ice.minWave) {
        const bool spawned = iceStream_.happens(chances.ice);
        log.add(event::IceRolled{chances.ice, spawned});
        if (spawned) {
            freeze(1, IceCause::Attack, log);
        }
    }
    for (const auto& [hazard, chance] : chances.hazards) {
        if (wave >= rules.hazards[hazard].design->minWave && hazardStream_.happens(chance)) {
            landHazards(rules, hazard, 1, log);
        }
    }
}

void Board::freeze(int count, IceCause cause, EventLog& log) {
    for (int landed = 0; landed < std::min(count, size_ * size_); ++landed) {
        const int index = iceStream_.below(size_ * size_);
        landIce({index % size_, index / size_}, cause, log);
    }
    settle(log);
}

void Board::freezeCells(std::span<const Point> cells, EventLog& log) {
    for (const Point cell : cells) {
        landIce(cell, IceCause::Effect, log);
    }
    settle(log);
}

void Board::landIce(Point cell, IceCause cause, EventLog& log) {
    const CellMask free = allCells_ & ~ice_.cells();
    if (ice_.covers(cell) && onIcedCell_ == OnIcedCell::PickFree && free != 0) {
        cell = randomCellOf(free, iceStream_);
    }
    if (!ice_.covers(cell) || onIcedCell_ == OnIcedCell::Stack) {
        ice_.addIceLayer(cell);
    }
    log.add(event::IceSpawned{cell, ice_.layersAt(cell), cause});
}

Uncovered Board::melt(int layers, EventLog& log) {
    Uncovered uncovered;
    while (layers > 0 && !ice_.empty()) {
        const CoverSheet::Patch oldest = ice_.patches().front();
        ice_.wear(oldest, layers, log, uncovered);
        layers -= oldest.layers;
    }
    settle(log);
    return uncovered;
}

/// Only on cells that have neither ice nor a hazard.
void Board::landHazards(const Ruleset& rules, HazardId hazard, int count, EventLog& log) {
    const auto bare = [this] { return allCells_ & ~ice_.cells() & ~hazards_.cells(); };
    for (; count > 0 && bare() != 0 && hazards_.cellCount() < mostPatches; --count) {
        const Point cell = randomCellOf(bare(), hazardStream_);
        hazards_.addHazard(cell, hazard, *rules.hazards[hazard].design);
        log.add(event::HazardSpawned{hazard, cell});
    }
    settle(log);
}

void Board::placeHazard(const Ruleset& rules, HazardId hazard, Point cell, EventLog& log) {
    if (!hazards_.covers(cell) && hazards_.cellCount() < mostPatches) {
        hazards_.addHazard(cell, hazard, *rules.hazards[hazard].design);
        log.add(event::HazardSpawned{hazard, cell});
        settle(log);
    }
}

} // namespace frostline
