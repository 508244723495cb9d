#include "core/generation/floor_request.h"

namespace frostline {

Problem FloorRequest::failure(Label sentence, const std::string& parameter) const {
    Path path{"zones", zoneId};
    for (const std::string& key : Path::parse(parameter)) {
        path = path / key;
    }
    return {.kind = {"generation_failed", sentence},
            .path = path,
            .arguments = {zoneId, seed.toString(), std::to_string(depth), parameter}};
}

} // namespace frostline
