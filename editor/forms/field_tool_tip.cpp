#include "editor/forms/field_tool_tip.h"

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
