#include "runtime/project_json.h"

#include "core/content/project_writer.h"

#include <nlohmann/json.hpp>

namespace frostline {

nlohmann::ordered_json allFieldsJson(const Node& node) {
    using Json = nlohmann::ordered_json;
    if (node.field().kind != FieldKind::Record && node.field().kind != FieldKind::Table) {
        return Json::parse(writeNode(node));
    }
    Json members = Json::object();
    for (const std::string& key : node.keys()) {
        members[key] = allFieldsJson(node.child(key));
    }
    return members;
}

} // namespace frostline
