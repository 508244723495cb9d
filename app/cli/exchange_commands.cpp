#include "app/cli/commands.h"
#include "app/cli/exchange.h"
#include "editor/exchange/sheets/sheet.h"

namespace frostline::cli {
namespace {

/// Whether it is a table that is wanted, rather than a level.
bool isForTable(const Arguments& arguments) {
    if (arguments.has("table") == arguments.has("level")) {
        throw UsageError{Cli::tr("Give either --table or --level.")};
    }
    return arguments.has("table");
}

ExitCode exportEither(const Arguments& arguments) {
    return isForTable(arguments) ? exportTable(arguments) : exportLevel(arguments);
}

ExitCode importEither(const Arguments& arguments) {
    const bool isTable = isForTable(arguments);
    if (arguments.has(isTable ? "map" : "encoding")) {
        throw UsageError{isTable ? Cli::tr("--map is for Tiled maps, not for tables.")
                                 : Cli::tr("--encoding is for tables, not for levels.")};
    }
    return isTable ? importTable(arguments) : importLevel(arguments);
}

} // namespace

QList<Subcommand> exchangeCommands() {
    const Flag table("table", Cli::tr("One of: %1.").arg(listedKeys<SheetTable>()), "TABLE");
    return {
        {"export",
         "PROJECT FILE",
         Cli::tr("Write a table as CSV, or a level as a Tiled map (.tmx, .tmj) or text (.txt)."),
         {flags::set(), table, {"level", Cli::tr("The level or vault to write."), "ID"}},
         exportEither},
        {"import",
         "PROJECT FILE",
         Cli::tr("Read a CSV table, a Tiled map or a text level into the project."),
         {flags::set(),
          table,
          {"encoding", Cli::tr("The table's encoding, such as Shift_JIS. By default UTF-8."),
           "NAME"},
          {"level", Cli::tr("The level to add or replace."), "ID"},
          repeatable(
              {"map",
               Cli::tr(
                   "What tiles become, such as dungeon:12=wall. WHAT is TILESET:ID, "
                   "TILESET:FIRST..LAST, class:NAME, empty or other. TILE is wall, floor, door, "
                   "chasm, start, stairs, key_a, lock_a and so on, keep or ignore. Repeatable."),
               "WHAT=TILE"}),
          {"dry-run",
           Cli::tr(
               "Change nothing; show the changed cells, or the level and its unmapped tiles.")}},
         importEither},
    };
}

} // namespace frostline::cli
