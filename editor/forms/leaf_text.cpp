#include "editor/forms/leaf_text.h"

#include "core/content/leaf_json.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct LeafText {
    Q_DECLARE_TR_FUNCTIONS(LeafText)
};

QString rangeEnd(Decimal number) {
    return QString::number(number.toDouble(), 'g', 16);
}

} // namespace

Leaf steppedLeaf(const Field& field, const Leaf& leaf, int steps) {
    const Range range =
        field.range.value_or(Range{Decimal::whole(-largestNumber), Decimal::whole(largestNumber)});
    const auto moved = [&](Decimal from, Decimal step) {
        return std::clamp(Decimal{from.millionths + steps * step.millionths}, range.low,
                          range.high);
    };
    const auto movedWhole = [&](int from) {
        return static_cast<int>(moved(Decimal::whole(from), Decimal::whole(1)).millionths /
                                Decimal::one);
    };
    if (const auto* number = std::get_if<Decimal>(&leaf)) {
        return moved(*number, Decimal::percent(range.high > Decimal::whole(5) ? 10 : 1));
    }
    if (const auto* curve = std::get_if<Curve>(&leaf)) {
        Curve::Points points = curve->points();
        for (auto& [depth, value] : points) {
            value = movedWhole(value);
        }
        return curve->isConstant() ? Curve(movedWhole(curve->at(1))) : Curve(points);
    }
    return movedWhole(std::get<int>(leaf));
}

QString fieldToolTip(const Field& field, const Path& path) {
    QStringList lines = {translated(field.help).toHtmlEscaped()};
    if (field.range) {
        lines << LeafText::tr("From %1 to %2.")
                     .arg(rangeEnd(field.range->low), rangeEnd(field.range->high));
    }
    if (field.kind == FieldKind::Curve) {
        lines << LeafText::tr("One number, or points by depth such as “1: 8, 5: 12”. Points are "
                              "joined by straight lines.");
    }
    return QString("<b>%1</b><br>%2<br><code>%3</code>")
        .arg(translated(field.label).toHtmlEscaped(), lines.join("<br>"),
             toQt(path.toString()).toHtmlEscaped());
}

} // namespace frostline
