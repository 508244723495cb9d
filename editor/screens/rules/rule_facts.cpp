#include "editor/screens/rules/rule_facts.h"

#include "core/combat/actor.h"
#include "core/content/references.h"
#include "editor/screens/common/chances.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/place_name.h"
#include "editor/text/study_text.h"
#include "widgets/entry_look.h"
#include "widgets/map/tile_set.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct RuleFacts {
    Q_DECLARE_TR_FUNCTIONS(RuleFacts)
};

FactRow numberRow(const QString& name, std::int64_t number) {
    return {{name, QString("%L1").arg(number)}};
}

void addTraits(FactSection& section, const Ruleset& rules, const Traits& traits) {
    for (const TraitRules& trait : traits) {
        section.sentences << traitDescription(rules, trait, EffectContext::Anywhere);
    }
}

QStringList tierShares(const Project& project, const Table<Curve>& table, TableOf kind, int depth) {
    const std::vector<std::string_view> tables =
        kind == TableOf::Items ? std::vector<std::string_view>{"items"}
                               : std::vector<std::string_view>{"enemies", "encounters"};
    const std::vector<EntryWeight> weights = weightsAt(project, table, kind, depth);
    std::map<std::string, double, std::less<>> shares;
    for (const EntryWeight& entry : weights) {
        if (const auto entity = Reference{.tables = tables, .id = entry.id}.resolve(project)) {
            shares[Node(project).at(*entity / "rarity").as<std::string>()] +=
                shareOf(weights, entry.id);
        }
    }
    QStringList cells;
    for (const EnumName& tier : namesOf(Rarity{})) {
        cells << percentText(shares[std::string(tier.key)]);
    }
    return cells;
}

FactSection tiersByDepth(const Ruleset& rules, const QString& heading, TableOf kind) {
    FactSection section{.heading = heading, .columns = {QString()}};
    for (const EnumName& tier : namesOf(Rarity{})) {
        section.columns << translated(tier.label);
    }
    const bool isLoot = kind == TableOf::Items;
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        if (const Zone* zone = populatingZone(rules, depth)) {
            const Table<Curve>& table = (isLoot ? zone->loot : zone->monsters).table;
            section.rows.push_back({QStringList{RuleFacts::tr("Depth %1").arg(depth)} +
                                        tierShares(rules.project, table, kind, depth),
                                    {"zones", rules.zones[rules.atDepth(depth)->zone].id,
                                     isLoot ? "loot" : "monsters"}});
        }
    }
    return section;
}

} // namespace

Facts playerFacts(const Ruleset& rules) {
    Facts facts{lookIcon(heroLook()), RuleFacts::tr("The player"),
                RuleFacts::tr("As a run starts")};
    if (!rules.errorsAffecting({Path{"player"}}).empty()) {
        facts.subtitle = RuleFacts::tr("There is no preview until the errors below are mended.");
        return facts;
    }
    const Player& player = rules.project.player;
    Actor actor = Actor::from(player);
    FactSection traits{RuleFacts::tr("Traits, with the equipment's")};
    addTraits(traits, rules, rules.playerTraits);
    for (const std::string& id : {player.weapon, player.armour}) {
        if (const std::optional<ItemId> item = rules.items.find(id)) {
            actor.addToBase(rules.items[*item].design->modifiers, 1, rules);
            addTraits(traits, rules, rules.items[*item].traits);
        }
    }
    if (traits.sentences.isEmpty()) {
        traits.sentences << RuleFacts::tr("There are none.");
    }
    facts.sections = {{.heading = RuleFacts::tr("With the kit's weapon and armour"),
                       .rows = {numberRow(RuleFacts::tr("HP"), actor.maxHp),
                                numberRow(RuleFacts::tr("Attack"), actor.attack),
                                numberRow(RuleFacts::tr("Defence"), actor.defence),
                                numberRow(RuleFacts::tr("Speed"), actor.speed)}},
                      traits};
    return facts;
}

Facts hungerFacts(const Ruleset& rules) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    Facts facts{lookIcon({"bread"}), RuleFacts::tr("Hunger"),
                RuleFacts::tr("Nobody needs to eat.")};
    if (!hunger || hunger->perAction <= 0) {
        return facts;
    }
    const auto stepsFor = [](std::int64_t amount, int each) {
        return (std::max<std::int64_t>(amount, 0) + each - 1) / each;
    };
    facts.subtitle = RuleFacts::tr("From a full stomach, without eating");
    const std::int64_t untilEmpty = stepsFor(hunger->food, hunger->perAction);
    const std::int64_t untilHungry =
        stepsFor(std::int64_t{hunger->food} - hunger->hungryBelow + 1, hunger->perAction);
    FactSection actions{
        .heading = RuleFacts::tr("Actions in the dungeon"),
        .rows = {numberRow(RuleFacts::tr("Until hungry"), std::min(untilHungry, untilEmpty)),
                 numberRow(RuleFacts::tr("Until no food is left"), untilEmpty)}};
    if (hunger->starveDamage > 0) {
        actions.rows.push_back(numberRow(RuleFacts::tr("From then until death, at full HP"),
                                         stepsFor(rules.project.player.hp, hunger->starveDamage) *
                                             hunger->starveEvery));
    }
    FactSection food{RuleFacts::tr("Food")};
    for (const ItemRules& item : rules.items) {
        if (std::ranges::count(item.effects, Action::Feed, &Effect::action) > 0) {
            food.rows.push_back(
                {{displayName(item), toQt(item.design->effects)}, {"items", item.id}});
        }
    }
    if (food.rows.empty()) {
        food.sentences << RuleFacts::tr("No item has the effect “feed”.");
    }
    facts.sections = {actions, food};
    return facts;
}

Facts rarityFacts(const Ruleset& rules) {
    return {.title = RuleFacts::tr("Rarity in play"),
            .subtitle = RuleFacts::tr("Each tier's real share of the zones' tables"),
            .sections = {tiersByDepth(rules, RuleFacts::tr("Loot"), TableOf::Items),
                         tiersByDepth(rules, RuleFacts::tr("Monsters"), TableOf::Monsters)}};
}

Facts projectFacts(const Ruleset& rules) {
    FactSection contents{RuleFacts::tr("Contents")};
    for (const Field& member : projectField().members) {
        if (member.kind == FieldKind::Table) {
            const std::size_t count = Node(rules.project).child(member.key).keys().size();
            contents.rows.push_back(
                {{translated(member.label), QString::number(count)}, Path{member.key}});
        }
    }
    return {.title = displayName(rules.project, rules.project.id),
            .subtitle = localised(rules.project.description),
            .sections = {contents}};
}

Facts goalFacts(const Ruleset& rules) {
    const Project& project = rules.project;
    Facts facts{.title = RuleFacts::tr("Goals"),
                .sections = {
                    {.sentences = {
                         RuleFacts::tr(
                             "The bots check them after each edit, and one that is missed shows in "
                             "Problems. Balance › Goals has their figures, and adds new ones."),
                         RuleFacts::tr(
                             "A share is from 0 to 1. To leave a band open, empty that cell.")}}}};
    for (const auto& [id, goal] : project.goals) {
        const std::optional<Measure> measure =
            enumFromKey<Measure>(goal->figure.substr(0, goal->figure.find('.')));
        facts.sections.push_back(
            {entryName(project, {"goals", id}),
             {RuleFacts::tr("%1 of %2: %3.")
                  .arg(toQt(goal->figure), goalPlayText(*goal, project),
                       bandText(bandOf(*goal), measure ? infoOf(*measure).scale : Scale::Mean,
                                goal->versus.has_value()))}});
    }
    return facts;
}

Facts numberFacts(const Ruleset& rules) {
    const Project& project = rules.project;
    Facts facts{
        .title = RuleFacts::tr("Constants and counters"),
        .sections = {
            {.sentences = {
                 RuleFacts::tr("A constant is one number that many effects share: “damage $pinch”. "
                               "Right-click a number in effect text to turn it into one."),
                 RuleFacts::tr("A counter changes during a run: “gain coins 3”, “spend coins 5”, "
                               "“heal $coins”.")}}}};
    std::map<Path, std::vector<Reference>> uses = usesByEntity(project);
    for (const char* table : {"constants", "counters"}) {
        for (const std::string& id : Node(project).child(table).keys()) {
            FactSection& section = facts.sections.emplace_back(FactSection{'$' + toQt(id)});
            for (const Reference& use : uses[{table, id}]) {
                section.rows.push_back({{placeName(project, use.path)}, use.path});
            }
            if (section.rows.empty()) {
                section.sentences << RuleFacts::tr("Nothing uses it yet.");
            }
        }
    }
    return facts;
}

} // namespace frostline
