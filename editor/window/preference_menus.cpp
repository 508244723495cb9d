#include "editor/window/preference_menus.h"

#include "editor/forms/dialogs.h"
#include "editor/text/language.h"
#include "editor/window/theme.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace frostline {
namespace {

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

template <class Value, class Choose>
void addChoices(QMenu* menu, const QList<std::pair<QString, Value>>& choices, Value current,
                Choose choose) {
    auto* group = new QActionGroup(menu);
    for (const auto& [name, value] : choices) {
        QAction* action = group->addAction(
            menu->addAction(name, menu, [choose, chosen = value] { choose(chosen); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

} // namespace

void addThemeChoices(QMenu* menu) {
    addChoices(menu,
               {{Preferences::tr("&Dark"), Theme::Dark}, {Preferences::tr("&Light"), Theme::Light}},
               rememberedTheme(), [](Theme theme) {
                   rememberTheme(theme);
                   applyTheme(theme);
               });
}

// A language goes by its own name, and the notice is in both, for whoever cannot read this one.
void addLanguageChoices(QMenu* menu) {
    addChoices(menu->addMenu(Preferences::tr("L&anguage")),
               {{Preferences::tr("The System's"), Language::System},
                {"English", Language::English},
                {"日本語", Language::Japanese}},
               rememberedLanguage(), [menu](Language language) {
                   rememberLanguage(language);
                   tell(menu->parentWidget()->window(), QMessageBox::Information, "Frostline",
                        "The language changes when Frostline next starts.\n"
                        "言語は次回の起動時に切り替わります。");
               });
}

} // namespace frostline
