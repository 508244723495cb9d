#pragma once

#include "core/content/node.h"
#include "widgets/looks.h"

#include <QIcon>

namespace frostline {

/// How the entity at the path is drawn; nothing for a kind that has no picture.
std::optional<Look> entityLook(const Project& project, const Path& entity);

/// The look on a dark tile, as in play, so that pale sprites show in a light theme too.
QIcon lookIcon(const Look& look);
/// Null for an entity that has no picture.
QIcon entityIcon(const Project& project, const Path& entity);

} // namespace frostline
