#include "widgets/tool_tips.h"

#include <QStringList>

namespace frostline {

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString titledToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    QStringList lines = text.toHtmlEscaped().split('\n', Qt::SkipEmptyParts);
    if (lines.size() > 1) {
        lines.front() = "<b>" + lines.front() + "</b>";
    }
    return "<qt>" + lines.join("<br>") + "</qt>";
}

} // namespace frostline
