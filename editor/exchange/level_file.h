#pragma once

#include "core/content/project.h"
#include "editor/exchange/tiled/map_import.h"

namespace frostline {

// A level's file is a Tiled map or a text level, according to its extension. The problems of these
// functions give the place and the cause; the caller names the file.

/// What a file holds, before any mapping: the rows of a text level, or a map.
using LevelSource = std::variant<std::vector<std::string>, tiled::Map>;

Result<LevelSource> readLevelFile(const QString& path);

/// The level that importing gives. `existing` is the one that it replaces, or null: that keeps the
/// fields which the file lacks, and the spelling of the rows whose tiles are the same.
Result<tiled::ImportedLevel>
importedLevel(const LevelSource& source, const tiled::TileMapping& mapping, const Level* existing);

struct ExportedLevel {
    /// The level's file, and for a map the picture of its tileset.
    QStringList files;
    Problems warnings;
};

/// The level must exist. `projectFile` is never overwritten.
Result<ExportedLevel> writeLevelFile(const Project& project, const std::string& id,
                                     const QString& path, const QString& projectFile);

} // namespace frostline
