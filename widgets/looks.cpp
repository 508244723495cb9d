#include "widgets/looks.h"

#include "core/combat/events.h"
#include "core/content/look.h"
#include "core/run/appearance.h"

#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace frostline {
namespace {

QString spriteFile(const QString& name) {
    return ":/sprites/" + name + ".svg";
}

void drawUntinted(QPainter& painter, const QRect& square, const QString& source) {
    if (lookKindOf(source.toStdString()) == LookKind::Png) {
        const QByteArray png = QByteArray::fromBase64(source.toLatin1().mid(pngLookPrefix.size()));
        const QImage image = QImage::fromData(png, "PNG");
        QRect fitted({}, image.size().scaled(square.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(square.center());
        // Pixel art stays crisp when it is enlarged.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, image.width() > square.width());
        painter.drawImage(fitted, image);
    } else if (QFile::exists(spriteFile(source))) {
        QSvgRenderer(spriteFile(source)).render(&painter, square);
    } else {
        QFont font = painter.font();
        font.setPixelSize(std::max(1, square.height() * 4 / 5));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(square, Qt::AlignCenter, source);
    }
}

QImage render(const Look& look, int pixels) {
    QImage plain(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    plain.fill(Qt::transparent);
    QPainter painter(&plain);
    painter.setRenderHint(QPainter::Antialiasing);
    drawUntinted(painter, plain.rect(), look.source);
    painter.end();

    for (int y = 0; y < pixels; ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(plain.scanLine(y)), pixels)) {
            pixel =
                qRgba(qRed(pixel) * look.tint.red() / 255, qGreen(pixel) * look.tint.green() / 255,
                      qBlue(pixel) * look.tint.blue() / 255, qAlpha(pixel));
        }
    }
    return plain;
}

QString spriteOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Weapon:
        return "blade";
    case ItemKind::Armour:
        return "mail";
    case ItemKind::Potion:
        return "potion";
    case ItemKind::Scroll:
        return "scroll";
    case ItemKind::Food:
        return "bread";
    case ItemKind::Ammunition:
        return "dart";
    case ItemKind::Page:
        break;
    }
    return "page";
}

Look lookById(const DrawnEntity& entity, const std::string& id) {
    const QString name = QString::fromStdString(id);
    return lookOf(entity, lookKindOf(id) == LookKind::Sprite ? name : name.left(1));
}

} // namespace

QColor toQColor(const Colour& colour) {
    const auto part = [](Decimal value) {
        return std::clamp(static_cast<float>(value.toDouble()), 0.0F, 1.0F);
    };
    return QColor::fromRgbF(part(colour.red), part(colour.green), part(colour.blue));
}

Look lookOf(const DrawnEntity& entity, const QString& automatic) {
    const LookKind kind = lookKindOf(entity.look);
    const bool isUsable = kind != LookKind::Automatic && kind != LookKind::Unknown;
    return {isUsable ? QString::fromStdString(entity.look) : automatic, toQColor(entity.colour)};
}

Look enemyLook(const DrawnEntity& enemy, const std::string& id) {
    return lookById(enemy, id);
}

Look gemLook(const DrawnEntity& gem, std::size_t index) {
    QStringList shapes;
    for (const BuiltInSprite& sprite : builtInSprites()) {
        if (sprite.group == SpriteGroup::Gem) {
            shapes << QString::fromUtf8(sprite.name.data(), std::ssize(sprite.name));
        }
    }
    return lookOf(gem, shapes[static_cast<qsizetype>(index) % shapes.size()]);
}

Look itemLook(const Item& item) {
    return lookOf(item, spriteOf(item.kind));
}

Look itemLook(const Ruleset& rules, const SeenItem& item) {
    if (!item.appearance) {
        return itemLook(*rules.items[item.id].design);
    }
    const Appearance appearance = appearanceOf(rules.items[item.id].kind(), *item.appearance);
    return {QString::fromUtf8(appearance.sprite.data(), std::ssize(appearance.sprite)),
            toQColor(appearance.colour)};
}

Look statusLook(const Status& status, const std::string& id) {
    return lookById(status, id);
}

Look hazardLook(const DrawnEntity& hazard) {
    return lookOf(hazard, "bomb");
}

Look objectLook(const Object& object) {
    return lookOf(object, object.opens != LockLetter::None        ? "lever"
                          : object.trigger == ObjectTrigger::Step ? "spikes"
                                                                  : "altar");
}

Look counterLook(const DrawnEntity& counter) {
    return lookOf(counter, "ring");
}

Look heroLook() {
    return {"hero"};
}

QPixmap pixmapOf(const Look& look, int pixels) {
    const QString key = QString::number(pixels) + look.tint.name() + look.source;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(render(look, std::max(pixels, 1)));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void paintLook(QPainter& painter, const QRectF& square, const Look& look) {
    const double width = painter.deviceTransform().mapRect(square).width();
    const QPixmap pixmap = pixmapOf(look, static_cast<int>(std::ceil(width - 0.01)));
    painter.drawPixmap(square, pixmap, pixmap.rect());
}

} // namespace frostline
