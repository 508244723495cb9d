#include "editor/exchange/tiled/tilesets.h"

#include "editor/text/problem_text.h"

#include <QImageReader>

namespace frostline::tiled {
namespace {

constexpr int mostTilesets = 1000;
constexpr int largestId = static_cast<int>(withoutFlags(~0U));
constexpr int mostPixels = 1 << 16;

constexpr ProblemKind badTileset{"bad_tileset",
                                 FROSTLINE_TR("The tileset “%1” cannot be used. %2")};
constexpr ProblemKind badTemplate{"bad_template",
                                  FROSTLINE_TR("The template “%1” cannot be used. %2")};
constexpr ProblemKind noObject{"bad_template", FROSTLINE_TR("It holds no object.")};
constexpr ProblemKind tooManyTilesets{
    "too_many_entries", FROSTLINE_TR("There are more tilesets than the limit of %1.")};

QString imageOf(const Element& owner, const QDir& folder) {
    const Element* image = owner.child("image");
    return image ? QDir::cleanPath(folder.absoluteFilePath(image->attributes.value("source")))
                 : QString();
}

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto between = [&](const char* first, const char* last) {
        return alignment.contains(first) ? 0 : alignment.contains(last) ? 1 : 0.5;
    };
    return {between("left", "right"), between("top", "bottom")};
}

/// One name for a file, however it is reached.
QString identityOf(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

} // namespace

Tileset::Tileset(const Element& element, const QDir& folder)
    : name_(element.attributes.value("name")), image_(imageOf(element, folder)),
      tileSize_(element.integer("tilewidth", 0, mostPixels, 0),
                element.integer("tileheight", 0, mostPixels, 0)),
      anchor_(anchorOf(element.attributes.value("objectalignment"))),
      count_(element.integer("tilecount", 0, largestId, 0)),
      columns_(element.integer("columns", 0, largestId, 0)),
      margin_(element.integer("margin", 0, mostPixels, 0)),
      spacing_(element.integer("spacing", 0, mostPixels, 0)) {
    for (const Element& tile : element.children) {
        if (tile.name == "tile") {
            const auto pixels = [&](const char* key) {
                return tile.integer(key, 0, mostPixels, 0);
            };
            described_[tile.integer("id", 0, largestId)] = {
                .className = tile.className(),
                .image = imageOf(tile, folder),
                .area = {pixels("x"), pixels("y"), pixels("width"), pixels("height")}};
        }
    }
    if (const Element* offset = element.child("tileoffset")) {
        offset_ = {offset->number("x", 0), offset->number("y", 0)};
    }
    growToImage();
}

/// Tiled counts the tiles in the picture, which may have grown since the tileset was saved.
void Tileset::growToImage() {
    const QSize size = QFileInfo(image_).isFile() ? QImageReader(image_).size() : QSize();
    if (size.isEmpty() || tileSize_.isEmpty() || count_ == 0) {
        return;
    }
    const auto fitting = [&](int pixels, int side) {
        return (std::min(pixels, mostPixels) - margin_ + spacing_) / (side + spacing_);
    };
    const int columns = fitting(size.width(), tileSize_.width());
    const qint64 count = qint64{columns} * fitting(size.height(), tileSize_.height());
    if (columns > 0 && count > count_) {
        columns_ = columns;
        count_ = static_cast<int>(std::min<qint64>(count, largestId));
    }
}

bool Tileset::has(int id) const {
    // Old files give no count, and a collection of images may have gaps.
    return count_ == 0 || id < count_ || described_.contains(id);
}

MapTile Tileset::tile(int id) const {
    MapTile tile = described_.contains(id) ? described_.at(id) : MapTile();
    tile.tileset = name_;
    tile.id = id;
    if (tile.image.isEmpty() && columns_ > 0) {
        const auto start = [&](qint64 place, int size) {
            return static_cast<int>(
                std::min<qint64>(margin_ + place * (size + spacing_), largestCoordinate));
        };
        tile.image = image_;
        tile.area = {QPoint(start(id % columns_, tileSize_.width()),
                            start(id / columns_, tileSize_.height())),
                     tileSize_};
    }
    return tile;
}

GidTable Library::tilesetsOf(const Element& owner, const QDir& folder) {
    GidTable table;
    for (const Element& tileset : owner.children) {
        if (tileset.name == "tileset") {
            const int firstGid = tileset.integer("firstgid", 1, largestId);
            table[firstGid] = tileset.attributes.contains("source") ? external(tileset, folder)
                                                                    : add(tileset, folder);
        }
    }
    return table;
}

const ObjectTemplate& Library::templateOf(const Element& object, const QDir& folder) {
    const QString source = object.attributes.value("template");
    const QString path = folder.absoluteFilePath(source);
    if (const auto known = templateFiles_.find(identityOf(path)); known != templateFiles_.end()) {
        return known->second;
    }
    try {
        const Element file = readElementFile(path, "template");
        const Element* defaults = file.child("object");
        if (defaults == nullptr) {
            file.refuse(noObject);
        }
        ObjectTemplate read{*defaults, tilesetsOf(file, QFileInfo(path).dir())};
        return templateFiles_[identityOf(path)] = std::move(read);
    } catch (const Fault& fault) {
        object.refuse(badTemplate, {source, problemLine(fault.problem)});
    }
}

const Tileset* Library::add(const Element& element, const QDir& folder) {
    if (tilesets_.size() == mostTilesets) {
        element.refuse(tooManyTilesets, {QString::number(mostTilesets)});
    }
    auto added = std::make_unique<Tileset>(element, folder);
    // A mapping goes by name, so tilesets that differ must differ in name.
    if (std::ranges::any_of(tilesets_, [&](const auto& other) {
            return other->name() == added->name() &&
                   (other->image() != added->image() || added->image().isEmpty());
        })) {
        added->rename(added->name() + '#' + QString::number(tilesets_.size() + 1));
    }
    return tilesets_.emplace_back(std::move(added)).get();
}

const Tileset* Library::external(const Element& reference, const QDir& folder) {
    const QString source = reference.attributes.value("source");
    // Tiled has this one inside itself.
    if (source == ":/automap-tiles.tsx" || source == "qrc:/automap-tiles.tsx") {
        return add({.attributes = {{"name", "AutoMap Rules"}}}, folder);
    }
    const QString path = folder.absoluteFilePath(source);
    if (const auto known = tilesetFiles_.find(identityOf(path)); known != tilesetFiles_.end()) {
        return known->second;
    }
    try {
        const Tileset* read = add(readElementFile(path, "tileset"), QFileInfo(path).dir());
        return tilesetFiles_[identityOf(path)] = read;
    } catch (const Fault& fault) {
        reference.refuse(badTileset, {source, problemLine(fault.problem)});
    }
}

} // namespace frostline::tiled
