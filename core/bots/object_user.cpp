#include "core/bots/object_user.h"

#include "core/bots/dungeon_trials.h"

#include <algorithm>

namespace frostline {
namespace {

/// Of one that never runs out, so that a bot goes on in the end.
constexpr int mostUses = 10;
/// Less is not worth a detour.
constexpr Worth leastWorth = hpWorth / 2;

} // namespace

bool ObjectUser::look(const PlayerView& view) {
    std::vector<Known> now;
    view.forEachObject([&](ObjectId object, Point cell) {
        const auto old = std::ranges::find(known_, cell, &Known::cell);
        wave_ = old == known_.end() ? 0 : wave_;
        Known& known = now.emplace_back(
            old != known_.end() ? *old
                                : Known{object, cell, view.rules().objects[object].design.get()});
        if (cell == view.position() && known.design->trigger == ObjectTrigger::Step) {
            known.uses = mostUses;
        }
    });
    known_ = std::move(now);
    return !known_.empty() &&
           (wave_ != view.wave() || 10 * std::abs(hp_ - view.player().hp) > view.player().maxHp);
}

void ObjectUser::judge(Appraiser& appraiser) {
    wave_ = appraiser.view().wave();
    hp_ = appraiser.view().player().hp;
    for (auto known = known_.begin(); known != known_.end(); ++known) {
        const auto alike = std::ranges::find(known_.begin(), known, known->object, &Known::object);
        known->worth =
            alike != known ? alike->worth : appraiser.worthOf(benefitOf(appraiser, known->object));
    }
}

std::vector<Point> ObjectUser::traps() const {
    std::vector<Point> cells;
    for (const Known& known : known_) {
        if (known.design->trigger == ObjectTrigger::Step && known.worth < leastWorth &&
            !(known.isUnpulledLever() && known.worth >= 0)) {
            cells.push_back(known.cell);
        }
    }
    return cells;
}

Command ObjectUser::use(Known& known) {
    ++known.uses;
    wave_ = 0;
    return UseObject{};
}

std::optional<Command> ObjectUser::next(const PlayerView& view, bool mayDetour) {
    for (Known& known : known_) {
        const bool helps = known.worth >= leastWorth && known.uses < mostUses &&
                           (mayDetour || known.cell == view.position());
        if (!helps && !(known.isUnpulledLever() && known.worth > -leastWorth)) {
            continue;
        }
        if (known.cell == view.position()) {
            return use(known);
        }
        if (const std::optional<Direction> step = stepToward(view, known.cell, traps())) {
            return Move{*step};
        }
    }
    return std::nullopt;
}

std::optional<Command> ObjectUser::pullAnyLever(const PlayerView& view, Explorer& explorer) {
    for (Known& known : known_) {
        if (known.isUnpulledLever() && known.cell == view.position()) {
            return use(known);
        }
        if (const auto step =
                known.isUnpulledLever() ? explorer.pressOn(view, known.cell) : std::nullopt) {
            return Move{*step};
        }
    }
    return std::nullopt;
}

} // namespace frostline
