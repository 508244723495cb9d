#pragma once

#include "editor/exchange/tiled/element.h"
#include "editor/exchange/tiled/map.h"

#include <QDir>

#include <map>
#include <memory>

namespace frostline::tiled {

/// Clears a gid's flags for flipping and rotation.
constexpr std::uint32_t withoutFlags(std::uint32_t gid) {
    return gid & 0x0fff'ffff;
}

class Tileset {
public:
    /// Its images are relative to `folder`.
    Tileset(const Element& element, const QDir& folder);

    bool has(int id) const;
    MapTile tile(int id) const;
    QSize tileSize() const { return tileSize_; }
    /// Where a tile object's position is on it, as fractions of its size from its top left.
    QPointF anchor() const { return anchor_; }

    /// How many pixels from their places its tiles are drawn.
    QPointF offset() const { return offset_; }
    const QString& image() const { return image_; }
    const QString& name() const { return name_; }
    void rename(const QString& name) { name_ = name; }

private:
    void growToImage();

    QString name_;
    QString image_;
    QSize tileSize_;
    QPointF anchor_;
    QPointF offset_;
    int count_;
    int columns_;
    int margin_;
    int spacing_;
    /// The tiles that have a class or an image of their own.
    std::map<int, MapTile> described_;
};

/// The tilesets of a map or a template, by their first gids.
using GidTable = std::map<std::uint32_t, const Tileset*>;

struct ObjectTemplate {
    Element object;
    GidTable tilesets;
};

/// Holds the tilesets and templates of one map, and reads each of their files once.
class Library {
public:
    /// Reads the tilesets that a map or a template in `folder` lists.
    GidTable tilesetsOf(const Element& owner, const QDir& folder);
    const ObjectTemplate& templateOf(const Element& object, const QDir& folder);

private:
    const Tileset* add(const Element& element, const QDir& folder);
    const Tileset* external(const Element& reference, const QDir& folder);

    std::vector<std::unique_ptr<Tileset>> tilesets_;
    std::map<QString, const Tileset*> tilesetFiles_;
    std::map<QString, ObjectTemplate> templateFiles_;
};

} // namespace frostline::tiled
