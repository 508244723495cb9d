#include "editor/play/panel/rules_reference.h"

#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"
#include "editor/text/item_text.h"
#include "widgets/layouts.h"
#include "widgets/looks.h"

#include <QCoreApplication>
#include <QLabel>

namespace frostline {
namespace {

constexpr int lookSize = 22;
constexpr int termWidth = 104;

struct Entry {
    QString term;
    QString meaning;
    std::optional<Look> look;
};

using Entries = std::vector<Entry>;

class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    explicit RulesText(const Ruleset& rules) : rules_(rules), project_(rules.project) {}

    Entries round() const {
        const BattleSettings& battle = project_.battle;
        QString start = tr("Your block expires and you draw a hand of %1.").arg(battle.handSize);
        if (!rules_.eachRound.empty()) {
            start += ' ' + inWords(rules_.eachRound, EffectContext::PlayerInBattle);
        }
        return {{tr("1. Omen"), tr("Each enemy moves its seat and shows its row of Intents.")},
                {tr("2. Start"), start},
                {tr("3. You"),
                 tr("In any order, swap gems, play pages and use items. Swaps per round: %1.")
                     .arg(battle.swaps)},
                {tr("4. Enemies"), tr("The Intents left in the rows fire, and statuses act. Your "
                                      "hand is discarded.")}};
    }

    Entries battle() const {
        const BattleSettings& battle = project_.battle;
        Entries entries{
            {tr("Ink"), tr("Each gem matched gives %1 ink, which pays for pages. It carries over "
                           "between rounds, up to %2.")
                            .arg(battle.inkPerGem)
                            .arg(battle.inkCap)},
            {tr("Line"), tr("It has the positions 1 to %1. A page moves your marker along it by "
                            "the page's inscription.")
                             .arg(battle.lineLength)},
            {tr("Crossing"), tr("Passing over an enemy's seat strikes the front Intent of its row. "
                                "Landing on the seat, or leaving it, does not.")},
            {tr("Damage"), tr("It is reduced by defence, absorbed by block, then taken from HP.")}};
        if (const Escalation& escalation = battle.escalation; escalation.add > 0) {
            const QString pace =
                escalation.every == 1
                    ? tr("Rows grow each round, by %1, up to %2.")
                    : tr("Rows grow every %1 rounds, by %2, up to %3.").arg(escalation.every);
            entries.push_back({tr("Escalation"), pace.arg(escalation.add).arg(escalation.max)});
        }
        entries.push_back({tr("Ice"), ice()});
        return entries;
    }

    Entries dungeon() const {
        Entries entries{
            {tr("Goal"), tr("Take the stairs of depth %1 to win.").arg(rules_.lastDepth())},
            {tr("Bumps"), tr("Step into a monster to deal your attack. If it has Intents and "
                             "survives, a battle opens.")}};
        if (const std::optional<Hunger>& hunger = project_.hunger) {
            const QString eating =
                tr("You start with %1 food, and each action takes %2. Below %3 you are hungry.")
                    .arg(hunger->food)
                    .arg(hunger->perAction)
                    .arg(hunger->hungryBelow);
            const QString starving =
                hunger->starveEvery == 1
                    ? tr("At 0, each action costs %1 HP.")
                    : tr("At 0, every %1 actions cost %2 HP.").arg(hunger->starveEvery);
            entries.push_back({tr("Hunger"), eating + ' ' + starving.arg(hunger->starveDamage)});
        }
        return entries;
    }

    Entries gems() const {
        Entries entries;
        for (const GemRules& gem : rules_.gems) {
            entries.push_back(
                {displayName(gem),
                 gem.effects.empty() ? tr("Ink only.") : inWords(gem.effects, EffectContext::Gem),
                 gemLook(*gem.design, entries.size())});
        }
        return entries;
    }

    Entries hazards() const {
        Entries entries;
        for (const HazardRules& hazard : rules_.hazards) {
            entries.push_back(
                {displayName(hazard),
                 hazardDescription(rules_, HazardId(entries.size())).replace('\n', ' '),
                 hazardLook(*hazard.design)});
        }
        return entries;
    }

    Entries statuses() const {
        Entries entries;
        for (const StatusRules& status : rules_.statuses) {
            entries.push_back(
                {displayName(status),
                 statusDescription(rules_, StatusId(entries.size())).replace('\n', " · "),
                 statusLook(*status.design, status.id)});
        }
        return entries;
    }

private:
    QString ice() const {
        const IceSettings& ice = project_.ice;
        QString rule = tr("An iced gem cannot be swapped or matched. A match beside it melts it. "
                          "The board keeps its ice between battles.");
        if (std::ranges::any_of(
                rules_.zones, [](const ZoneRules& zone) { return zone.design->ice.has_value(); })) {
            return tr("From wave %1, attacks may freeze a cell, more often in some zones.")
                       .arg(ice.minWave) +
                   ' ' + rule;
        }
        if (ice.spawnChance == Chance{}) {
            return rule;
        }
        return tr("From wave %1, each attack has a %2% chance to freeze a cell.")
                   .arg(ice.minWave)
                   .arg(ice.spawnChance.toDouble() * 100) +
               ' ' + rule;
    }

    QString inWords(const Effects& effects, EffectContext context) const {
        return effectsInWords(effects, context, entityNamesOf(rules_));
    }

    const Ruleset& rules_;
    const Project& project_;
};

QLabel* wrappedLabel(const QString& name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // A word of any length must not widen the page.
    label->setMinimumWidth(termWidth);
    label->setWordWrap(true);
    return label;
}

QLabel* lookLabel(const Look& look, double pixelRatio) {
    QPixmap picture = pixmapOf(look, qRound(lookSize * pixelRatio));
    picture.setDevicePixelRatio(pixelRatio);
    auto* label = new QLabel;
    label->setPixmap(picture);
    return label;
}

void addSection(QVBoxLayout& column, const QString& heading, const Entries& entries,
                double pixelRatio) {
    if (entries.empty()) {
        return;
    }
    column.addWidget(plainLabel("heading", heading));
    for (const Entry& entry : entries) {
        auto* row = new QHBoxLayout;
        QLabel* term = wrappedLabel("key", entry.term);
        QLabel* meaning = wrappedLabel("meaning", entry.meaning);
        term->setFixedWidth(termWidth);
        if (entry.look) {
            row->addWidget(lookLabel(*entry.look, pixelRatio), 0, Qt::AlignTop);
            term->setContentsMargins(0, 2, 0, 0);
            meaning->setContentsMargins(0, 2, 0, 0);
        }
        addParts(row, {term, {meaning, 1}});
        column.addLayout(row);
    }
    column.addSpacing(10);
}

} // namespace

RulesReference::RulesReference(QWidget* parent)
    : QWidget(parent), scroller_(scrolling(nullptr, Qt::StrongFocus)) {
    scroller_->setAccessibleName(tr("Rules"));
    setFocusProxy(scroller_);
    layOutColumn(this, {scroller_}, {noMargins});
}

void RulesReference::setRules(const Ruleset& rules) {
    const RulesText text(rules);
    const double ratio = devicePixelRatioF();
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    addSection(*left, tr("A round of battle"), text.round(), ratio);
    addSection(*left, tr("In battle"), text.battle(), ratio);
    addSection(*right, tr("In the dungeon"), text.dungeon(), ratio);
    addSection(*right, tr("Gems, when matched"), text.gems(), ratio);
    addSection(*left, tr("Hazards on the board"), text.hazards(), ratio);
    addSection(*right, tr("Statuses"), text.statuses(), ratio);

    auto* page = new QWidget;
    auto* columns = layOutRow(page, {}, {QMargins(0, 0, 12, 0), 28});
    for (QVBoxLayout* column : {left, right}) {
        column->setSpacing(5);
        column->addStretch();
        columns->addLayout(column, 1);
    }
    scroller_->setWidget(page);
}

} // namespace frostline
