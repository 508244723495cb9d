#include "core/content/choice.h"
#include "core/content/common_fields.h"

namespace frostline {

namespace fields {
namespace {

Field option() {
    Record<Option> record({.label = FROSTLINE_TR("Option"),
                           .help = FROSTLINE_TR("One thing that the player may take.")});
    addNames(record);
    record.add("weight", &Option::weight,
               {.label = FROSTLINE_TR("Weight"),
                .help = FROSTLINE_TR(
                    "Options are drawn by their weights, without replacement. 0 never comes up."),
                .range = weights});
    record.add(
        "price", &Option::price,
        {.label = FROSTLINE_TR("Price"),
         .help = FROSTLINE_TR(
             "Paid from the choice's currency. With too little, the option cannot be taken."),
         .range = amounts});
    record.add("if", &Option::condition,
               {.label = FROSTLINE_TR("Only if"),
                .help = FROSTLINE_TR("A condition, such as $coins >= 5. While it fails, the option "
                                     "is shown but cannot be taken."),
                .context = EffectContext::Condition},
               FieldKind::Effects);
    addEffects(record, EffectContext::Anywhere, FROSTLINE_TR("Runs when the player takes it."));
    return withNotes(record);
}

Field stock(Label label, Label help, std::string_view from) {
    Record<Stock> record({.label = label, .help = help});
    record.add("price", &Stock::price,
               {.label = FROSTLINE_TR("Price"),
                .help = FROSTLINE_TR("What each costs, unless it has a price of its own."),
                .range = amounts});
    record.nest("table", &Stock::table,
                weightTable(FROSTLINE_TR("The weights by which they are drawn among the options."),
                            {from}));
    record.nest("prices", &Stock::prices,
                countTable({.label = FROSTLINE_TR("Own prices"),
                            .help = FROSTLINE_TR("For those that cost more or less than the rest."),
                            .refersTo = {from}},
                           {.label = FROSTLINE_TR("Price"),
                            .help = FROSTLINE_TR("What this one costs."),
                            .range = amounts}));
    return record.done();
}

} // namespace

Field constant() {
    Record<Constant> record(
        {.label = FROSTLINE_TR("Constant"),
         .help = FROSTLINE_TR("A number that any effect reads as $ and its id.")});
    addNames(record);
    record.add("value", &Constant::value,
               {.label = FROSTLINE_TR("Value"),
                .help = FROSTLINE_TR("What it stands for."),
                .range = between(-maxAmount, maxAmount)});
    return withNotes(record);
}

Field counter() {
    Record<Counter> record(
        {.label = FROSTLINE_TR("Counter"),
         .help = FROSTLINE_TR("A number that lasts the run, such as money or a flag.")});
    addNames(record);
    record.add("start", &Counter::start,
               {.label = FROSTLINE_TR("Start"),
                .help = FROSTLINE_TR("Its value when a run begins."),
                .range = amounts});
    record.add("shown", &Counter::isShown,
               {.label = FROSTLINE_TR("Shown"),
                .help = FROSTLINE_TR("Whether players see it beside their HP."),
                .cosmetic = true});
    return withNotes(record);
}

Field choice() {
    Record<Choice> record(
        {.label = FROSTLINE_TR("Choice"),
         .help =
             FROSTLINE_TR("A reward, a shop or a shrine: options of which the player takes one.")});
    addNames(record);
    record.add("show", &Choice::show,
               {.label = FROSTLINE_TR("Show"),
                .help = FROSTLINE_TR("How many different options are drawn."),
                .unit = FROSTLINE_TR("options"),
                .range = between(1, maxOptionsShown)});
    record.add("currency", &Choice::currency,
               {.label = FROSTLINE_TR("Currency"),
                .help = FROSTLINE_TR("The counter that prices are paid from."),
                .refersTo = {"counters"}},
               FieldKind::Reference);
    record.add("skip", &Choice::skip,
               {.label = FROSTLINE_TR("May be skipped"),
                .help = FROSTLINE_TR("The player may take nothing.")});
    record.add("stay_open", &Choice::staysOpen,
               {.label = FROSTLINE_TR("Stays open"),
                .help = FROSTLINE_TR(
                    "As in a shop, the player may take each option once, and leaves when done.")});
    record.nest("options", &Choice::options,
                table<Option>({.label = FROSTLINE_TR("Options"),
                               .help = FROSTLINE_TR("Options with effects of their own.")},
                              option()));
    record.nest("pages", &Choice::pages,
                stock(FROSTLINE_TR("Pages on offer"),
                      FROSTLINE_TR("Each is an option that adds the page to the deck."), "pages"));
    record.nest("items", &Choice::items,
                stock(FROSTLINE_TR("Items on offer"),
                      FROSTLINE_TR("Each is an option that puts the item in the pack."), "items"));
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
