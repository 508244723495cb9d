#include "core/battle/board.h"

namespace frostline {
namespace {

constexpr int reshufflesPerMelt = 100;
/// Seven deals in ten have a legal swap even on the smallest board with the most kinds of gem.
constexpr int dealBudget = 100;

CellMask squareOf(int size) {
    CellMask cells = 0;
    for (int y = 0; y < size; ++y) {
        cells |= ((CellMask{1} << size) - 1) << indexOfCell({0, y});
    }
    return cells;
}

} // namespace

Board::Board(const Project& project, Seed seed, const GemGrid& gems, IceSheet ice)
    : gems_(gems), ice_(std::move(ice)), gemStream_(seed, Purpose::Gems),
      iceStream_(seed, Purpose::Ice), allCells_(squareOf(project.board.size)),
      size_(project.board.size), kinds_(static_cast<int>(project.gems.size())),
      onIcedCell_(project.ice.onIcedCell) {}

Board::Board(const Project& project, Seed seed) : Board(project, seed, {}, {}) {
    EventLog log = EventLog::silent();
    deal(log);
}

template <>
void Board::rule<Action::Freeze>(int amount, EventLog& log) {
    freeze(amount, IceCause::Effect, log);
}

template <>
void Board::rule<Action::Melt>(int amount, EventLog& log) {
    melt(amount, log);
}

void Board::perform(Action action, int amount, EventLog& log) {
    ifInDomain<Domain::Board>(action, [&]<Action known> { rule<known>(amount, log); });
}

void Board::skipStreamsTo(std::uint32_t gemWords, std::uint32_t iceWords) {
    gemStream_.skipTo(gemWords);
    iceStream_.skipTo(iceWords);
}

bool Board::contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_ && cell.y < size_;
}

std::optional<Refusal> Board::refusalOfSwap(Point first, Point second) const {
    if (!contains(first) || !contains(second) || squaredDistance(first, second) != 1) {
        return Refusal::NotSideBySide;
    }
    if (ice_.covers(first) || ice_.covers(second)) {
        return Refusal::Iced;
    }
    return firstClearing(first, second).cells == 0 ? std::optional(Refusal::NoMatch) : std::nullopt;
}

Clearing Board::firstClearing(Point first, Point second) const {
    GemGrid swapped = gems_;
    swapped.swap(first, second);
    return matchesIn(swapped, 1);
}

Clearing Board::matchesIn(const GemGrid& gems, int cascade) const {
    Clearing clearing{.cells = gems.matches(freeCells()), .cascade = cascade};
    forEachCell(clearing.cells, [&](Point cell) { ++clearing.tiles[gems.at(cell).index()]; });
    return clearing;
}

void Board::swap(Point first, Point second, EventLog& log, const Reward& reward) {
    gems_.swap(first, second);
    log.add(event::GemsSwapped{first, second});
    swapping_ = true;
    cascade(log, reward);
    swapping_ = false;
    settle(log);
}

/// Clears matches until there are none. Outside a swap there is no `reward`.
void Board::cascade(EventLog& log, const Reward& reward) {
    for (int step = 1; gems_.matches(freeCells()) != 0; ++step) {
        if (step > maxCascades) {
            deal(log);
            return;
        }
        const Clearing clearing = matchesIn(gems_, reward ? step : 0);
        clear(clearing, log);
        if (reward) {
            reward(clearing);
        }
    }
}

void Board::clear(const Clearing& clearing, EventLog& log) {
    log.add(event::GemsCleared{clearing.cells, clearing.cascade});
    forEachCell(neighbours(clearing.cells) & ice_.cells(),
                [&](Point cell) { ice_.melt(cell, 1, log); });
    fall(clearing.cells, log);
}

/// Iced gems stay where they are, and the rest of their column falls past them.
void Board::fall(CellMask cleared, EventLog& log) {
    const CellMask staying = freeCells() & ~cleared;
    std::vector<event::Fall> falls;
    for (int x = 0; x < size_; ++x) {
        const CellMask holes = cleared & (leftColumn << x);
        const int lowestHole = holes == 0 ? -1 : cellOfIndex(63 - std::countl_zero(holes)).y;
        int fromY = lowestHole;
        for (Point to{x, lowestHole}; to.y >= 0; --to.y) {
            if (ice_.covers(to)) {
                continue;
            }
            do {
                --fromY;
            } while (fromY >= 0 && (staying & maskOf({x, fromY})) == 0);
            gems_.put(to, fromY >= 0 ? gems_.at({x, fromY}) : GemId(gemStream_.below(kinds_)));
            if (log.listensFor<event::GemsFell>()) {
                falls.push_back({gems_.at(to), fromY, to});
            }
        }
    }
    log.add(event::GemsFell{std::move(falls)});
}

/// Each pass that does not end the loop melts a cell, so the loop ends.
void Board::settle(EventLog& log) {
    while (!swapping_) {
        cascade(log, nullptr);
        if (legalSwaps().any() || reshuffle(log)) {
            return;
        }
        if (ice_.patches().empty()) {
            deal(log);
            return;
        }
        ice_.melt(ice_.patches().front().cell(), maxIceLayers, log);
    }
}

bool Board::reshuffle(EventLog& log) {
    for (int attempt = 0; attempt < reshufflesPerMelt; ++attempt) {
        if (GemGrid shuffled = gems_; tryReshuffle(shuffled)) {
            gems_ = shuffled;
            log.add(event::BoardShuffled{gems_.cells()});
            return true;
        }
    }
    return false;
}

/// Lays the free gems out in a random order, passing over one that would make a line. A plain
/// shuffle would nearly always make some line, and ice would melt for want of luck.
bool Board::tryReshuffle(GemGrid& gems) {
    const CellMask free = freeCells();
    boost::container::static_vector<GemId, 64> bag;
    forEachCell(free, [&](Point cell) { bag.push_back(gems.at(cell)); });
    gemStream_.shuffle(bag);

    auto next = bag.begin();
    forEachCell(free, [&](Point cell) {
        const GemKinds unfit = gems.endingLineAt(cell, free);
        const auto fits =
            std::find_if(next, bag.end(), [&](GemId gem) { return !unfit[gem.index()]; });
        if (fits != bag.end()) {
            std::iter_swap(next, fits);
        }
        gems.put(cell, *next++);
    });
    return gems.matches(free) == 0 && gems.legalSwaps(free).any();
}

/// New gems for the free cells, with no match.
void Board::deal(EventLog& log) {
    const CellMask free = freeCells();
    for (int attempt = 0; attempt == 0 || (attempt < dealBudget && !legalSwaps().any());
         ++attempt) {
        forEachCell(free, [&](Point cell) {
            const GemKinds unfit = gems_.endingLineAt(cell, free);
            boost::container::static_vector<GemId, maxGemKinds> fitting;
            for (int kind = 0; kind < kinds_; ++kind) {
                if (!unfit[kind]) {
                    fitting.emplace_back(kind);
                }
            }
            gems_.put(cell, gemStream_.pick(fitting));
        });
    }
    log.add(event::BoardShuffled{gems_.cells()});
}

void Board::sufferAttack(const IceSettings& ice, int wave, EventLog& log) {
    if (wave < ice.minWave) {
        return;
    }
    const bool spawned = iceStream_.happens(ice.spawnChance);
    log.add(event::IceRolled{ice.spawnChance, spawned});
    if (spawned) {
        freeze(1, IceCause::Attack, log);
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
    if (ice_.covers(cell) && onIcedCell_ == OnIcedCell::PickFree && freeCells() != 0) {
        boost::container::static_vector<Point, 64> free;
        forEachCell(freeCells(), [&](Point each) { free.push_back(each); });
        cell = iceStream_.pick(free);
    }
    if (!ice_.covers(cell) || onIcedCell_ == OnIcedCell::Stack) {
        ice_.addLayer(cell);
    }
    log.add(event::IceSpawned{cell, ice_.layersAt(cell), cause});
}

void Board::melt(int layers, EventLog& log) {
    while (layers > 0 && !ice_.patches().empty()) {
        const IceSheet::Patch oldest = ice_.patches().front();
        ice_.melt(oldest.cell(), layers, log);
        layers -= oldest.layers;
    }
    settle(log);
}

void Board::replaceStreams(RandomStream& chance) {
    gemStream_ = chance.fork();
    iceStream_ = chance.fork();
}

} // namespace frostline
