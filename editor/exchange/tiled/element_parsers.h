#pragma once

#include "editor/exchange/tiled/element.h"

namespace frostline::tiled {

// Both throw a Fault for bad syntax, and for too many or too deeply nested parts.

Element parseXmlElement(const QByteArray& bytes);
/// `kind` names the outermost element if the file does not, as old ones do not.
Element parseJsonElement(const QByteArray& bytes, const QString& kind);

/// Reads a gid with its flags. `owner` is where a bad one is reported.
std::uint32_t parseGid(QStringView text, const Element& owner);

} // namespace frostline::tiled
