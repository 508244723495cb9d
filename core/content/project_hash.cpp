#include "core/content/project_hash.h"

#include "core/base/hash.h"
#include "core/content/project_writer.h"

namespace frostline {

std::string projectHash(const Project& project) {
    return hashText(hashOf(writeProject(project)));
}

} // namespace frostline
