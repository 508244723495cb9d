#pragma once

#include "app/cli/arguments.h"

namespace frostline::cli {

// What `export` and `import` do with `--table`.

ExitCode exportTable(const Arguments& arguments);
ExitCode importTable(const Arguments& arguments);

} // namespace frostline::cli
