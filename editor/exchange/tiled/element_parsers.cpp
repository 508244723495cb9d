#include "editor/exchange/tiled/element_parsers.h"

#include "core/content/strict_json.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace frostline::tiled {
namespace {

constexpr const char* wronglyEncoded = "Encountered incorrectly encoded content.";
constexpr int mostElements = 250'000;
/// Enough for all the parts and all the points of lines that a map may have.
constexpr int mostJsonContainers = 1'500'000;

constexpr ProblemKind badXml{"bad_syntax", FROSTLINE_TR("This is not valid XML: %1")};
constexpr ProblemKind badJson{"bad_syntax", FROSTLINE_TR("This is not valid JSON: %1.")};
constexpr ProblemKind notUtf8{"bad_encoding",
                              FROSTLINE_TR("This is not UTF-8 text. Save the file as UTF-8.")};
constexpr ProblemKind cutOff{"bad_syntax",
                             FROSTLINE_TR("The file ends too early. Was it cut off?")};
constexpr ProblemKind declaresEntities{
    "bad_syntax", FROSTLINE_TR("It declares XML entities, which no file of Tiled's does.")};
constexpr ProblemKind tooDeep{"too_deep",
                              FROSTLINE_TR("Its parts are nested deeper than the limit of %1.")};
constexpr ProblemKind tooManyElements{"too_many_entries",
                                      FROSTLINE_TR("It has more parts than the limit of %1.")};
constexpr ProblemKind tooManyContainers{
    "too_many_entries", FROSTLINE_TR("It has more JSON objects and lists than the limit of %1.")};
constexpr ProblemKind badGid{"bad_map", FROSTLINE_TR("“%1” is not the number of a tile.")};
constexpr ProblemKind notAnObject{"bad_map", FROSTLINE_TR("This must be a JSON object.")};
constexpr ProblemKind notAList{"bad_map", FROSTLINE_TR("“%1” must be a list.")};

class Limits {
public:
    void admit(const Element& element, std::size_t depth) {
        if (depth > maxNesting) {
            element.refuse(tooDeep, {QString::number(maxNesting)});
        }
        if (++count_ > mostElements) {
            element.refuse(tooManyElements, {QString::number(mostElements)});
        }
    }

private:
    int count_ = 0;
};

class XmlParser {
public:
    explicit XmlParser(const QByteArray& bytes) : xml_(bytes) {}

    Element parse() {
        Element root;
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement) {
                root = readElement(1);
            } else if (!xml_.entityDeclarations().isEmpty()) {
                refuse(declaresEntities);
            }
        }
        // Qt gives this fault no code of its own, and places it at the declaration.
        if (xml_.errorString() == QCoreApplication::translate("QXmlStream", wronglyEncoded)) {
            throw Fault{{.kind = notUtf8}};
        }
        if (xml_.hasError()) {
            refuse(xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError ? cutOff : badXml);
        }
        return root;
    }

private:
    [[noreturn]] void refuse(const ProblemKind& kind) const {
        throw Fault{{.kind = kind,
                     .arguments = {xml_.errorString().toStdString()},
                     .place = {line(), static_cast<int>(xml_.columnNumber()) + 1}}};
    }

    int line() const { return static_cast<int>(xml_.lineNumber()); }

    Element readElement(std::size_t depth) {
        Element element{.name = xml_.name().toString(), .line = line()};
        limits_.admit(element, depth);
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            element.attributes[attribute.name().toString()] = attribute.value().toString();
        }
        const bool listsGids = element.name == "data" || element.name == "chunk";
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                element.text += xml_.text();
            } else if (xml_.isStartElement() && listsGids && xml_.name() == u"tile") {
                element.gids.push_back(readGid());
            } else if (xml_.isStartElement()) {
                element.children.push_back(readElement(depth + 1));
            }
        }
        return element;
    }

    std::uint32_t readGid() {
        const QString gid = xml_.attributes().value("gid").toString();
        const Element place{.line = line()};
        xml_.skipCurrentElement();
        return gid.isEmpty() ? 0 : parseGid(gid, place);
    }

    QXmlStreamReader xml_;
    Limits limits_;
};

QString textOf(const QJsonValue& value) {
    if (value.isDouble()) {
        constexpr int exactDigits = 15;
        return QString::number(value.toDouble(), 'g', exactDigits);
    }
    return value.toVariant().toString();
}

class JsonParser {
public:
    Element readElement(const QJsonValue& value, const QString& name, const Path& path,
                        std::size_t depth) {
        Element element{.name = name, .path = path};
        limits_.admit(element, depth);
        if (!value.isObject()) {
            element.refuse(notAnObject);
        }
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            readMember(element, member.key(), member.value(), depth + 1);
        }
        if (name == "layer") {
            shapeLayer(element);
        }
        return element;
    }

private:
    void readMember(Element& element, const QString& key, const QJsonValue& value,
                    std::size_t depth) {
        const Path path = element.path / key.toStdString();
        if (key == "layers" || key == "tilesets" || key == "tiles" || key == "objects" ||
            key == "chunks") {
            readList(element, key, value, depth);
        } else if (key == "properties") {
            element.children.push_back(readProperties(value, path, depth));
        } else if ((key == "object" || key == "tileset" || key == "tileoffset") &&
                   value.isObject()) {
            element.children.push_back(readElement(value, key, path, depth));
        } else if (key == "polyline" || key == "polygon") {
            element.children.push_back(
                {.name = key, .attributes = {{"points", pointsOf(value)}}, .path = path});
        } else if (key == "image") {
            element.children.push_back({.name = key, .attributes = {{"source", textOf(value)}}});
        } else if (key == "value" && value.isArray()) {
            readList(element, "items", value, depth);
        } else if (key == "data") {
            readData(element, value);
        } else {
            element.attributes[key] = textOf(value);
        }
    }

    void readList(Element& element, const QString& key, const QJsonValue& list, std::size_t depth) {
        const auto add = [&](const QJsonValue& entry, const QString& step) -> Element& {
            return element.children.emplace_back(
                readElement(entry, key.chopped(1),
                            element.path / key.toStdString() / step.toStdString(), depth));
        };
        if (list.isArray()) {
            int index = 0;
            for (const QJsonValue entry : list.toArray()) {
                add(entry, QString::number(index++));
            }
        } else if (key == "tiles" && list.isObject()) { // Before Tiled 1.2.
            const QJsonObject tiles = list.toObject();
            for (const QString& id : tiles.keys()) {
                add(tiles[id], id).attributes["id"] = id;
            }
        } else {
            element.refuse(notAList, {key});
        }
    }

    Element readProperties(const QJsonValue& value, const Path& path, std::size_t depth) {
        QJsonArray list = value.toArray();
        const QJsonObject byName = value.toObject(); // Before Tiled 1.2.
        for (const QString& name : byName.keys()) {
            list << QJsonObject{{"name", name}, {"value", byName[name]}};
        }
        Element properties{.name = "properties", .path = path};
        for (const QJsonValue property : std::as_const(list)) {
            properties.children.push_back(readElement(
                property, "property", path / std::to_string(properties.children.size()), depth));
        }
        return properties;
    }

    static QString pointsOf(const QJsonValue& points) {
        QStringList pairs;
        for (const QJsonValue point : points.toArray()) {
            pairs << textOf(point["x"]) + ',' + textOf(point["y"]);
        }
        return pairs.join(' ');
    }

    static void readData(Element& element, const QJsonValue& data) {
        element.text = data.toString();
        for (const QJsonValue gid : data.toArray()) {
            const qint64 number = gid.toInteger(-1);
            element.gids.push_back(std::in_range<std::uint32_t>(number)
                                       ? static_cast<std::uint32_t>(number)
                                       : parseGid(textOf(gid), element));
        }
    }

    /// XML names a layer by its type, and has a tile layer's cells in a `data` of their own.
    static void shapeLayer(Element& layer) {
        if (const QString type = layer.attributes.take("type"); type != "tilelayer") {
            layer.name = type.isEmpty() ? layer.name : type;
            return;
        }
        Element data{.name = "data",
                     .attributes = layer.attributes,
                     .text = std::move(layer.text),
                     .gids = std::move(layer.gids),
                     .path = layer.path};
        for (Element& child : std::exchange(layer.children, {})) {
            (child.name == "chunk" ? data : layer).children.push_back(std::move(child));
        }
        layer.children.push_back(std::move(data));
    }

    Limits limits_;
};

Problem syntaxProblem(const QByteArray& bytes, const QJsonParseError& error) {
    const QByteArray before = bytes.left(error.offset);
    const bool isCutOff = !bytes.trimmed().endsWith('}') && error.offset >= bytes.trimmed().size();
    const QString line = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
    return {.kind = isCutOff ? cutOff : badJson,
            .arguments = {error.errorString().toStdString()},
            .place = {static_cast<int>(before.count('\n')) + 1, static_cast<int>(line.size()) + 1}};
}

} // namespace

Element parseXmlElement(const QByteArray& bytes) {
    return XmlParser(bytes).parse();
}

Element parseJsonElement(const QByteArray& bytes, const QString& kind) {
    // Qt builds the whole document before its parts can be counted.
    if (bytes.count('{') + bytes.count('[') > mostJsonContainers) {
        throw Fault{{.kind = tooManyContainers, .arguments = {std::to_string(mostJsonContainers)}}};
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Fault{bytes.isValidUtf8() ? syntaxProblem(bytes, error) : Problem{notUtf8}};
    }
    const QJsonValue root = document.isObject() ? QJsonValue(document.object()) : QJsonValue();
    return JsonParser().readElement(root, root["type"].toString(kind), {}, 1);
}

std::uint32_t parseGid(QStringView text, const Element& owner) {
    bool isNumber = false;
    const std::uint32_t gid = text.toUInt(&isNumber);
    return isNumber ? gid : throw Fault{owner.problem(badGid, {text.trimmed().toString()})};
}

} // namespace frostline::tiled
