#include "editor/document/viewpoint.h"

#include <QSettings>

namespace frostline {

Viewpoint::Viewpoint(const Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] { setDepth(1); });
    connect(&document, &Document::changed, this, [this] { setDepth(depth_); });
}

void Viewpoint::remember() const {
    QSettings().setValue("seed", QString::fromStdString(seed_.toString()));
    QSettings().setValue("depth", depth_);
}

void Viewpoint::restore() {
    set(parseSeed(QSettings().value("seed").toString().toStdString()).value_or(seed_),
        QSettings().value("depth", depth_).toInt());
}

void Viewpoint::setBot(BotKind bot) {
    if (std::exchange(bot_, bot) != bot) {
        emit botChanged();
    }
}

void Viewpoint::set(Seed seed, int depth) {
    depth = std::clamp(depth, 1, lastDepth());
    if (seed != seed_ || depth != depth_) {
        seed_ = seed;
        depth_ = depth;
        emit changed();
    }
}

} // namespace frostline
