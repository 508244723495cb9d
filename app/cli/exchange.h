#pragma once

#include "app/cli/arguments.h"

namespace frostline::cli {

// What `export` and `import` do with `--table`, and with `--level`.

ExitCode exportTable(const Arguments& arguments);
ExitCode importTable(const Arguments& arguments);
ExitCode exportLevel(const Arguments& arguments);
ExitCode importLevel(const Arguments& arguments);

} // namespace frostline::cli
