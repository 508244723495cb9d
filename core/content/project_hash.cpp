#include "core/content/project_hash.h"

#include "core/base/hash.h"
#include "core/content/leaf_json.h"
#include "core/content/node.h"
#include "core/content/project_writer.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

void writePlayedPart(const Node& node, std::string& text) {
    if (node.field().isLeaf()) {
        text += leafToJson(node.field(), node.leaf()).dump();
        return;
    }
    for (const std::string& key : node.savedKeys()) {
        if (const Node child = node.child(key); !child.field().cosmetic) {
            text += key + '{';
            writePlayedPart(child, text);
            text += '}';
        }
    }
}

} // namespace

std::string projectHash(const Project& project) {
    return hashText(hashOf(writeProject(project)));
}

std::string playHash(const Project& project) {
    std::string text;
    writePlayedPart(Node(project), text);
    return hashText(hashOf(text));
}

} // namespace frostline
