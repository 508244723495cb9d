#pragma once

namespace frostline {

enum class Language { System, English, Japanese };

/// The user's last choice; at first, the system's.
Language rememberedLanguage();
void rememberLanguage(Language language);

/// Sets the language of all text that is made from now on, a project's names included. It lasts as
/// long as the application object. A system that is not Japanese gets English.
void useLanguage(Language language);

} // namespace frostline
