#include "editor/document/entry_templates.h"

#include "core/content/enemy_templates.h"
#include "core/content/plan_edits.h"
#include "core/content/references.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct EntryTemplates {
    Q_DECLARE_TR_FUNCTIONS(EntryTemplates)
};

/// Gives its id, which is free: the one wanted, or else one like it.
std::string addFoe(Project& project, const std::string& wanted, SeatType seat, IntentStyle style,
                   int hp, const char* look) {
    std::string id = unusedId(project, {"enemies"}, wanted);
    Enemy& enemy = project.enemies.edit(id) = enemyTemplate(seat, style, project.battle.lineLength);
    enemy.hp = hp;
    enemy.look = look;
    return id;
}

/// A small enemy with one Intent a round.
std::string addLesserFoe(Project& project, const std::string& wanted, const char* look) {
    std::string id = addFoe(project, wanted, SeatType::Patrol, IntentStyle::Flurry, 8, look);
    project.enemies.edit(id).intents->count = 1;
    return id;
}

Project withBoss(Project project, const std::string& id) {
    addFoe(project, id, SeatType::Fixed, IntentStyle::Heavy, 60, "queen");
    const std::string second =
        addFoe(project, id + "_enraged", SeatType::Chaser, IntentStyle::Flurry, 60, "dragon");
    const std::string aide = addLesserFoe(project, id + "_aide", "imp");
    const std::string atHalf = " if hp <= max_hp / 2";
    project.enemies.edit(id).traits.edit("enrage") = {.trigger = Trigger::Damaged,
                                                      .once = true,
                                                      .effects = "summon " + aide + " 2" + atHalf +
                                                                 "; become " + second + atHalf};
    return project;
}

Project withSummoner(Project project, const std::string& id) {
    addFoe(project, id, SeatType::Evader, IntentStyle::Warding, 26, "witch");
    const std::string aide = addLesserFoe(project, id + "_aide", "imp");
    project.enemies.edit(id).intents->pool.edit("call") = {.weight = 1,
                                                           .effects = "summon " + aide};
    return project;
}

Project withSplitter(Project project, const std::string& id) {
    addFoe(project, id, SeatType::Chaser, IntentStyle::Heavy, 20, "slime");
    const std::string half = addLesserFoe(project, id + "_half", "slime");
    project.enemies.edit(id).traits.edit("split") = {.trigger = Trigger::Death,
                                                     .effects = "summon " + half + " 2"};
    return project;
}

Project withHazard(Project project, const std::string& id, const Grip& grip, const char* look,
                   Colour colour) {
    Hazard& hazard = project.hazards.edit(id);
    static_cast<Grip&>(hazard) = grip;
    hazard.look = look;
    hazard.colour = colour;
    hazard.spawnChance = Chance::percent(15);
    hazard.minWave = 5;
    return project;
}

Project withBomb(Project project, const std::string& id) {
    project = withHazard(std::move(project), id, {.movesWithGem = true}, "bomb",
                         Colour::percent(100, 62, 45));
    Hazard& bomb = project.hazards.edit(id);
    bomb.countdown = 3;
    bomb.onExpire = "damage 10";
    return project;
}

Project withWeb(Project project, const std::string& id) {
    return withHazard(std::move(project), id, {.blocksSwap = true, .clearedBy = ClearedBy::On},
                      "spider", Colour::percent(85, 80, 95));
}

Project withRubble(Project project, const std::string& id) {
    project =
        withHazard(std::move(project), id,
                   {.blocksMatch = true, .movesWithGem = true, .clearedBy = ClearedBy::Beside},
                   "stone", Colour::percent(78, 70, 60));
    project.hazards.edit(id).layers = 2;
    return project;
}

Option namedOption(const LocalText& name, const std::string& effects) {
    Option option{.effects = effects};
    option.name = name;
    return option;
}

Option pruning() {
    return namedOption({"Tear out a page", "ページを破る"}, "forget");
}

Project withDraft(Project project, const std::string& id) {
    Choice& choice = project.choices.edit(id);
    choice.skip = true;
    for (const auto& [page, design] : project.pages) {
        choice.pages.table.edit(page) = Curve(1);
    }
    return project;
}

Project withShrine(Project project, const std::string& id) {
    Choice& choice = project.choices.edit(id);
    choice.skip = true;
    choice.options.edit("rest") = namedOption({"Rest", "休む"}, "heal max_hp / 4");
    choice.options.edit("thaw") = namedOption({"Warm the board", "盤を温める"}, "melt 9");
    choice.options.edit("prune") = pruning();
    return project;
}

/// It takes the project's first counter for money, or else makes one that battles pay.
Project withShop(Project project, const std::string& id) {
    if (project.counters.empty()) {
        const std::string money = unusedId(project, {"counters"}, "coins");
        std::string& onVictory = project.battle.onVictory;
        onVictory = "gain " + money + " 3" + (onVictory.empty() ? "" : "; ") + onVictory;
        Counter& coins = project.counters.edit(money);
        coins.name = {"Coins", "コイン"};
        coins.colour = Colour::percent(100, 82, 35);
    }
    Choice& choice = project.choices.edit(id);
    choice.show = 4;
    choice.staysOpen = true;
    choice.currency = project.counters.begin()->first;
    Option& prune = choice.options.edit("prune") = pruning();
    prune.weight = Curve(5);
    prune.price = Curve(6);
    choice.items.price = Curve(5);
    for (const auto& [item, design] : project.items) {
        choice.items.table.edit(item) = Curve(1);
    }
    return project;
}

Project withTrap(Project project, const std::string& id) {
    project.objects.edit(id) = {
        .trigger = ObjectTrigger::Step, .hidden = true, .effects = "damage 5"};
    return project;
}

Project withLever(Project project, const std::string& id) {
    project.objects.edit(id) = {.once = true, .opens = LockLetter::A};
    return project;
}

/// It offers the project's first choice, or else a new shrine.
Project withAltar(Project project, const std::string& id) {
    project = project.choices.empty() ? withShrine(project, "shrine") : project;
    project.objects.edit(id) = {.once = true, .effects = "offer " + project.choices.begin()->first};
    return project;
}

Project withSideLoop(Project project, const std::string& id) {
    Plan& plan = project.plans.edit(id) = planOf(
        {{"entry", 60, 210}, {"side", 190, 70}, {"hall", 320, 210}, {"exit", 540, 210}},
        {{"entry", "side"}, {"side", "hall"}, {"hall", "entry"}, {"hall", "exit", LockLetter::A}});
    plan.rooms.edit("side").key = KeyLetter::A;
    return project;
}

Project withHub(Project project, const std::string& id) {
    Plan& plan = project.plans.edit(id) = planOf({{"entry", 60, 160},
                                                  {"hub", 290, 160},
                                                  {"north", 290, 40},
                                                  {"south", 290, 280},
                                                  {"exit", 520, 160}},
                                                 {{"entry", "hub"},
                                                  {"hub", "north"},
                                                  {"hub", "south", LockLetter::A},
                                                  {"hub", "exit", LockLetter::B}});
    plan.rooms.edit("north").key = KeyLetter::A;
    plan.rooms.edit("south").key = KeyLetter::B;
    return project;
}

} // namespace

std::vector<EntryTemplate> templatesFor(const Path& table) {
    if (table == Path{"objects"}) {
        return {{EntryTemplates::tr("Trap: hidden spikes"), withTrap},
                {EntryTemplates::tr("Lever: opens lock A"), withLever},
                {EntryTemplates::tr("Altar: offers a choice"), withAltar}};
    }
    if (table == Path{"plans"}) {
        return {{EntryTemplates::tr("A key on a side loop"), withSideLoop},
                {EntryTemplates::tr("A hub with two locks"), withHub}};
    }
    if (table == Path{"enemies"}) {
        return {{EntryTemplates::tr("Boss with two phases and aides"), withBoss},
                {EntryTemplates::tr("Summoner"), withSummoner},
                {EntryTemplates::tr("Slime that splits"), withSplitter}};
    }
    if (table == Path{"hazards"}) {
        return {{EntryTemplates::tr("Bomb: counts down, then hurts"), withBomb},
                {EntryTemplates::tr("Web: holds a gem until it is matched"), withWeb},
                {EntryTemplates::tr("Rubble: spoils a gem, and takes two matches"), withRubble}};
    }
    if (table == Path{"choices"}) {
        return {{EntryTemplates::tr("Reward: one page of three"), withDraft},
                {EntryTemplates::tr("Shop: items for coins"), withShop},
                {EntryTemplates::tr("Shrine: rest, thaw or forget"), withShrine}};
    }
    return {};
}

} // namespace frostline
