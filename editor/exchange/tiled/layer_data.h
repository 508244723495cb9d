#pragma once

#include "editor/exchange/tiled/element.h"

namespace frostline::tiled {

/// The gids in `block`, which is `data` itself or one of its chunks. Throws unless there are
/// exactly `count`, and never unpacks more than that.
std::vector<std::uint32_t> decodeGids(const Element& data, const Element& block, std::size_t count);

} // namespace frostline::tiled
