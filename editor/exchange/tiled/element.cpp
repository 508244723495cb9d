#include "editor/exchange/tiled/element.h"

#include "editor/exchange/tiled/element_parsers.h"
#include "editor/files/files.h"

#include <QFileInfo>

#include <cmath>

namespace frostline::tiled {
namespace {

constexpr std::size_t mostFileBytes = std::size_t{32} * 1024 * 1024;

constexpr ProblemKind missingValue{"bad_map", FROSTLINE_TR("This %1 has no “%2”.")};
constexpr ProblemKind badInteger{
    "bad_map", FROSTLINE_TR("“%1” must be a whole number from %3 to %4, not “%2”.")};
constexpr ProblemKind badNumber{"bad_map",
                                FROSTLINE_TR("“%1” must be a number from -%3 to %3, not “%2”.")};
constexpr ProblemKind wrongKind{
    "bad_map", FROSTLINE_TR("This is not a Tiled %1: its outermost part is “%2”.")};
constexpr ProblemKind emptyFile{"bad_syntax", FROSTLINE_TR("The file is empty.")};
constexpr ProblemKind notAFile{"cannot_read", FROSTLINE_TR("It is not an ordinary file.")};

} // namespace

const Element* Element::child(const QString& childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

QString Element::className() const {
    const QString type = attributes.value("type");
    return type.isEmpty() ? attributes.value("class") : type;
}

int Element::integer(const QString& key, int low, int high, std::optional<int> byDefault) const {
    if (!attributes.contains(key)) {
        return byDefault ? *byDefault : throw Fault{problem(missingValue, {name, key})};
    }
    bool isNumber = false;
    const double value = attributes[key].toDouble(&isNumber);
    if (!isNumber || value != std::floor(value) || value < low || value > high) {
        refuse(badInteger, {key, attributes[key], QString::number(low), QString::number(high)});
    }
    return static_cast<int>(value);
}

double Element::number(const QString& key, double byDefault) const {
    if (!attributes.contains(key)) {
        return byDefault;
    }
    bool isNumber = false;
    const double value = attributes[key].toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || std::abs(value) > largestCoordinate) {
        refuse(badNumber, {key, attributes[key], QString::number(largestCoordinate)});
    }
    return value;
}

Problem Element::problem(const ProblemKind& kind, const QStringList& arguments) const {
    Problem made{.kind = kind, .path = path, .place = {.line = line}};
    for (const QString& argument : arguments) {
        made.arguments.push_back(argument.toStdString());
    }
    return made;
}

void Element::refuse(const ProblemKind& kind, const QStringList& arguments) const {
    throw Fault{problem(kind, arguments)};
}

Element readElementFile(const QString& path, const QString& kind) {
    const QFileInfo file(path);
    // A map names other files, and reading a pipe or a device might never end.
    if (file.exists() && !file.isFile()) {
        throw Fault{{.kind = notAFile}};
    }
    const Result<std::string> bytes = readFile(path, mostFileBytes);
    if (!bytes) {
        throw Fault{bytes.problem()};
    }
    if (bytes->empty()) {
        throw Fault{{.kind = emptyFile}};
    }
    const bool isJson = QStringList{"tmj", "tsj", "tj", "json"}.contains(file.suffix().toLower());
    const QByteArray content = QByteArray::fromStdString(*bytes);
    Element root = isJson ? parseJsonElement(content, kind) : parseXmlElement(content);
    if (root.name != kind) {
        root.refuse(wrongKind, {kind, root.name});
    }
    return root;
}

} // namespace frostline::tiled
