#pragma once

#include "core/content/item.h"

#include <QColor>
#include <QPixmap>

class QPainter;

namespace frostline {

struct Ruleset;
struct SeenItem;
struct Object;

QColor toQColor(const Colour& colour);

/// Something to draw: a built-in sprite, a glyph or an embedded PNG, multiplied by a colour.
struct Look {
    QString source;
    QColor tint = Qt::white;
};

/// An entity's own look, or `automatic` (a sprite's name or a glyph) if it has no usable one.
Look lookOf(const DrawnEntity& entity, const QString& automatic);
/// Without a look of its own, an enemy is the sprite that has its id, or else its first letter.
Look enemyLook(const DrawnEntity& enemy, const std::string& id);
/// Without one, a gem gets a shape by its place in the table, so that kinds differ in shape.
Look gemLook(const DrawnEntity& gem, std::size_t index);
/// Without one, an item gets the sprite of its kind.
Look itemLook(const Item& item);
/// As the player sees it: its appearance, until it is identified.
Look itemLook(const Ruleset& rules, const SeenItem& item);
/// Without one, a status is the sprite that has its id, or else its first letter.
Look statusLook(const Status& status, const std::string& id);

Look hazardLook(const DrawnEntity& hazard);
/// Without one, it is a lever, spikes or an altar, by what it does.
Look objectLook(const Object& object);
Look counterLook(const DrawnEntity& counter);
Look heroLook();

/// The look as a square of so many device pixels. Cached.
QPixmap pixmapOf(const Look& look, int pixels);

/// Draws the look, sharp at the painter's scale.
void paintLook(QPainter& painter, const QRectF& square, const Look& look);

} // namespace frostline
