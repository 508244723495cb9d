#include "core/content/common_fields.h"

namespace frostline {

namespace fields {
namespace {

Field versus() {
    Record<Versus> record(
        {.label = FROSTLINE_TR("Against other runs"),
         .help =
             FROSTLINE_TR("The band is then on the goal's own figure less that of these runs.")});
    record.add(
        "bot", &Versus::bot,
        {.label = FROSTLINE_TR("Bot"), .help = FROSTLINE_TR("Who plays them."), .sparse = true});
    record.add("ignore", &Versus::ignore,
               {.label = FROSTLINE_TR("Ignores"),
                .help = FROSTLINE_TR("What their bot is blind to besides."),
                .sparse = true});
    record.add(
        "set", &Versus::set,
        {.label = FROSTLINE_TR("With"),
         .help = FROSTLINE_TR("A change to the design for them, such as ice.spawn_chance=0.5."),
         .sparse = true});
    return record.done();
}

void addStartOfGoal(Record<Goal>& record) {
    record.add("skill", &Goal::skill,
               {.label = FROSTLINE_TR("Skill"),
                .help = FROSTLINE_TR("The share of its moves in battle that the bot thinks about."),
                .range = zeroToOne,
                .sparse = true,
                .staysOutOfTables = true});
    record.add("ignore", &Goal::ignore,
               {.label = FROSTLINE_TR("Ignores"),
                .help = FROSTLINE_TR("What the bot is blind to."),
                .sparse = true,
                .staysOutOfTables = true});
    record.add("depth", &Goal::depth,
               {.label = FROSTLINE_TR("Depth"),
                .help = FROSTLINE_TR("Where the runs start, or the fights take place."),
                .range = between(1, maxDepth),
                .sparse = true,
                .staysOutOfTables = true});
    record.add(
        "enemy", &Goal::enemy,
        {.label = FROSTLINE_TR("Fight"),
         .help = FROSTLINE_TR("The enemy or encounter of single fights. None means whole runs."),
         .refersTo = {"enemies", "encounters"},
         .sparse = true,
         .staysOutOfTables = true},
        FieldKind::Reference);
    record.add("typical", &Goal::typical,
               {.label = FROSTLINE_TR("From arrivals"),
                .help = FROSTLINE_TR("Each seed starts as the bot really arrives at the depth."),
                .sparse = true,
                .staysOutOfTables = true});
}

} // namespace

Field goal() {
    constexpr Range anyBand = between(-Goal::farthest, Goal::farthest);
    Record<Goal> record({.label = FROSTLINE_TR("Goal"),
                         .help = FROSTLINE_TR("A band in which a figure should lie.")});
    addNames(record);
    record.add("figure", &Goal::figure,
               {.label = FROSTLINE_TR("Figure"),
                .help = FROSTLINE_TR("A figure's key, such as win_rate. page_use.* and "
                                     "survival.2..5 stand for each of several.")});
    record.add("low", &Goal::low,
               {.label = FROSTLINE_TR("At least"),
                .help = FROSTLINE_TR("The band's lower end. A share is from 0 to 1."),
                .range = anyBand,
                .sparse = true});
    record.add("high", &Goal::high,
               {.label = FROSTLINE_TR("At most"),
                .help = FROSTLINE_TR("The band's upper end. A share is from 0 to 1."),
                .range = anyBand,
                .sparse = true});
    record.add("bot", &Goal::bot,
               {.label = FROSTLINE_TR("Bot"), .help = FROSTLINE_TR("Who plays.")});
    addStartOfGoal(record);
    record.nestOptional("versus", &Goal::versus, versus());
    return withNotes(record);
}

} // namespace fields

std::span<const EnumName> namesOf(BotKind) {
    static constexpr EnumName names[] = {{"random", FROSTLINE_TR("Random")},
                                         {"greedy", FROSTLINE_TR("Greedy")},
                                         {"planner", FROSTLINE_TR("Planner")},
                                         {"expert", FROSTLINE_TR("Expert")}};
    return names;
}

std::span<const EnumName> namesOf(VersusBot) {
    static constexpr EnumName names[] = {{"same", FROSTLINE_TR("The same")},
                                         {"random", FROSTLINE_TR("Random")},
                                         {"greedy", FROSTLINE_TR("Greedy")},
                                         {"planner", FROSTLINE_TR("Planner")},
                                         {"expert", FROSTLINE_TR("Expert")}};
    return names;
}

std::span<const EnumName> namesOf(Ignored) {
    static constexpr EnumName names[] = {{"nothing", FROSTLINE_TR("Nothing")},
                                         {"crossings", FROSTLINE_TR("Crossings")},
                                         {"ice", FROSTLINE_TR("Ice")},
                                         {"gems", FROSTLINE_TR("Gems")},
                                         {"items", FROSTLINE_TR("Items")}};
    return names;
}

} // namespace frostline
