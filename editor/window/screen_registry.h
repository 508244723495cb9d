#pragma once

#include "editor/screens/common/screen.h"

#include <QKeySequence>

namespace frostline {

/// Where a screen's menu stands in the menu bar.
enum class MenuPlace { BeforePlay, AfterPlay };

struct ScreenMenu {
    QString title;
    MenuPlace place = MenuPlace::BeforePlay;
    /// Of the entries that work from other screens, and so before a lazy screen has been made.
    QList<QKeySequence> keys;
};

/// All that the window knows of a screen.
struct ScreenEntry {
    /// `earlier` holds the screens that have been made already.
    using Factory =
        std::function<Screen*(const EditorContext& context, const QList<Screen*>& earlier)>;
    /// Screens are made in this order. One that edits a part of the project cannot wait to be
    /// wanted.
    enum class Making { AtOnce, AfterTheOthers, WhenFirstWanted };

    /// The same in every language. Settings hold it.
    QString id;
    /// In the list of screens. The table view, which stands in for others, has neither.
    QString title;
    QString icon;
    Factory make;
    Making making = Making::AtOnce;
    std::optional<ScreenMenu> menu;
    /// The extensions of the files that it imports when they are dropped on the window.
    QStringList imports;
};

// The screens that the window leads to by itself.
inline constexpr QLatin1StringView tableScreenId("table");
inline constexpr QLatin1StringView balanceScreenId("balance");
inline constexpr QLatin1StringView replaysScreenId("replays");

/// Those that change nothing in a bot's run, or that show its win rate themselves.
inline QStringList screensWithoutWinRate() {
    return {"ice", "unlocks", balanceScreenId, replaysScreenId};
}

/// In the order of the window's list. Every member of the project is on exactly one of them: Rules
/// takes what the others leave.
std::vector<ScreenEntry> registeredScreens();

} // namespace frostline
