#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"

#include <QString>

namespace frostline {

/// A label of the core, in the interface's language.
QString translated(Label label);

/// The label of an enum's value, in the interface's language.
template <class Enum>
QString labelText(Enum value) {
    return translated(labelOf(value));
}

QString toQt(std::string_view text);

/// The text in the interface's language if it has that, else in the other.
QString localised(const LocalText& text);
/// Which of the two that is.
bool showsJapanese(const LocalText& text);

/// What players call an entity: its name, or else its id with spaces for underscores.
QString displayName(const Entity& entity, const std::string& id);

/// The same for an entry of a Ruleset.
template <class Compiled>
QString displayName(const Compiled& compiled) {
    return displayName(*compiled.design, compiled.id);
}

/// The order of names in lists.
bool readsBefore(const QString& first, const QString& second);

} // namespace frostline
