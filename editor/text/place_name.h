#pragma once

#include "core/content/node.h"

#include <QString>

namespace frostline {

/// The entity that a table entry stands for: itself, or the one whose id is its key.
Path entityOf(const Project& project, const Path& entry);

/// What to call a table entry: its entity's name, or else its id.
QString entryName(const Project& project, const Path& entry);

/// A path in the words of the forms: "Enemies › Frost wisp › Seat › Type".
QString placeName(const Project& project, const Path& path);

/// What a letter of a level's rows stands for: "Wall", "Key a".
QString letterName(char letter);

} // namespace frostline
