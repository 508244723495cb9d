#include "editor/document/entry_edits.h"

#include "core/content/enemy_templates.h"
#include "core/content/plan_edits.h"
#include "core/content/references.h"
#include "editor/text/place_name.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct EntryEdits {
    Q_DECLARE_TR_FUNCTIONS(EntryEdits)
};

int inRange(int depth) {
    return std::clamp(depth, 1, maxDepth);
}

int deepestBesides(const Project& project, const std::string& id) {
    int deepest = 0;
    for (const auto& [otherId, other] : project.zones) {
        deepest = otherId == id ? deepest : std::max(deepest, inRange(other->lastDepth));
    }
    return deepest;
}

/// Gives `moved` every curve below `original`, so many depths further down.
void moveCurves(const Node& original, const MutableNode& moved, int depths) {
    if (!original.field().isLeaf()) {
        for (const std::string& key : original.keys()) {
            moveCurves(original.child(key), moved.child(key), depths);
        }
    } else if (original.field().kind == FieldKind::Curve && !original.as<Curve>().isConstant()) {
        const auto curve = original.as<Curve>();
        Curve::Points points;
        for (const auto& point : curve.points()) {
            const int depth = inRange(inRange(point.first) + depths);
            points[depth] = curve.at(depth - depths);
        }
        moved.setLeaf(Curve(points));
    }
}

/// Moves a zone, with its curves and authored levels, below all other zones, so that it neither
/// overlaps them nor leaves a gap. It keeps its number of depths, as far as there is room.
void placeAfterDeepest(Project& project, const std::string& id) {
    const int deepest = deepestBesides(project, id);
    const Project original = project;
    const std::shared_ptr<const Zone> before = project.zones.find(id);
    moveCurves(Node(original).at({"zones", id}), MutableNode(project).at({"zones", id}),
               deepest + 1 - inRange(before->firstDepth));
    const auto moved = [&](int depth) {
        return std::max(deepest + 1,
                        inRange(inRange(depth) - inRange(before->firstDepth) + deepest + 1));
    };
    Zone& zone = project.zones.edit(id);
    zone.firstDepth = deepest + 1;
    zone.lastDepth = moved(before->lastDepth);
    for (const auto& [level, depth] : before->levels) {
        zone.levels.edit(level) = moved(*depth);
    }
}

/// Whether it overlaps no other zone, and opens no gap below them.
bool fitsItsDepths(const Project& project, const std::string& id) {
    const Zone& zone = *project.zones.find(id);
    return zone.firstDepth <= deepestBesides(project, id) + 1 &&
           std::ranges::none_of(project.zones, [&](const auto& other) {
               return other.first != id && other.second->firstDepth <= zone.lastDepth &&
                      zone.firstDepth <= other.second->lastDepth;
           });
}

Intent starterIntent(int weight, const std::string& effects) {
    Intent intent;
    intent.weight = weight;
    intent.effects = effects;
    return intent;
}

/// Two of the weakest enemy that opens a battle, or else of the weakest vermin.
Encounter starterEncounter(const Project& project) {
    Encounter encounter;
    const auto weakest = std::ranges::min_element(project.enemies, {}, [](const auto& entry) {
        return std::pair(!entry.second->intents, entry.second->hp);
    });
    if (weakest != project.enemies.end()) {
        encounter.enemies.edit(weakest->first) = 2;
    }
    return encounter;
}

int firstGeneratedDepth(const Zone& zone) {
    const auto isAuthored = [&](int depth) {
        return std::ranges::any_of(zone.levels,
                                   [&](const auto& level) { return *level.second == depth; });
    };
    int depth = zone.firstDepth;
    while (depth < zone.lastDepth && isAuthored(depth)) {
        ++depth;
    }
    return depth;
}

/// Empty where the defaults work as they are.
Value starterEntity(const Project& project, const std::string& table) {
    if (table == "pages") {
        return Page{.inscription = 2, .effects = "damage 2"};
    }
    if (table == "items") {
        return Item{.effects = "heal 10"};
    }
    if (table == "statuses") {
        return Status{.effects = "lose_hp 1"};
    }
    if (table == "encounters") {
        return starterEncounter(project);
    }
    if (table == "objects") {
        return Object{.once = true, .effects = "heal 10"};
    }
    if (table == "plans") {
        return planOf({{"entry", 60, 150}, {"exit", 300, 150}}, {{"entry", "exit"}});
    }
    if (table == "levels") {
        return Level{.rows = {"#############", "#.....#.....#", "#.<...+...>.#", "#.....#.....#",
                              "#############"}};
    }
    return {};
}

/// The file format's defaults leave some things idle or faulty: an empty pool, a weight of 0.
Project withStarter(const Project& original, const Path& entry) {
    Project project = withDefault(original, entry);
    const MutableNode node = MutableNode(project).at(entry);
    const Field* field = &node.field();
    const Value entity = entry.size() == 2 ? starterEntity(original, entry[0]) : Value();
    if (entity.has_value()) {
        node.assign(entity);
    } else if (field == fieldAt({"zones", "", "levels", ""})) {
        node.setLeaf(firstGeneratedDepth(*original.zones.find(entry[1])));
    } else if (field->kind == FieldKind::Integer) {
        node.setLeaf(1);
    } else if (field->kind == FieldKind::Curve) {
        node.setLeaf(Curve(1));
    } else if (field == fieldAt({"enemies", "", "intents"})) {
        node.at({"pool", "jab"}).assign(starterIntent(3, "damage 2"));
        node.at({"pool", "smash"}).assign(starterIntent(1, "damage 4"));
    } else if (field == fieldAt({"enemies", "", "intents", "pool", ""})) {
        node.assign(starterIntent(1, "damage 2"));
    } else if (field == fieldAt({"choices", "", "options", ""})) {
        node.assign(Option{.effects = "heal 10"});
    } else if (field->child("trigger") != nullptr) {
        node.assign(Trait{.effects = "block 2"});
    } else if (field == fieldAt({"zones", ""})) {
        placeAfterDeepest(project, entry.back());
    }
    return project;
}

void applyAddition(Document& document, const Path& entry, const Project& edited) {
    const QString name = EntryEdits::tr("Add %1").arg(placeName(edited, entry));
    document.apply({name, entry, entry, entry}, edited);
}

} // namespace

void addEntry(Document& document, const Path& entry) {
    applyAddition(document, entry, withStarter(document.project(), entry));
}

void addRows(Document& document, const Path& table, const std::vector<std::string>& ids) {
    Project project = document.project();
    for (const std::string& id : ids) {
        project = withStarter(project, table / id);
    }
    const Path last = table / ids.back();
    document.apply(
        {EntryEdits::tr("Add %1").arg(placeName(project, ids.size() == 1 ? last : table)), table,
         last, last},
        project);
}

void addEntryFrom(Document& document, const Path& entry, const EntryTemplate& source) {
    const Project edited = source.addTo(document.project(), entry.back());
    document.apply({EntryEdits::tr("Add %1").arg(placeName(edited, entry)), {}, entry, entry},
                   edited);
}

void addVault(Document& document, const std::string& id) {
    const Level vault{.kind = LevelKind::Vault,
                      .rows = {"#######", "#.....#", "+.....+", "#.....#", "#######"}};
    applyAddition(document, {"levels", id}, withValue(document.project(), {"levels", id}, vault));
}

std::string addEnemy(Document& document, SeatType seat, IntentStyle style) {
    const Project& project = document.project();
    std::string id =
        unusedId(project, {"enemies"}, std::string(keyOf(style)) + "_" + std::string(keyOf(seat)));
    const Path entry{"enemies", id};
    applyAddition(document, entry,
                  withValue(project, entry, enemyTemplate(seat, style, project.battle.lineLength)));
    return id;
}

void duplicateEntry(Document& document, const Path& entry, const std::string& newId) {
    const Path copy = entry.parent() / newId;
    Project project = withValue(document.project(), copy, document.node(entry).copy());
    // Without a name the copy goes by its id, and so can be told from the original.
    if (fieldAt(copy / "name") != nullptr) {
        project = withLeaf(project, copy / "name", LocalText());
    }
    if (entry.parent() == Path{"zones"}) {
        placeAfterDeepest(project, newId);
    }
    const QString name = EntryEdits::tr("Duplicate %1").arg(placeName(project, entry));
    document.apply({name, copy, entry, copy}, project);
}

Result<Pasted> pasteEntry(Document& document, const Path& table, std::string_view text) {
    Result<Clipping> clipping = readClipping(text);
    if (!clipping) {
        return clipping.problem();
    }
    Result<Pasted> pasted = withPasted(document.project(), *std::move(clipping), table);
    if (!pasted) {
        return pasted;
    }
    const Path& entity = pasted->entity;
    if (entity.parent() == Path{"zones"} && !fitsItsDepths(pasted->project, entity.back())) {
        placeAfterDeepest(pasted->project, entity.back());
    }
    const QString name = EntryEdits::tr("Paste %1").arg(placeName(pasted->project, entity));
    document.apply({name, {}, entity, entity}, pasted->project);
    return pasted;
}

void renameEntry(Document& document, const Path& entry, const std::string& newId) {
    const QString name =
        EntryEdits::tr("Rename %1 to %2")
            .arg(QString::fromStdString(entry.back()), QString::fromStdString(newId));
    document.apply({name, {}, entry, entry.parent() / newId},
                   withRenamed(document.project(), entry, newId));
}

void deleteEntry(Document& document, const Path& entry) {
    const QString name = EntryEdits::tr("Delete %1").arg(placeName(document.project(), entry));
    document.apply({name, {}, entry, entry}, withDeleted(document.project(), entry));
}

} // namespace frostline
