#include "editor/play/panel/menu_lists.h"

#include "core/run/items.h"
#include "core/run/previews.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <QCoreApplication>

#include <set>

namespace frostline {
namespace {

class MenuLists {
    Q_DECLARE_TR_FUNCTIONS(frostline::MenuLists)

public:
    explicit MenuLists(const Game& game)
        : game_(game), rules_(game.rules()), state_(game.state()) {}

    MenuList pack() const {
        MenuList list{tr("Pack"), tr("Your pack is empty. Walk over an item to pick it up.")};
        for (const auto [id, count] : state_.pack.stacks()) {
            const SeenItem item = seenAs(rules_, state_, id);
            const ItemKind kind = rules_.items[id].kind();
            const bool isEquipped = state_.hero.equipment.holds(id);
            const QString worn = count > 1 ? tr("One equipped") : tr("Equipped");
            list.lines.push_back({itemLook(rules_, item), itemName(rules_, item, count),
                                  isEquipped ? worn : labelText(kind),
                                  itemDescription(rules_, item), UseItem{id},
                                  isEquipped ? tr("Take off") : verbFor(kind)});
            MenuLine& line = list.lines.back();
            line.definition = {"items", rules_.items[id].id};
            if (const int wasted = foodWastedBy(game_, id); wasted > 0) {
                line.verb = tr("Eat anyway");
                line.warning = tr("You are too full: %1 of its food would be wasted.").arg(wasted);
            }
        }
        return list;
    }

    MenuList deck() const {
        MenuList list{tr("Deck (%1)").arg(state_.deck.size()), tr("You have no pages.")};
        for (const PageId id : std::set(state_.deck.begin(), state_.deck.end())) {
            const PageRules& page = rules_.pages[id];
            const QString copies = QString::number(std::ranges::count(state_.deck, id));
            list.lines.push_back(
                {{"page"},
                 copies == "1" ? displayName(page) : tr("%1 × %2").arg(displayName(page), copies),
                 tr("%1 ink").arg(page.design->cost),
                 pageDescription(rules_, id) + '\n' + localised(page.design->description)});
            list.lines.back().definition = {"pages", page.id};
        }
        return list;
    }

    MenuList statuses() const {
        MenuList list{tr("Statuses"), tr("You have no statuses.")};
        for (const ActiveStatus& active : state_.hero.actor.statuses) {
            const StatusRules& status = rules_.statuses[active.status];
            list.lines.push_back({statusLook(*status.design, status.id), statusName(rules_, active),
                                  status.design->harmful ? tr("Harmful") : QString(),
                                  statusDescription(rules_, active.status)});
            list.lines.back().definition = {"statuses", status.id};
        }
        return list;
    }

    static MenuList basicCheats() {
        return {tr("Cheats"),
                {},
                {{{"eye"},
                  labelText(CheatKind::Reveal),
                  {},
                  tr("Shows the whole map and the items on it."),
                  Cheat{CheatKind::Reveal},
                  tr("Reveal")},
                 {{"heart"},
                  labelText(CheatKind::Heal),
                  {},
                  tr("Restores all HP and food."),
                  Cheat{CheatKind::Heal},
                  tr("Heal")}}};
    }

    MenuList depths() const {
        MenuList list{tr("Go to depth"), tr("The project has no zones.")};
        for (int depth = 1; depth <= rules_.lastDepth(); ++depth) {
            if (const DepthRules* found = rules_.atDepth(depth)) {
                list.lines.push_back(
                    {{"stairs"},
                     tr("Depth %1: %2")
                         .arg(QString::number(depth), displayName(rules_.zones[found->zone])),
                     found->boss ? tr("Boss") : QString(),
                     tr("Takes you to the start of this floor, as it is before anyone enters it."),
                     Cheat{CheatKind::GoToDepth, depth},
                     tr("Go there")});
            }
        }
        return list;
    }

    MenuList monsters() const {
        MenuList list{tr("Spawn enemies"), tr("The project has no enemies.")};
        for (std::size_t index = 0; index < rules_.enemies.size(); ++index) {
            const EnemyRules& enemy = rules_.enemies[EnemyId(index)];
            list.lines.push_back({enemyLook(*enemy.design, enemy.id), displayName(enemy),
                                  enemy.isVermin() ? tr("Vermin") : QString(),
                                  localised(enemy.design->description),
                                  spawning(Spawn(EnemyId(index))), tr("Spawn nearby")});
        }
        for (std::size_t index = 0; index < rules_.encounters.size(); ++index) {
            const EncounterRules& encounter = rules_.encounters[EncounterId(index)];
            QStringList members;
            for (const EnemyId member : encounter.members) {
                members << displayName(rules_.enemies[member]);
            }
            list.lines.push_back({{"sword"},
                                  displayName(encounter),
                                  tr("Encounter"),
                                  members.join('\n'),
                                  spawning(Spawn(EncounterId(index))),
                                  tr("Spawn nearby")});
        }
        return list;
    }

    MenuList items() const {
        MenuList list{tr("Spawn items"), tr("The project has no items.")};
        for (std::size_t index = 0; index < rules_.items.size(); ++index) {
            const SeenItem item{ItemId(index)};
            list.lines.push_back({itemLook(rules_, item), itemName(rules_, item),
                                  labelText(rules_.items[item.id].kind()),
                                  itemDescription(rules_, item), spawning(item.id),
                                  tr("Put in the pack")});
        }
        return list;
    }

private:
    static Cheat spawning(const std::variant<Spawn, ItemId>& what) {
        return {.kind = CheatKind::Spawn, .what = what};
    }

    static QString verbFor(ItemKind kind) {
        switch (kind) {
        case ItemKind::Weapon:
        case ItemKind::Armour:
            return tr("Equip");
        case ItemKind::Potion:
            return tr("Drink");
        case ItemKind::Scroll:
            return tr("Read");
        case ItemKind::Food:
            return tr("Eat");
        case ItemKind::Ammunition:
            return tr("Throw");
        case ItemKind::Page:
            break;
        }
        return tr("Add to the deck");
    }

    const Game& game_;
    const Ruleset& rules_;
    const GameState& state_;
};

} // namespace

std::vector<MenuList> belongingsIn(const Game& game) {
    const MenuLists lists(game);
    return {lists.pack(), lists.deck(), lists.statuses()};
}

std::vector<MenuList> cheatsIn(const Game& game) {
    const MenuLists lists(game);
    return {MenuLists::basicCheats(), lists.depths(), lists.monsters(), lists.items()};
}

} // namespace frostline
