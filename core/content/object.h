#pragma once

#include "core/content/entity.h"
#include "core/content/table.h"
#include "core/content/tile.h"

#include <map>

namespace frostline {

enum class ObjectTrigger { Use, Step };
std::span<const EnumName> namesOf(ObjectTrigger);

/// A trap, a lever, an altar: it lies on floor, and blocks nothing.
struct Object : DrawnEntity {
    ObjectTrigger trigger = ObjectTrigger::Use;
    bool hidden = false;
    bool once = false;
    LockLetter opens = LockLetter::None;
    std::string effects;
};

/// The objects that open locks, each with its letter's index.
using Levers = std::map<std::string, int, std::less<>>;
Levers leversAmong(const Table<Object>& objects);

} // namespace frostline
