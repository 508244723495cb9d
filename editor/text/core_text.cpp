#include "editor/text/core_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace frostline {

QString translated(Label label) {
    return QCoreApplication::translate("Core", label);
}

QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

bool showsJapanese(const LocalText& text) {
    return !text.ja.empty() && (QLocale().language() == QLocale::Japanese || text.en.empty());
}

QString localised(const LocalText& text) {
    return toQt(showsJapanese(text) ? text.ja : text.en);
}

QString displayName(const Entity& entity, const std::string& id) {
    if (QString name = localised(entity.name); !name.isEmpty()) {
        return name;
    }
    const QString words = toQt(id).replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

bool readsBefore(const QString& first, const QString& second) {
    return first.compare(second, Qt::CaseInsensitive) < 0;
}

} // namespace frostline
