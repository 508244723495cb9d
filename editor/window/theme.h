#pragma once

namespace frostline {

enum class Theme { Dark, Light };

/// The user's last choice; at first, dark.
Theme rememberedTheme();
void rememberTheme(Theme theme);

/// Gives the whole application its style, palette and style sheet.
void applyTheme(Theme theme);

} // namespace frostline
