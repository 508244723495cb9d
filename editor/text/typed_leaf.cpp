#include "editor/text/typed_leaf.h"

#include "core/base/words.h"
#include "core/content/leaf_json.h"
#include "editor/text/core_text.h"

#include <QStringList>

namespace frostline {
namespace {

struct LeafText {
    QString operator()(int number) const { return QString::number(number); }
    QString operator()(Decimal number) const { return toQt(number.toString()); }
    QString operator()(bool flag) const { return flag ? "true" : "false"; }
    QString operator()(const std::string& text) const { return toQt(text); }
    QString operator()(const LocalText& text) const { return localised(text); }
    QString operator()(const std::vector<std::string>& tags) const {
        return toQt(join(tags, ", "));
    }
    QString operator()(const Colour& colour) const {
        return (*this)(colour.red) + ", " + (*this)(colour.green) + ", " + (*this)(colour.blue);
    }
    QString operator()(const Curve& curve) const {
        QStringList points;
        for (const auto& [depth, value] : curve.points()) {
            points << QString("%1: %2").arg(depth).arg(value);
        }
        return curve.isConstant() ? QString::number(curve.at(1)) : points.join(", ");
    }
};

constexpr ProblemKind badCurve{"bad_value",
                               FROSTLINE_TR("Type one whole number, or “depth: value” for each of "
                                            "several depths, such as “1: 8, 5: 12”.")};
constexpr ProblemKind badColour{
    "bad_value", FROSTLINE_TR("Type red, green and blue from 0 to 1, such as “0.7, 0.9, 1”.")};

QStringList commaSeparated(QString text) {
    QStringList parts;
    for (const QString& part : text.replace(u'、', ',').replace(u'，', ',').split(',')) {
        if (!part.trimmed().isEmpty()) {
            parts << part.trimmed();
        }
    }
    return parts;
}

/// People type numbers that JSON does not allow: "+3", "007", ".5", and what an IME gives for
/// the point and the minus keys.
std::string asJsonNumber(const QString& typed) {
    const QString text = toQt(fullWidthToAscii(typed.toStdString()))
                             .replace(u'。', '.')
                             .replace(u'ー', '-')
                             .trimmed();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return (isNumber ? QString::number(number, 'g', 16) : text).toStdString();
}

Result<Leaf> parseCurve(const Field& field, const QString& text) {
    std::vector<std::string> points;
    for (const QString& point : commaSeparated(toQt(fullWidthToAscii(text.toStdString())))) {
        const QStringList halves = point.split(':');
        if (halves.size() != 2) {
            points.clear();
            break;
        }
        points.push_back('"' + asJsonNumber(halves[0]) + "\":" + asJsonNumber(halves[1]));
    }
    Result<Leaf> curve = leafFromText(
        field, points.empty() ? asJsonNumber(text) : '{' + join(points, ",") + '}', {});
    return curve ? curve : Problem{badCurve};
}

Result<Leaf> parseColour(const Field& field, const QString& text) {
    std::vector<std::string> parts;
    for (const QString& part : commaSeparated(text)) {
        parts.push_back(asJsonNumber(part));
    }
    Result<Leaf> colour = leafFromText(field, '[' + join(parts, ",") + ']', {});
    return colour ? colour : Problem{badColour};
}

Leaf parseTags(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& tag : commaSeparated(text)) {
        tags.push_back(tag.toStdString());
    }
    return tags;
}

Leaf withShownLanguage(LocalText local, const QString& text) {
    (showsJapanese(local) ? local.ja : local.en) = text.toStdString();
    return local;
}

} // namespace

QString leafText(const Leaf& leaf) {
    return std::visit(LeafText(), leaf);
}

Result<Leaf> parseLeaf(const Field& field, const QString& text, const Leaf& current) {
    switch (field.kind) {
    case FieldKind::Integer:
    case FieldKind::Decimal:
        return leafFromText(field, asJsonNumber(text), {});
    case FieldKind::Curve:
        return parseCurve(field, text);
    case FieldKind::Colour:
        return parseColour(field, text);
    case FieldKind::Tags:
        return parseTags(text);
    case FieldKind::LocalText:
        return withShownLanguage(std::get<LocalText>(current), text);
    case FieldKind::Properties:
        return leafFromText(field, text.trimmed().isEmpty() ? "{}" : text.toStdString(), {});
    case FieldKind::Flag:
    case FieldKind::Choice:
        return leafFromText(field, text.toStdString(), {});
    default:
        return Leaf(text.toStdString());
    }
}

} // namespace frostline
