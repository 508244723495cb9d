#include "editor/screens/plain/entity_facts.h"

#include "core/combat/damage.h"
#include "core/content/references.h"
#include "editor/screens/common/chances.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/entry_look.h"

#include <QCoreApplication>

#include <cmath>

namespace frostline {
namespace {

struct EntityFacts {
    Q_DECLARE_TR_FUNCTIONS(EntityFacts)
};

constexpr int sampleHit = 10;

Facts headedBy(const Project& project, const Path& entity, const QString& subtitle) {
    return {entityIcon(project, entity), entryName(project, entity), subtitle, {}};
}

/// Faulty effects compile to nothing, so a description of them would mislead.
FactSection whatItDoes(const Ruleset& rules, const Path& entity, const QString& description) {
    const Problems errors = rules.errorsAffecting({entity});
    return {
        EntityFacts::tr("What it does"),
        {errors.empty()
             ? description
             : EntityFacts::tr("This must be mended first. %1").arg(problemLine(errors.front()))}};
}

/// One row for each run of depths at which `cellsAt` says the same. Empty cells are no row.
void addRowsByDepth(FactSection& section, const Ruleset& rules, const Reference& use,
                    const std::function<QStringList(int)>& cellsAt) {
    for (int first = 1, last = 1; first <= rules.lastDepth(); first = ++last) {
        const QStringList cells = cellsAt(first);
        while (last < rules.lastDepth() && cellsAt(last + 1) == cells) {
            ++last;
        }
        const QString depths =
            first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last);
        if (!cells.isEmpty()) {
            const QString name = entryName(rules.project, use.path.prefix(2));
            section.rows.push_back({QStringList{name, depths} + cells, use.path});
        }
    }
}

/// The chance of one draw, and of at least one on the floor, for a row of a zone's table.
QStringList spawnChances(const Ruleset& rules, const Reference& use, int depth) {
    const Zone* zone = populatingZone(rules, depth);
    if (zone != rules.project.zones.find(use.path[1]).get()) {
        return {};
    }
    const SpawnTable& spawns = use.path[2] == "loot"      ? zone->loot
                               : use.path[2] == "objects" ? zone->objects
                                                          : zone->monsters;
    const double share =
        shareOf(weightsAt(rules.project, spawns.table, tableKindAt(use.path), depth), use.id);
    const int draws = std::max(spawns.count.at(depth), 0);
    if (share == 0 || draws == 0) {
        return {};
    }
    return {percentText(share), percentText(1 - std::pow(1 - share, draws))};
}

QStringList dropChance(const Ruleset& rules, const Reference& use, int depth) {
    const Drops& drops = rules.project.enemies.find(use.path[1])->drops;
    const double chance =
        drops.chance.toDouble() *
        shareOf(weightsAt(rules.project, drops.table, TableOf::Items, depth), use.id);
    return chance > 0 ? QStringList{percentText(chance)} : QStringList();
}

/// A use in a named table gives way to the uses of that table, under the entity's own id.
std::vector<Reference> usesThroughTables(const Project& project, const Path& entity) {
    std::vector<Reference> uses;
    for (const Reference& use : usesOf(project, entity)) {
        for (Reference outer :
             use.path[0] == "tables" ? usesOf(project, use.path.prefix(2)) : std::vector{use}) {
            const bool isListed = std::ranges::any_of(uses, [&](const Reference& known) {
                return known.path.parent() == outer.path.parent();
            });
            if (outer.tables.front() == use.tables.front() && !isListed) {
                outer.id = use.id;
                uses.push_back(std::move(outer));
            }
        }
    }
    return uses;
}

/// Where play comes upon an item or an encounter.
void addSources(Facts& facts, const Ruleset& rules, const Path& entity) {
    const QString depth = EntityFacts::tr("Depth");
    FactSection floors{.heading = EntityFacts::tr("Found on floors"),
                       .columns = {EntityFacts::tr("Zone"), depth, EntityFacts::tr("Each draw"),
                                   EntityFacts::tr("Each floor")}};
    FactSection drops{.heading = EntityFacts::tr("Dropped"),
                      .columns = {EntityFacts::tr("Enemy"), depth, EntityFacts::tr("Each kill")}};
    FactSection placed{EntityFacts::tr("Placed, given or sold")};
    for (const Reference& use : usesThroughTables(rules.project, entity)) {
        if (use.path[0] == "enemies" && use.form == Reference::Form::TableKey) {
            addRowsByDepth(drops, rules, use, [&](int at) { return dropChance(rules, use, at); });
        } else if (use.path[0] == "zones" && use.form == Reference::Form::TableKey) {
            addRowsByDepth(floors, rules, use,
                           [&](int at) { return spawnChances(rules, use, at); });
        } else if (!use.dormant) {
            const Path shown = use.path[0] == "levels" ? use.path.parent() : use.path;
            placed.rows.push_back({{placeName(rules.project, shown)}, use.path});
        }
    }
    std::ranges::stable_sort(floors.rows, {}, [&](const FactRow& row) {
        return rules.project.zones.find(row.place[1])->firstDepth;
    });
    if (floors.rows.empty() && drops.rows.empty() && placed.rows.empty()) {
        facts.sections.push_back(
            {EntityFacts::tr("Where it comes from"),
             {EntityFacts::tr(
                 "Nowhere yet. Add it to a zone's table on the Dungeon screen, or place "
                 "it in a level.")}});
    }
    for (const FactSection& section : {floors, drops, placed}) {
        if (!section.rows.empty()) {
            facts.sections.push_back(section);
        }
    }
}

QString hitTimes(Decimal factor) {
    return QString::number(scaledDamage(sampleHit, factor));
}

} // namespace

Facts itemFacts(const Ruleset& rules, const std::string& id) {
    const std::optional<ItemId> found = rules.items.find(id);
    if (!found) {
        return {};
    }
    const Item& item = *rules.items[*found].design;
    const Path entity{"items", id};
    Facts facts =
        headedBy(rules.project, entity, labelText(item.kind) + " · " + labelText(item.rarity));
    facts.sections.push_back(whatItDoes(rules, entity, itemDescription(rules, {*found})));
    if (isDisguised(item.kind)) {
        facts.sections.back().sentences << EntityFacts::tr(
            "Until it is identified, players see only an appearance that changes with each run.");
    }
    addSources(facts, rules, entity);
    return facts;
}

Facts objectFacts(const Ruleset& rules, const std::string& id) {
    const std::optional<ObjectId> found = rules.objects.find(id);
    if (!found) {
        return {};
    }
    const ObjectRules& object = rules.objects[*found];
    const Path entity{"objects", id};
    Facts facts = headedBy(rules.project, entity, labelText(object.design->trigger));
    facts.sections = {whatItDoes(rules, entity, objectDescription(rules, *found))};
    if (object.design->trigger == ObjectTrigger::Step) {
        const bool isSetOff =
            !object.onMonsters.empty() || object.design->opens != LockLetter::None;
        facts.sections.back().sentences
            << (isSetOff
                    ? EntityFacts::tr("Monsters set it off too.")
                    : EntityFacts::tr("Monsters leave it alone, since it can do nothing to them."));
    }
    addSources(facts, rules, entity);
    return facts;
}

Facts statusFacts(const Ruleset& rules, const std::string& id) {
    const std::optional<StatusId> found = rules.statuses.find(id);
    if (!found) {
        return {};
    }
    const Status& status = *rules.statuses[*found].design;
    const Path entity{"statuses", id};
    Facts facts =
        headedBy(rules.project, entity,
                 status.harmful ? EntityFacts::tr("Harmful") : EntityFacts::tr("Helpful"));
    FactSection uses{EntityFacts::tr("Given or cured by")};
    for (const Reference& use : usesOf(rules.project, entity)) {
        uses.rows.push_back({{placeName(rules.project, use.path.parent())}, use.path});
    }
    if (uses.rows.empty()) {
        uses.sentences << EntityFacts::tr("Nothing yet. Write “status %1 3” in the effects of a "
                                          "page, an Intent, an item or a trait.")
                              .arg(toQt(id));
    }
    facts.sections = {
        whatItDoes(rules, entity, statusDescription(rules, *found)),
        {.heading = EntityFacts::tr("A hit of %1 damage, before defence").arg(sampleHit),
         .rows = {{{EntityFacts::tr("Dealt by the bearer"), hitTimes(status.damageDealt)}},
                  {{EntityFacts::tr("Taken by the bearer"), hitTimes(status.damageTaken)}}}},
        uses};
    return facts;
}

Facts unlockFacts(const Ruleset& rules, const std::string& id) {
    const Project& project = rules.project;
    const auto unlock = project.unlocks.find(id);
    if (!unlock) {
        return {};
    }
    FactSection kit{
        .heading = EntityFacts::tr("The starting kit"),
        .sentences = {EntityFacts::tr("Once earned, it adds to every new run but the daily one.")},
        .columns = {EntityFacts::tr("Page or item"), EntityFacts::tr("Without it"),
                    EntityFacts::tr("With it")}};
    const auto addRows = [&](const char* table, const Table<int>& added, const Table<int>& own) {
        for (const auto& [key, count] : added) {
            const std::int64_t before = own.find(key) ? *own.find(key) : 0;
            kit.rows.push_back({{entryName(project, {table, key}), QString::number(before),
                                 QString::number(before + *count)},
                                {table, key}});
        }
    };
    addRows("pages", unlock->deck, project.player.deck);
    addRows("items", unlock->items, project.player.items);
    if (kit.rows.empty()) {
        kit = {kit.heading, {EntityFacts::tr("It adds nothing yet. Give it a page or an item.")}};
    }
    Facts facts = headedBy(
        project, {"unlocks", id},
        EntityFacts::tr("%1: at least %2").arg(labelText(unlock->earnedBy)).arg(unlock->atLeast));
    facts.sections = {kit};
    return facts;
}

Facts tableFacts(const Ruleset& rules, const std::string& id, int depth) {
    const Project& project = rules.project;
    if (!project.tables.find(id)) {
        return {};
    }
    const Path entity{"tables", id};
    Facts facts = headedBy(project, entity, EntityFacts::tr("Chances at depth %1").arg(depth));
    for (const Field& part : fieldAt(entity)->members) {
        if (part.kind != FieldKind::Table) {
            continue;
        }
        const std::vector<EntryWeight> weights =
            weightsAt(project, partFor(*project.tables.find(id), tableKindOf(part)),
                      tableKindOf(part), depth);
        FactSection section{translated(part.label)};
        for (const EntryWeight& entry : weights) {
            const Path row = entity / part.key / entry.id;
            section.rows.push_back(
                {{entryName(project, row), percentText(shareOf(weights, entry.id))},
                 entityOf(project, row)});
        }
        if (!section.rows.empty()) {
            facts.sections.push_back(section);
        }
    }
    FactSection users{EntityFacts::tr("Drawn from by")};
    for (const Reference& use : usesOf(project, entity)) {
        users.rows.push_back({{placeName(project, use.path.parent())}, use.path});
    }
    if (users.rows.empty()) {
        users.sentences << EntityFacts::tr(
            "Nothing yet. Once it lists something, add it to a zone's table, an enemy's drops or a "
            "choice, as you would a single entry.");
    }
    facts.sections.push_back(users);
    return facts;
}

Facts encounterFacts(const Ruleset& rules, const std::string& id) {
    const auto encounter = rules.project.encounters.find(id);
    if (!encounter) {
        return {};
    }
    const Path entity{"encounters", id};
    Facts facts = headedBy(rules.project, entity, labelText(encounter->rarity));
    FactSection members{.heading = EntityFacts::tr("Members"),
                        .columns = {EntityFacts::tr("Enemy"), EntityFacts::tr("Count"),
                                    EntityFacts::tr("HP"), EntityFacts::tr("Seat")}};
    for (const auto& [enemyId, count] : encounter->enemies) {
        if (const auto enemy = rules.project.enemies.find(enemyId)) {
            members.rows.push_back(
                {{displayName(*enemy, enemyId), QString::number(*count), QString::number(enemy->hp),
                  enemy->intents ? labelText(enemy->seat.type) : EntityFacts::tr("Vermin")},
                 {"enemies", enemyId}});
        }
    }
    facts.sections.push_back(members);
    addSources(facts, rules, entity);
    return facts;
}

} // namespace frostline
