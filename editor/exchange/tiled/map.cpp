#include "editor/exchange/tiled/map.h"

#include "core/base/rect.h"
#include "core/content/level.h"
#include "editor/exchange/tiled/element_parsers.h"
#include "editor/exchange/tiled/layer_data.h"
#include "editor/exchange/tiled/name_list.h"
#include "editor/exchange/tiled/tile_classes.h"
#include "editor/exchange/tiled/tilesets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPolygonF>
#include <QTransform>

#include <cmath>
#include <set>

namespace frostline::tiled {
namespace {

/// As many as 32 layers of the largest level hold.
constexpr qint64 mostCells = qint64{32} * largestLevelSide * largestLevelSide;
constexpr std::size_t mostDistinctTiles = 65'536;
constexpr std::size_t mostPoints = 1'000'000;

constexpr ProblemKind notAMap{"bad_map",
                              FROSTLINE_TR("This is not a Tiled map: it has no “orientation”.")};
constexpr ProblemKind notOrthogonal{
    "not_orthogonal", FROSTLINE_TR("The map is %1, and only orthogonal maps can be imported.")};
constexpr ProblemKind tooLarge{
    "level_too_large",
    FROSTLINE_TR("The map is %1 × %2 cells, and a level can be at most %3 × %3.")};
constexpr ProblemKind tooFarApart{
    "level_too_large",
    FROSTLINE_TR("With these tiles the map spans %1 × %2 cells, and a level can be at most "
                 "%3 × %3. Is there a stray tile far from the rest?")};
constexpr ProblemKind tooManyCells{
    "level_too_large", FROSTLINE_TR("The layers hold more cells in all than the limit of %1.")};
constexpr ProblemKind tooManyPoints{
    "too_many_entries", FROSTLINE_TR("The objects have more points in all than the limit of %1.")};
constexpr ProblemKind tooManyTiles{
    "too_many_entries", FROSTLINE_TR("The map uses more different tiles than the limit of %1.")};
constexpr ProblemKind noTiles{"empty_level",
                              FROSTLINE_TR("The map is infinite and shows no tiles.")};
constexpr ProblemKind noData{"bad_layer_data", FROSTLINE_TR("The layer has no data.")};
constexpr ProblemKind strayGid{"unknown_gid",
                               FROSTLINE_TR("No tileset of the map has the tile numbered %1.")};

constexpr ProblemKind hiddenParts{
    "hidden_left_out", FROSTLINE_TR("What is hidden in Tiled is left out: %1."), Severity::Warning};
constexpr ProblemKind otherLayers{
    "layers_left_out", FROSTLINE_TR("Layers that hold neither tiles nor objects are left out: %1."),
    Severity::Warning};
constexpr ProblemKind otherProperties{
    "properties_left_out",
    FROSTLINE_TR("The custom properties of layers and objects are left out: %1."),
    Severity::Warning};
constexpr ProblemKind shifted{"map_shifted",
                              FROSTLINE_TR("The map is infinite. Its cell %1 is the level's 0,0."),
                              Severity::Warning};

bool isSet(const QString& flag) {
    return flag == "1" || flag == "true";
}

bool isShown(const Element& element) {
    return isSet(element.attributes.value("visible", "1")) && element.number("opacity", 1) > 0;
}

QString labelOf(const Element& element) {
    const QString name = element.attributes.value("name");
    return name.isEmpty() ? element.name + ' ' + element.attributes.value("id") : name;
}

/// A list, which Tiled has since 1.12, as JSON.
QString valueOf(const Element& property) {
    if (property.attributes.value("type") != "list") {
        return property.attributes.value("value", property.text);
    }
    QJsonArray items;
    for (const Element& item : property.children) {
        items << valueOf(item);
    }
    return QString::fromUtf8(QJsonDocument(items).toJson(QJsonDocument::Compact));
}

/// The middle of its widest stretch at half its height, which is inside it whatever its shape.
QPointF middleOf(const QPolygonF& polygon) {
    const QPointF centre = polygon.boundingRect().center();
    std::vector<double> crossings;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QLineF side(polygon[index], polygon[(index + 1) % polygon.size()]);
        if ((side.y1() <= centre.y()) != (side.y2() <= centre.y())) {
            crossings.push_back(side.pointAt((centre.y() - side.y1()) / side.dy()).x());
        }
    }
    std::ranges::sort(crossings);
    QLineF widest(centre, centre);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        const QLineF stretch(crossings[index], centre.y(), crossings[index + 1], centre.y());
        widest = stretch.dx() > widest.dx() ? stretch : widest;
    }
    return widest.center();
}

bool isOfPlacements(const MapProperty& property) {
    return std::ranges::count(placementProperties, property.name.trimmed().toLower()) > 0;
}

std::vector<MapProperty> propertiesIn(const Element& owner) {
    std::vector<MapProperty> found;
    if (const Element* properties = owner.child("properties")) {
        for (const Element& property : properties->children) {
            found.push_back({property.attributes.value("name"), valueOf(property)});
        }
    }
    return found;
}

class MapReader {
public:
    explicit MapReader(const QString& path)
        : root_(readElementFile(path, "map")), folder_(QFileInfo(path).dir()) {}

    Map read() {
        readHeader();
        tilesets_ = library_.tilesetsOf(root_, folder_);
        map_.properties = propertiesIn(root_);
        readLayers(root_, {});
        if (bounds_.empty()) {
            root_.refuse(noTiles);
        }
        moveToOrigin();
        hidden_.report(hiddenParts, map_.warnings);
        otherLayers_.report(otherLayers, map_.warnings);
        otherProperties_.report(otherProperties, map_.warnings);
        return std::move(map_);
    }

private:
    void readHeader() {
        const QString orientation = root_.attributes.value("orientation");
        if (orientation != "orthogonal") {
            root_.refuse(orientation.isEmpty() ? notAMap : notOrthogonal, {orientation});
        }
        cellSize_ = {root_.integer("tilewidth", 1, largestCoordinate),
                     root_.integer("tileheight", 1, largestCoordinate)};
        isInfinite_ = isSet(root_.attributes.value("infinite"));
        if (!isInfinite_) {
            bounds_ = Rect::at({}, root_.integer("width", 1, largestCoordinate),
                               root_.integer("height", 1, largestCoordinate));
            checkBounds(root_, tooLarge);
        }
    }

    void checkBounds(const Element& place, const ProblemKind& kind) const {
        if (bounds_.width() > largestLevelSide || bounds_.height() > largestLevelSide) {
            place.refuse(kind, {QString::number(bounds_.width()), QString::number(bounds_.height()),
                                QString::number(largestLevelSide)});
        }
    }

    Point cellAt(QPointF pixel) const {
        const auto along = [](double pixels, int size) {
            constexpr double furthest = largestCoordinate / 2.0;
            return static_cast<int>(std::clamp(std::floor(pixels / size), -furthest, furthest));
        };
        return {along(pixel.x(), cellSize_.width()), along(pixel.y(), cellSize_.height())};
    }

    Point nearestCells(QPointF pixels) const {
        return cellAt(pixels + QPointF(cellSize_.width(), cellSize_.height()) / 2);
    }

    void noteProperties(const Element& owner) {
        for (const MapProperty& property : propertiesIn(owner)) {
            if (owner.name != "object" || !isOfPlacements(property)) {
                otherProperties_.add(property.name);
            }
        }
    }

    void readLayers(const Element& group, QPointF offset) {
        for (const Element& layer : group.children) {
            if (layer.name == "tileset" || layer.name == "properties" ||
                layer.name == "editorsettings") {
                continue;
            }
            if (!isShown(layer)) {
                hidden_.add(labelOf(layer));
                continue;
            }
            noteProperties(layer);
            const QPointF own =
                offset + QPointF(layer.number("offsetx", 0), layer.number("offsety", 0));
            if (layer.name == "group") {
                readLayers(layer, own);
            } else if (layer.name == "layer") {
                readTileLayer(layer, own);
            } else if (layer.name == "objectgroup") {
                readObjectLayer(layer, own);
            } else {
                otherLayers_.add(labelOf(layer));
            }
        }
    }

    void readTileLayer(const Element& layer, QPointF offset) {
        const Element* data = layer.child("data");
        if (data == nullptr) {
            layer.refuse(noData);
        }
        const Point shift =
            nearestCells(offset + QPointF(layer.number("x", 0) * cellSize_.width(),
                                          layer.number("y", 0) * cellSize_.height()));
        for (const Element& chunk : data->children) {
            const auto along = [&](const char* key) {
                return chunk.integer(key, -largestCoordinate / 2, largestCoordinate / 2);
            };
            readPatch(*data, chunk, chunk, shift + Point{along("x"), along("y")});
        }
        const bool isBlank = data->gids.empty() && data->text.trimmed().isEmpty();
        if (data->children.empty() && !(isInfinite_ && isBlank)) {
            readPatch(*data, *data, layer, shift);
        }
    }

    /// `block` has the gids, and `frame` their width and height.
    void readPatch(const Element& data, const Element& block, const Element& frame, Point corner) {
        Patch patch{corner, frame.integer("width", 1, largestCoordinate)};
        const qint64 count = qint64{patch.width} * frame.integer("height", 1, largestCoordinate);
        cellCount_ += count;
        if (cellCount_ > mostCells) {
            frame.refuse(tooManyCells, {QString::number(mostCells)});
        }
        for (const std::uint32_t gid : decodeGids(data, block, count)) {
            const Point cell = patch.cellOf(static_cast<int>(patch.tiles.size()));
            patch.tiles.push_back(withoutFlags(gid) == 0 ? noTile
                                                         : use(tilesets_, gid, block, cell).tile);
            if (isInfinite_ && patch.tiles.back() != noTile) {
                include(cell + map_.tiles[patch.tiles.back()].shift);
            }
        }
        checkBounds(block, tooFarApart);
        map_.patches.push_back(std::move(patch));
    }

    void include(Point cell) {
        bounds_ = bounds_.empty()
                      ? Rect::spanning(cell, cell)
                      : Rect{std::min(bounds_.left, cell.x), std::min(bounds_.top, cell.y),
                             std::max(bounds_.right, cell.x), std::max(bounds_.bottom, cell.y)};
    }

    struct UsedTile {
        const Tileset* tileset = nullptr;
        TileIndex tile = noTile;
    };

    UsedTile use(const GidTable& table, std::uint32_t flagged, const Element& place,
                 std::optional<Point> cell = {}) {
        const std::uint32_t gid = withoutFlags(flagged);
        const auto after = table.upper_bound(gid);
        const Tileset* tileset = after == table.begin() ? nullptr : std::prev(after)->second;
        const int id = tileset ? static_cast<int>(gid - std::prev(after)->first) : 0;
        if (tileset == nullptr || !tileset->has(id)) {
            Problem problem = place.problem(strayGid, {QString::number(gid)});
            problem.cell = cell;
            throw Fault{problem};
        }
        const auto [known, isNew] =
            tileIndices_.try_emplace({tileset, id}, static_cast<TileIndex>(map_.tiles.size()));
        if (tileIndices_.size() > mostDistinctTiles) {
            place.refuse(tooManyTiles, {QString::number(mostDistinctTiles)});
        }
        if (isNew) {
            // The offset of tiles of another size only centres them on their cells.
            const bool fillsCell = tileset->tileSize() == cellSize_;
            map_.tiles.push_back(tileset->tile(id));
            map_.tiles.back().shift = fillsCell ? nearestCells(tileset->offset()) : Point();
        }
        return {tileset, known->second};
    }

    void readObjectLayer(const Element& layer, QPointF offset) {
        map_.objectLayerNames << layer.attributes.value("name");
        for (const Element& object : layer.children) {
            if (object.name != "object") {
                continue;
            }
            const bool hasTemplate = object.attributes.contains("template");
            readObject(object, hasTemplate ? library_.templateOf(object, folder_) : noTemplate_,
                       offset);
        }
    }

    void readObject(const Element& own, const ObjectTemplate& base, QPointF offset) {
        Element object{.name = own.name,
                       .attributes = base.object.attributes,
                       .line = own.line,
                       .path = own.path};
        object.attributes.insert(own.attributes);
        if (!isShown(object)) {
            hidden_.add(labelOf(object));
            return;
        }
        noteProperties(own);
        if (notedTemplates_.insert(&base).second) {
            noteProperties(base.object);
        }
        MapObject read{object.attributes.value("name"),
                       own.className().isEmpty() ? base.object.className() : own.className()};
        QRectF shape(0, 0, object.number("width", 0), object.number("height", 0));
        if (const std::uint32_t gid = parseGid(object.attributes.value("gid", "0"), object);
            gid != 0) {
            const UsedTile used =
                use(own.attributes.contains("gid") ? tilesets_ : base.tilesets, gid, object);
            read.tile = used.tile;
            read.className =
                read.className.isEmpty() ? map_.tiles[used.tile].className : read.className;
            shape = drawnArea(*used.tileset, shape.size());
        }
        QTransform toMap;
        toMap.translate(offset.x() + object.number("x", 0), offset.y() + object.number("y", 0));
        toMap.rotate(object.number("rotation", 0));
        const Element* line = lineOf(own) ? lineOf(own) : lineOf(base.object);
        const QPolygonF points = pointsOf(line, object);
        QPointF middle = shape.center();
        if (!points.isEmpty()) {
            shape = points.boundingRect();
            middle = line->name == "polygon" ? middleOf(points) : points.front();
        }
        read.cell = cellAt(toMap.map(middle));
        for (const QPointF point : points) {
            read.points.push_back(cellAt(toMap.map(point)));
        }
        read.spansCells =
            shape.width() >= 2 * cellSize_.width() || shape.height() >= 2 * cellSize_.height();
        for (const Element* owner : {&base.object, &own}) {
            std::ranges::copy_if(propertiesIn(*owner), std::back_inserter(read.properties),
                                 isOfPlacements);
        }
        read.patchesBelow = static_cast<int>(map_.patches.size());
        map_.objects.push_back(std::move(read));
    }

    /// Where a tile object of this size is drawn, from its position.
    static QRectF drawnArea(const Tileset& tileset, QSizeF size) {
        const QSizeF tile = tileset.tileSize().expandedTo({1, 1});
        size = size.isNull() ? tileset.tileSize() : size;
        return {{size.width() * (tileset.offset().x() / tile.width() - tileset.anchor().x()),
                 size.height() * (tileset.offset().y() / tile.height() - tileset.anchor().y())},
                size};
    }

    static const Element* lineOf(const Element& object) {
        return object.child("polyline") ? object.child("polyline") : object.child("polygon");
    }

    QPolygonF pointsOf(const Element* line, const Element& object) {
        QPolygonF points;
        const QString text = line ? line->attributes.value("points") : QString();
        Element point{.line = object.line, .path = object.path};
        for (const QStringView pair : text.tokenize(u' ', Qt::SkipEmptyParts)) {
            if (++pointCount_ > mostPoints) {
                object.refuse(tooManyPoints, {QString::number(mostPoints)});
            }
            point.attributes = {{"x", pair.toString().section(',', 0, 0)},
                                {"y", pair.toString().section(',', 1)}};
            points << QPointF(point.number("x", 0), point.number("y", 0));
        }
        return points;
    }

    void moveToOrigin() {
        const Point origin{bounds_.left, bounds_.top};
        map_.width = bounds_.width();
        map_.height = bounds_.height();
        for (Patch& patch : map_.patches) {
            patch.corner = patch.corner - origin;
        }
        for (MapObject& object : map_.objects) {
            object.cell = object.cell - origin;
            for (Point& point : object.points) {
                point = point - origin;
            }
        }
        if (origin != Point{}) {
            map_.warnings.push_back({.kind = shifted, .arguments = {cellText(origin)}});
        }
    }

    Element root_;
    QDir folder_;
    Library library_;
    ObjectTemplate noTemplate_;
    std::set<const ObjectTemplate*> notedTemplates_;
    GidTable tilesets_;
    std::map<std::pair<const Tileset*, int>, TileIndex> tileIndices_;
    QSize cellSize_;
    bool isInfinite_ = false;
    Rect bounds_;
    qint64 cellCount_ = 0;
    std::size_t pointCount_ = 0;
    NameList hidden_;
    NameList otherLayers_;
    NameList otherProperties_;
    Map map_;
};

} // namespace

Result<Map> readMap(const QString& path) {
    try {
        return MapReader(path).read();
    } catch (const Fault& fault) {
        return fault.problem;
    }
}

} // namespace frostline::tiled
