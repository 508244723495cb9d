#include "editor/exchange/tiled/map_export.h"

#include "core/grid/text_level.h"
#include "editor/exchange/tiled/level_properties.h"
#include "editor/exchange/tiled/tile_art.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

namespace frostline::tiled {
namespace {

// A level is described once, in the shape of Tiled's JSON, and TMX is written from that.

int gidOf(char letter) {
    return tileIdOf(letter) + 1;
}

Point cellOf(const std::string& text) {
    return parseCell(text).value_or(Point());
}

QJsonObject tileset() {
    QJsonArray tiles;
    for (const TileClass& known : tileClasses) {
        tiles << QJsonObject{{"id", tileIdOf(known.letter)}, {"type", known.name}};
    }
    return {{"firstgid", 1},
            {"name", "frostline"},
            {"tilewidth", tilePixels},
            {"tileheight", tilePixels},
            {"tilecount", tilesetColumns * tilesetRows},
            {"columns", tilesetColumns},
            {"margin", 0},
            {"spacing", 0},
            {"image", tilesetImageName},
            {"imagewidth", tilesetColumns * tilePixels},
            {"imageheight", tilesetRows * tilePixels},
            {"tiles", tiles}};
}

QJsonArray properties(const Level& level) {
    QJsonArray list;
    for (const LevelProperty& property : propertiesOf(level)) {
        list << QJsonObject{{"name", property.name},
                            {"type", property.isFlag ? "bool" : "string"},
                            {"value", property.isFlag ? QJsonValue(property.value == "true")
                                                      : QJsonValue(property.value)}};
    }
    return list;
}

class MapDescription {
public:
    explicit MapDescription(const Level& level) : level_(level), rows_(filledOut(level.rows)) {}

    QJsonObject describe() {
        const QJsonArray layers = {
            tileLayer(), layerOfObjects(objectLayer, placedAs(objectLetter, level_.objects)),
            layerOfObjects(itemLayer, placedAs(itemLetter, level_.items)),
            layerOfObjects(monsterLayer, monsters())};
        return {{"type", "map"},
                {"version", "1.8"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"width", width()},
                {"height", height()},
                {"tilewidth", tilePixels},
                {"tileheight", tilePixels},
                {"infinite", false},
                {"nextlayerid", nextLayerId_},
                {"nextobjectid", nextObjectId_},
                {"properties", properties(level_)},
                {"tilesets", QJsonArray{tileset()}},
                {"layers", layers}};
    }

private:
    int width() const { return static_cast<int>(rows_.front().size()); }
    int height() const { return static_cast<int>(rows_.size()); }

    QJsonObject layer(const char* type, const char* name) {
        return {{"type", type}, {"id", nextLayerId_++}, {"name", name},   {"x", 0},
                {"y", 0},       {"opacity", 1},         {"visible", true}};
    }

    QJsonObject tileLayer() {
        QJsonArray gids;
        for (const std::string& row : rows_) {
            for (const char letter : row) {
                gids << gidOf(letter);
            }
        }
        QJsonObject tiles = layer("tilelayer", "Tiles");
        tiles["width"] = width();
        tiles["height"] = height();
        tiles["data"] = gids;
        return tiles;
    }

    QJsonObject layerOfObjects(const char* name, const QJsonArray& objects) {
        QJsonObject group = layer("objectgroup", name);
        group["draworder"] = "topdown";
        group["objects"] = objects;
        return group;
    }

    /// `at` is in cells.
    QJsonObject object(const char* type, const QString& name, QPointF at, int side) {
        return {{"id", nextObjectId_++},
                {"type", type},
                {"name", name},
                {"x", at.x() * tilePixels},
                {"y", at.y() * tilePixels},
                {"width", side},
                {"height", side},
                {"rotation", 0},
                {"visible", true}};
    }

    template <class Placement>
    QJsonObject tileObject(char letter, const Placement& placement, Point cell) {
        QJsonObject placed =
            object(tileClasses[tileIdOf(letter)].name, spelled(placedId(placement)),
                   QPointF(cell.x, cell.y + 1.0), tilePixels);
        placed["gid"] = gidOf(letter);
        QJsonArray varied;
        const auto addUnless = [&](bool isUsual, const char* name, const std::string& value) {
            if (!isUsual) {
                varied << QJsonObject{
                    {"name", name}, {"type", "string"}, {"value", spelled(value)}};
            }
        };
        addUnless(placement.table.empty(), "table", placement.table);
        addUnless(!placement.fromZone, "from_zone", "true");
        addUnless(placement.chance == Placement().chance, "chance", placement.chance.toString());
        if (!varied.isEmpty()) {
            placed["properties"] = varied;
        }
        return placed;
    }

    QJsonObject patrol(Point post, const std::vector<std::string>& waypoints) {
        QJsonArray points{QJsonObject{{"x", 0}, {"y", 0}}};
        for (const std::string& waypoint : waypoints) {
            const Point cell = cellOf(waypoint);
            points << QJsonObject{{"x", (qint64{cell.x} - post.x) * tilePixels},
                                  {"y", (qint64{cell.y} - post.y) * tilePixels}};
        }
        QJsonObject line = object(patrolClass, "", QPointF(post.x + 0.5, post.y + 0.5), 0);
        line["polyline"] = points;
        return line;
    }

    template <class Placement>
    QJsonArray placedAs(char letter, const Table<Placement>& placements) {
        QJsonArray objects;
        for (const auto& [cell, placement] : placements) {
            objects << tileObject(letter, *placement, cellOf(cell));
        }
        return objects;
    }

    QJsonArray monsters() {
        QJsonArray objects;
        for (const auto& [cell, monster] : level_.monsters) {
            objects << tileObject(monsterLetter, *monster, cellOf(cell));
            if (!monster->patrol.empty()) {
                objects << patrol(cellOf(cell), monster->patrol);
            }
        }
        return objects;
    }

    const Level& level_;
    std::vector<std::string> rows_;
    int nextLayerId_ = 1;
    int nextObjectId_ = 1;
};

QString attributeText(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toInteger()) : value.toVariant().toString();
}

class TmxWriter {
public:
    std::string write(const QJsonObject& map) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        open("map", map,
             {"version", "orientation", "renderorder", "width", "height", "tilewidth", "tileheight",
              "nextlayerid", "nextobjectid"});
        writeProperties(map);
        writeTileset(map["tilesets"][0]);
        for (const QJsonValue layer : map["layers"].toArray()) {
            layer["type"] == "tilelayer" ? writeTiles(layer) : writeObjects(layer);
        }
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    /// Starts an element with those of the keys that `from` has as its attributes.
    void open(const QString& name, const QJsonValue& from, const QStringList& keys) {
        xml_.writeStartElement(name);
        for (const QString& key : keys) {
            if (!from[key].isUndefined()) {
                xml_.writeAttribute(key, attributeText(from[key]));
            }
        }
    }

    void writeEach(const QString& name, const QJsonValue& list, const QStringList& keys) {
        for (const QJsonValue entry : list.toArray()) {
            open(name, entry, keys);
            xml_.writeEndElement();
        }
    }

    void writeProperties(const QJsonValue& owner) {
        if (!owner["properties"].isUndefined()) {
            xml_.writeStartElement("properties");
            writeEach("property", owner["properties"], {"name", "type", "value"});
            xml_.writeEndElement();
        }
    }

    void writeTileset(const QJsonValue& set) {
        open("tileset", set,
             {"firstgid", "name", "tilewidth", "tileheight", "tilecount", "columns"});
        xml_.writeEmptyElement("image");
        xml_.writeAttribute("source", attributeText(set["image"]));
        xml_.writeAttribute("width", attributeText(set["imagewidth"]));
        xml_.writeAttribute("height", attributeText(set["imageheight"]));
        writeEach("tile", set["tiles"], {"id", "type"});
        xml_.writeEndElement();
    }

    void writeTiles(const QJsonValue& layer) {
        const int width = layer["width"].toInt();
        QString csv;
        int index = 0;
        for (const QJsonValue gid : layer["data"].toArray()) {
            csv += (index++ % width == 0 ? "\n" : "") + attributeText(gid) + ',';
        }
        csv.back() = '\n';
        open("layer", layer, {"id", "name", "width", "height"});
        xml_.writeStartElement("data");
        xml_.writeAttribute("encoding", "csv");
        xml_.writeCharacters(csv);
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    void writeObjects(const QJsonValue& layer) {
        open("objectgroup", layer, {"id", "name"});
        for (const QJsonValue object : layer["objects"].toArray()) {
            open("object", object, {"id", "name", "type", "gid", "x", "y", "width", "height"});
            writeProperties(object);
            QStringList points;
            for (const QJsonValue point : object["polyline"].toArray()) {
                points << attributeText(point["x"]) + ',' + attributeText(point["y"]);
            }
            if (!points.isEmpty()) {
                xml_.writeEmptyElement("polyline");
                xml_.writeAttribute("points", points.join(' '));
            }
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

} // namespace

std::string writeTmx(const Level& level) {
    return TmxWriter().write(MapDescription(level).describe());
}

std::string writeTmj(const Level& level) {
    return QJsonDocument(MapDescription(level).describe()).toJson().toStdString();
}

} // namespace frostline::tiled
