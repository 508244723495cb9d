#include "editor/screens/replays/condition_guide.h"

#include "core/rules/table_weights.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int examplesInView = 6;

/// The first depth that can have a vault, with one of those.
std::optional<std::pair<int, LevelId>> firstVault(const Ruleset& rules) {
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        const DepthRules* here = rules.atDepth(depth);
        if (here == nullptr) {
            continue;
        }
        const auto& vaults = rules.zones[here->zone].design->vaults;
        for (const auto& [id, weight] :
             weightsAt(rules.project, vaults.table, TableOf::Vaults, depth)) {
            const std::optional<LevelId> vault = rules.levels.find(id);
            if (vault && rules.levels[*vault].design->kind == LevelKind::Vault &&
                vaults.count.at(depth) > 0 && weight > 0) {
                return std::pair(depth, *vault);
            }
        }
    }
    return std::nullopt;
}

/// The first enemy of a zone's table that is vermin, or that is not; null if there is none.
const EnemyRules* roamingEnemy(const Ruleset& rules, bool isVermin) {
    for (const ZoneRules& zone : rules.zones) {
        for (const std::string& id :
             idsListedIn(rules.project, zone.design->monsters.table, TableOf::Monsters)) {
            const std::optional<EnemyId> enemy = rules.enemies.find(id);
            if (enemy && rules.enemies[*enemy].isVermin() == isVermin) {
                return &rules.enemies[*enemy];
            }
        }
    }
    return nullptr;
}

/// An item that can lie on the first floor; null if there is none.
const ItemRules* firstLoot(const Ruleset& rules) {
    const DepthRules* first = rules.atDepth(1);
    if (first == nullptr) {
        return nullptr;
    }
    for (const auto& [id, weight] :
         weightsAt(rules.project, rules.zones[first->zone].design->loot.table, TableOf::Items, 1)) {
        if (const std::optional<ItemId> item = rules.items.find(id); item && weight > 0) {
            return &rules.items[*item];
        }
    }
    return nullptr;
}

} // namespace

ConditionGuide::ConditionGuide() : examples_(new QListWidget), names_(new QTreeWidget) {
    examples_->setObjectName("findExamples");
    examples_->setAccessibleName(tr("Examples"));
    examples_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setObjectName("findNames");
    names_->setAccessibleName(tr("Names"));
    names_->setColumnCount(2);
    names_->setHeaderHidden(true);
    names_->setUniformRowHeights(true);
    names_->setIndentation(14);
    names_->setStyleSheet("QTreeView::item { padding: 1px 8px 1px 0; }");
    examples_->setStyleSheet("QListView::item { padding: 1px 4px; }");
    names_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    layOutColumn(this,
                 {textLabel(tr("Examples"), TextRole::Heading),
                  examples_,
                  Space{4},
                  textLabel(tr("Names"), TextRole::Heading),
                  {names_, 1},
                  textLabel(tr("Operators:  and  or  not  ==  !=  <  <=  >  >=  +  -  *  /"),
                            TextRole::Muted)},
                 {noMargins, 4});

    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(examples_, signal, this, [this](const QModelIndex& example) {
            emit exampleChosen(example.data(Qt::UserRole).toString());
        });
    }
    connect(names_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            emit nameChosen(item->text(0));
        }
    });
}

void ConditionGuide::describe(const Ruleset& rules, SearchKind kind) {
    examples_->clear();
    kind == SearchKind::Floors ? addFloorExamples(rules) : addRunExamples(rules);
    examples_->setFixedHeight(examplesInView * examples_->sizeHintForRow(0) +
                              2 * examples_->frameWidth());
    listNames(searchNames(rules, kind));
}

void ConditionGuide::addExample(const QString& meaning, const QString& condition) {
    auto* item = new QListWidgetItem(meaning.simplified(), examples_);
    item->setData(Qt::UserRole, condition);
    item->setToolTip(plainToolTip(condition));
}

void ConditionGuide::addFloorExamples(const Ruleset& rules) {
    if (const auto found = firstVault(rules)) {
        const QString depth = QString::number(found->first);
        const LevelRules& vault = rules.levels[found->second];
        addExample(tr("Depth %1 has the vault “%2”").arg(depth, displayName(vault)),
                   "depth == " + depth + " and vault." + toQt(vault.id));
    }
    if (const EnemyRules* enemy = roamingEnemy(rules, true)) {
        addExample(tr("A floor has at least 3 of “%1”").arg(displayName(*enemy)),
                   "enemy." + toQt(enemy->id) + " >= 3");
    }
    if (const ItemRules* item = firstLoot(rules)) {
        addExample(tr("“%1” lies on the first floor").arg(displayName(*item)),
                   "depth == 1 and item." + toQt(item->id));
    }
    addExample(tr("The stairs are under 30 steps away"), "route_length < 30");
    addExample(tr("A floor has no loop to flee round"), "loops == 0");
    addExample(tr("A floor needed much repair"), "carved > 10");
}

void ConditionGuide::addRunExamples(const Ruleset& rules) {
    if (const EnemyRules* enemy = roamingEnemy(rules, false)) {
        addExample(tr("Dies to “%1” by wave 4").arg(displayName(*enemy)),
                   "killed_by." + toQt(enemy->id) + " and wave <= 4");
    }
    addExample(tr("Wins with under 10 HP"), "won and hp < 10");
    if (rules.project.hunger) {
        addExample(tr("Starves"), "starved");
    }
    addExample(tr("Stalls, or ends in a stalemate"), "stalled or stalemate");
    if (rules.pages.size() > 0) {
        const PageRules& page = *rules.pages.begin();
        addExample(tr("Plays “%1” at least 10 times").arg(displayName(page)),
                   "played." + toQt(page.id) + " >= 10");
    }
    addExample(tr("The ice on the board reaches 4 cells"), "peak_ice >= 4");
}

/// A family's members are folded under it.
void ConditionGuide::listNames(const std::vector<SearchName>& names) {
    names_->clear();
    const auto newRow = [this](const QString& name, Label meaning) {
        auto* row = new QTreeWidgetItem(names_, {name, translated(meaning)});
        row->setToolTip(1, plainToolTip(translated(meaning)));
        return row;
    };
    std::map<std::string, QTreeWidgetItem*> families;
    for (const SearchName& name : names) {
        QTreeWidgetItem* row = nullptr;
        if (const std::string prefix = familyOf(name.key); !prefix.empty()) {
            QTreeWidgetItem*& family = families[prefix];
            if (family == nullptr) {
                family = newRow(toQt(prefix) + ".ID", name.meaning);
            }
            row = new QTreeWidgetItem(family, {toQt(name.key)});
            row->setFirstColumnSpanned(true);
        } else {
            row = newRow(toQt(name.key), name.meaning);
        }
        row->setToolTip(0, tr("A double click or Enter puts it into the condition."));
    }
}

} // namespace frostline
