#pragma once

namespace frostline {

enum class Theme { Dark, Light };

/// The user's last choice; at first, dark.
Theme rememberedTheme();
void rememberTheme(Theme theme);

/// Gives the whole application its style, palette and style sheet.
void applyTheme(Theme theme);

/// Its two halves, to go before and after the making of a large window: under a style sheet, Qt
/// restyles a widget's whole tree each time it gets a new parent.
void applyPalette(Theme theme);
void applyStyleSheet(Theme theme);

} // namespace frostline
