#pragma once

#include "core/content/node.h"

#include <QString>

namespace frostline {

/// Text in a box that has not been committed yet.
struct Typing {
    /// The box.
    const void* source = nullptr;
    /// The field; for one language of a name, followed by `en` or `ja`.
    Path path;
    QString text;
};

/// The project as if the text had been committed. Text that is no value yet, such as half a JSON
/// object, goes to the end of its entity's notes; the start of a number is left out.
Project withTyping(const Project& project, const Typing& typing);

} // namespace frostline
