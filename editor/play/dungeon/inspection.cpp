#include "editor/play/dungeon/inspection.h"

#include "core/run/items.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

class Inspection {
    Q_DECLARE_TR_FUNCTIONS(frostline::Inspection)

public:
    /// Its name, then what there is to know of it.
    static QStringList ofTile(Tile tile) {
        const QChar letter(letterOf(tile));
        if (isKey(tile)) {
            return {tr("Key %1").arg(letter),
                    tr("It opens every lock %1 on this floor.").arg(letter.toUpper())};
        }
        if (isLock(tile)) {
            return {tr("Lock %1").arg(letter), tr("It opens with key %1.").arg(letter.toLower())};
        }
        switch (tile) {
        case Tile::Wall:
            return {tr("Wall")};
        case Tile::Door:
            return {tr("Door"), tr("Walk into it to open it.")};
        case Tile::OpenDoor:
            return {tr("Open door")};
        case Tile::Chasm:
            return {tr("Chasm"), tr("You can see across it, but not cross it.")};
        case Tile::Start:
            return {tr("Start"), tr("You came in here. There is no way back.")};
        case Tile::Stairs:
            return {tr("Stairs"), tr("The way down.")};
        case Tile::Floor:
            break;
        }
        return {tr("Floor")};
    }

    static QStringList ofPlayer(const Actor& player, const Ruleset& rules) {
        return QStringList{tr("You")} + ofActor(player, rules) +
               ofTraits(rules.playerTraits, EffectContext::Anywhere, rules);
    }

    static QStringList ofMonster(const Monster& monster, const Ruleset& rules) {
        const EnemyRules& enemy = rules.enemies[monster.enemy];
        QStringList lines = QStringList{displayName(enemy)} + ofActor(monster.actor, rules);
        if (monster.isBoss) {
            lines << tr("Boss: the stairs are barred while it lives.");
        }
        lines << (enemy.isVermin() ? tr("Vermin: it fights only by bumps.")
                                   : tr("A bump opens a battle. Seat: %1. Style: %2.")
                                         .arg(labelText(enemy.design->seat.type),
                                              labelText(enemy.design->intents->style)));
        lines << ofTraits(enemy.traits, EffectContext::Enemy, rules)
              << localised(enemy.design->description);
        lines.removeAll(QString());
        return lines;
    }

    /// The items that the player knows to lie there, and the tile unless it is floor under them.
    static QStringList ofPlace(const Game& game, Point cell) {
        const Floor& floor = *game.state().floor;
        QStringList lines;
        for (const FloorItem& lying : floor.items) {
            if (lying.seen && lying.cell == cell) {
                const SeenItem item = seenAs(game.rules(), game.state(), lying.item);
                lines << itemName(game.rules(), item, lying.count)
                      << itemDescription(game.rules(), item);
            }
        }
        for (const FloorObject& placed : floor.objects) {
            if (placed.seen && placed.cell == cell) {
                lines << displayName(game.rules().objects[placed.object])
                      << (placed.isSpent ? tr("It is spent.")
                                         : objectDescription(game.rules(), placed.object));
            }
        }
        if (cell == floor.stairs && floor.areStairsBarred()) {
            lines << tr("Barred stairs") << labelText(Refusal::Barred);
        } else if (lines.isEmpty() || floor.terrain.at(cell) != Tile::Floor) {
            lines << ofTile(floor.terrain.at(cell));
        }
        return lines;
    }

private:
    static QStringList ofActor(const Actor& actor, const Ruleset& rules) {
        QStringList lines{tr("HP %1 / %2").arg(actor.hp).arg(actor.maxHp),
                          tr("Attack %1 · Defence %2 · Speed %3")
                              .arg(actor.attack)
                              .arg(actor.defence)
                              .arg(actor.speed)};
        for (const ActiveStatus& status : actor.statuses) {
            lines << tr("%1: %2", "a status and what it does")
                         .arg(statusName(rules, status),
                              statusDescription(rules, status.status).section('\n', 0, 0));
        }
        return lines;
    }

    static QStringList ofTraits(const Traits& traits, EffectContext context, const Ruleset& rules) {
        QStringList lines;
        for (const TraitRules& trait : traits) {
            lines << traitDescription(rules, trait, context);
        }
        return lines;
    }
};

} // namespace

QString tileName(Tile tile) {
    return Inspection::ofTile(tile).first();
}

Path definitionIn(const Game& game, Point cell) {
    const Ruleset& rules = game.rules();
    const Floor& floor = *game.state().floor;
    if (const std::optional<int> index = floor.monsterAt(cell); index && floor.visible.test(cell)) {
        return {"enemies", rules.enemies[floor.monsters[*index].enemy].id, "hp"};
    }
    for (const FloorItem& lying : floor.items) {
        if (lying.seen && lying.cell == cell) {
            return {"items", rules.items[lying.item].id};
        }
    }
    for (const FloorObject& placed : floor.objects) {
        if (placed.seen && placed.cell == cell) {
            return {"objects", rules.objects[placed.object].id};
        }
    }
    const DepthRules* depth = rules.atDepth(game.state().depth);
    return depth != nullptr && depth->level ? Path{"levels", rules.levels[*depth->level].id}
                                            : Path{"zones", rules.zones[floor.zone].id};
}

QStringList inspect(const Game& game, Point cell) {
    const Floor& floor = *game.state().floor;
    if (cell == floor.player) {
        return Inspection::ofPlayer(game.state().hero.actor, game.rules());
    }
    if (const std::optional<int> index = floor.monsterAt(cell); index && floor.visible.test(cell)) {
        return Inspection::ofMonster(floor.monsters[*index], game.rules());
    }
    return floor.seen.test(cell) ? Inspection::ofPlace(game, cell) : QStringList();
}

} // namespace frostline
