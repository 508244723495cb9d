#include "widgets/plain_tip.h"

#include <QStringList>

namespace frostline {

QString plainTip(const QString& text) {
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
