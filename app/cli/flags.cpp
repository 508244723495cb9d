#include "app/cli/flags.h"

#include "app/cli/console.h"
#include "core/bots/bot.h"

namespace frostline::cli::flags {

Flag set() {
    return repeatable(
        {"set",
         Cli::tr("Change a value of the project first, such as ice.spawn_chance=0.5. Repeatable."),
         "PATH=VALUE"});
}

Flag seed() {
    return {"seed", Cli::tr("A number, or any text."), "S"};
}

Flag seeds(const QString& byDefault) {
    return {"seeds", Cli::tr("The seeds, both ends included. By default %1.").arg(byDefault),
            "A..B", byDefault};
}

Flag depth() {
    return {"depth", Cli::tr("The depth. By default 1."), "D"};
}

QList<Flag> bot() {
    const Flag kind("bot", Cli::tr("Who plays: %1. By default greedy.").arg(listedKeys<BotKind>()),
                    "B", "greedy");
    return QList{kind} + handicaps();
}

QList<Flag> handicaps() {
    return {
        {"skill",
         Cli::tr("The share of its moves in battle that the bot thinks about, from 0 to 1. The "
                 "rest are random. By default 1."),
         "S"},
        repeatable(
            {"ignore",
             Cli::tr("Make the bot blind to one of: %1. Repeatable.").arg(listedKeys<GameSystem>()),
             "SYSTEM"})};
}

Flag threads() {
    return {"threads",
            Cli::tr("How many to use; by default one a core. Results never depend on it."), "N"};
}

Flag events() {
    return Flag("events", Cli::tr("Print every event instead, as one JSON object a line."));
}

Flag csv() {
    return {"csv", Cli::tr("Also write the figures to this file, for a spreadsheet."), "FILE"};
}

QList<Flag> startOptions() {
    return {
        depth(),
        repeatable(
            {"enemy",
             Cli::tr("An enemy or encounter of a single fight. Repeatable, up to three enemies."),
             "ID"}),
        {"enemy-hp", Cli::tr("The first enemy's HP in a single fight. By default full."), "N"},
        {"typical", Cli::tr("Start each seed with the kit, HP, wave and ice with which the bot "
                            "really arrives at the depth.")},
        {"wave", Cli::tr("The first battle's wave. By default the depth."), "W"},
        {"hp", Cli::tr("The player's HP at the start. By default full."), "N"},
        repeatable({"ice", Cli::tr("A cell of the board that starts iced. Repeatable."), "X,Y"}),
        repeatable({"deck",
                    Cli::tr("Start with these pages instead of the project's deck. Repeatable."),
                    "ID[=COUNT]"}),
        repeatable({"item",
                    Cli::tr("Start with these items instead of the project's pack. Repeatable."),
                    "ID[=COUNT]"}),
        {"weapon", Cli::tr("Start with this weapon equipped; empty for none."), "ID"},
        {"armour", Cli::tr("Start with this armour equipped; empty for none."), "ID"},
        repeatable({"counter", Cli::tr("Start with this value of a counter. Repeatable."), "ID=N"}),
        {"offer", Cli::tr("Offer this choice as the run begins."), "ID"},
        repeatable({"unlock", Cli::tr("Add this unlock to the kit. Repeatable."), "ID"}),
        {"level", Cli::tr("Start in this level or vault, even if it cannot be finished."), "ID"},
        {"cell", Cli::tr("Where in the level to start. By default on its start."), "X,Y"},
    };
}

} // namespace frostline::cli::flags
