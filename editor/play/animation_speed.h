#pragma once

#include <QString>

namespace frostline {

enum class AnimationSpeed { Normal, Fast, Off };

/// As settings and bug reports spell it.
QString speedKey(AnimationSpeed speed);
/// After the last comes the first.
AnimationSpeed speedAfter(AnimationSpeed speed);

// In the user's settings.
AnimationSpeed rememberedSpeed();
void rememberSpeed(AnimationSpeed speed);

} // namespace frostline
