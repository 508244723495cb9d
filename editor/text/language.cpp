#include "editor/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace frostline {
namespace {

/// In the order of `Language`.
QStringList settingValues() {
    return {"system", "en", "ja"};
}

void install(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language rememberedLanguage() {
    const qsizetype index = settingValues().indexOf(QSettings().value("language").toString());
    return index < 0 ? Language::System : static_cast<Language>(index);
}

void rememberLanguage(Language language) {
    QSettings().setValue("language", settingValues().at(static_cast<int>(language)));
}

void useLanguage(Language language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale system = QLocale::system();
    const bool isJapanese = language == Language::System
                                ? system.uiLanguages().value(0).startsWith("ja")
                                : language == Language::Japanese;
    if (isJapanese) {
        QLocale::setDefault(QLocale(QLocale::Japanese));
        install("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("frostline_ja", ":/translations");
    } else {
        QLocale::setDefault(system.language() == QLocale::Japanese ? QLocale(QLocale::English)
                                                                   : system);
    }
}

} // namespace frostline
