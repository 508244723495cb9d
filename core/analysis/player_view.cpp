#include "core/analysis/player_view.h"

#include "core/battle/forecast.h"

namespace frostline {

ImaginedBattle PlayerView::imagineBattle() const {
    ImaginedBattle imagined{state().hero, *state().battle};
    forgetHiddenState(imagined.hero, imagined.battle);
    return imagined;
}

} // namespace frostline
