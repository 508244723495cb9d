#include "editor/play/animation_speed.h"

#include <QSettings>

namespace frostline {
namespace {

constexpr auto setting = "play/animation";

/// By AnimationSpeed.
QStringList speedKeys() {
    return {"normal", "fast", "off"};
}

} // namespace

QString speedKey(AnimationSpeed speed) {
    return speedKeys()[static_cast<int>(speed)];
}

AnimationSpeed speedAfter(AnimationSpeed speed) {
    return static_cast<AnimationSpeed>((static_cast<int>(speed) + 1) % speedKeys().size());
}

AnimationSpeed rememberedSpeed() {
    const qsizetype index = speedKeys().indexOf(QSettings().value(setting).toString());
    return index < 0 ? AnimationSpeed::Normal : static_cast<AnimationSpeed>(index);
}

void rememberSpeed(AnimationSpeed speed) {
    QSettings().setValue(setting, speedKey(speed));
}

} // namespace frostline
