#pragma once

#include "core/content/level.h"
#include "editor/exchange/tiled/map.h"

namespace frostline::tiled {

/// Text as it goes into a map: as it is or, if XML or Tiled would alter it, as a JSON string.
QString spelled(const std::string& text);
std::string unspelled(const QString& text);

struct LevelProperty : MapProperty {
    bool isFlag = false;
};

/// All of a level's fields but its tiles and placements, as a map's custom properties. Those of a
/// group have names such as `groups.1.chance`.
std::vector<LevelProperty> propertiesOf(const Level& level);

/// Gives a placement, such as `monsters.3,4` of the level, an object's custom properties.
Level withPlacementProperties(const Level& level, const Path& placement,
                              const std::vector<MapProperty>& properties, Problems& warnings);

/// The reverse of `propertiesOf`. Fields that have no property stay as they are.
Level withProperties(const Level& level, const std::vector<MapProperty>& properties,
                     Problems& warnings);

} // namespace frostline::tiled
