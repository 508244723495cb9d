#include "editor/play/dungeon/inspection.h"

#include "editor/text/core_text.h"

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

    static QStringList ofPlayer(const Actor& player) {
        return QStringList{tr("You")} + ofActor(player);
    }

    static QStringList ofMonster(const Monster& monster, const EnemyRules& enemy) {
        QStringList lines = QStringList{displayName(enemy)} + ofActor(monster.actor);
        lines << (enemy.isVermin() ? tr("Vermin: it fights only by bumps.")
                                   : tr("A bump opens a battle. Seat: %1. Style: %2.")
                                         .arg(labelText(enemy.design->seat.type),
                                              labelText(enemy.design->intents->style)));
        if (const QString description = localised(enemy.design->description);
            !description.isEmpty()) {
            lines << description;
        }
        return lines;
    }

private:
    static QStringList ofActor(const Actor& actor) {
        return {tr("HP %1 / %2").arg(actor.hp).arg(actor.maxHp),
                tr("Attack %1 · Defence %2 · Speed %3")
                    .arg(actor.attack)
                    .arg(actor.defence)
                    .arg(actor.speed)};
    }
};

} // namespace

QString tileName(Tile tile) {
    return Inspection::ofTile(tile).first();
}

QStringList inspect(const Game& game, Point cell) {
    const Floor& floor = *game.state().floor;
    if (cell == floor.player) {
        return Inspection::ofPlayer(game.state().hero.actor);
    }
    if (const std::optional<int> index = floor.monsterAt(cell); index && floor.visible.test(cell)) {
        const Monster& monster = floor.monsters[*index];
        return Inspection::ofMonster(monster, game.rules().enemies[monster.enemy]);
    }
    return floor.seen.test(cell) ? Inspection::ofTile(floor.terrain.at(cell)) : QStringList();
}

} // namespace frostline
