#include "editor/play/panel/hud.h"

#include "core/run/run_actions.h"
#include "editor/play/panel/badge_row.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "widgets/layouts.h"
#include "widgets/map/tile_set.h"
#include "widgets/tool_tips.h"

#include <QLabel>
#include <QProgressBar>
#include <QStyle>

namespace frostline {
namespace {

constexpr int keySize = 22;

QHBoxLayout* apart(QWidget* left, QWidget* right) {
    return newRow({{left, 1}, right});
}

/// A bar's colour goes by the level, which the style sheet reads.
void setLevel(QProgressBar& bar, const QString& level) {
    if (bar.property("level") != level) {
        bar.setProperty("level", level);
        bar.style()->polish(&bar);
    }
}

} // namespace

Hud::Hud(QWidget* parent)
    : QWidget(parent), zone_(plainLabel("zone")), depth_(plainLabel("depth")),
      wave_(plainLabel("wave")), hp_(new QProgressBar), food_(new QProgressBar),
      stats_(plainLabel("quiet")), equipment_(new BadgeRow("equipment", tr("Nothing equipped"))),
      counters_(new BadgeRow("counters", {})),
      statuses_(new BadgeRow("statuses", tr("No statuses"))), seed_(plainLabel("seed")),
      mark_(plainLabel("mark")), cheated_(plainLabel("cheated", tr("Cheats used"))),
      build_(plainLabel("build")) {
    zone_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bars = new QHBoxLayout;
    for (QProgressBar* bar : {hp_, food_}) {
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        bars->addWidget(bar, 1);
    }
    food_->setObjectName("food");
    food_->setToolTip(tr("Food runs down as you act in the dungeon. At 0 you starve and lose HP."));
    hp_->setFormat(tr("HP %v / %m"));
    wave_->setToolTip(tr("The number of this battle in the run, or of the next one."));
    build_->setToolTip(tr("The project's fingerprint and Frostline's version. With the seed, they "
                          "name this run in a bug report."));

    layOutColumn(this,
                 {apart(zone_, mark_), apart(depth_, wave_), bars, stats_, counters_, equipment_,
                  createStatusRow(), apart(seed_, cheated_), build_},
                 {noMargins, 3});
}

QHBoxLayout* Hud::createStatusRow() {
    auto* row = newRow({{statuses_, 1}});
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        const QChar name(letterOf(keyTile(letter)));
        QLabel* key = keys_[letter] = plainLabel(QString("key_") + name);
        key->setPixmap(letteredPixmap(keyTile(letter), 2 * keySize));
        key->setScaledContents(true);
        key->setFixedSize(keySize, keySize);
        key->setToolTip(tr("Key %1 opens every lock %2 on this floor.").arg(name, name.toUpper()));
        row->addWidget(key);
        key->hide();
    }
    return row;
}

void Hud::showIdentity(const RunIdentity& identity) {
    seed_->setText(tr("Seed %1").arg(identity.seed));
    mark_->setText(identity.mark());
    mark_->setToolTip(identity.kind == RunKind::Test
                          ? tr("It counts for no score or unlock, and cannot be continued.")
                          : tr("Everybody has this seed today, and nobody has unlocks."));
    build_->setText(tr("Project %1 · Frostline %2").arg(identity.fingerprint, identity.version));
}

void Hud::showState(const Game& game) {
    const GameState& state = game.state();
    const QString zone =
        state.floor ? displayName(game.rules().zones[state.floor->zone]) : tr("Single fight");
    zone_->ensurePolished();
    const int room = width() - mark_->sizeHint().width() - layout()->spacing();
    zone_->setText(zone_->fontMetrics().elidedText(zone.simplified(), Qt::ElideRight, room));
    zone_->setToolTip(titledToolTip(zone));
    depth_->setText(state.floor
                        ? tr("Depth %1 of %2").arg(state.depth).arg(game.rules().lastDepth())
                        : tr("Depth %1").arg(state.depth));
    showHpAndWave(state);
    const Actor& player = state.hero.actor;
    stats_->setText(tr("Attack %1 · Defence %2 · Ice %3")
                        .arg(player.attack)
                        .arg(player.defence)
                        .arg(state.hero.board.ice().cellCount()));
    showFood(game);
    showEquipment(game);
    showCounters(game);
    showStatuses(game);
    cheated_->setVisible(state.cheated);
    showKeys(state.floor ? state.floor->keys : KeyRing());
}

void Hud::showFood(const Game& game) {
    const std::optional<Hunger>& hunger = game.rules().project.hunger;
    food_->setVisible(hunger.has_value());
    if (!hunger) {
        return;
    }
    const auto level = static_cast<std::size_t>(hungerOf(game.rules(), game.state()));
    food_->setMaximum(hunger->food);
    food_->setValue(game.state().food);
    food_->setFormat(std::array{tr("Food %v"), tr("Hungry %v"), tr("Starving")}[level]);
    setLevel(*food_, std::array{"fed", "hungry", "starving"}[level]);
}

void Hud::showEquipment(const Game& game) {
    const Ruleset& rules = game.rules();
    const Equipment& equipment = game.state().hero.equipment;
    std::vector<BadgeRow::Badge> badges;
    for (const std::optional<ItemId>& item : {equipment.weapon, equipment.armour}) {
        if (item) {
            const QString name = itemName(rules, {*item});
            badges.push_back({.look = itemLook(rules, {*item}),
                              .caption = name,
                              .tip = name + '\n' + itemDescription(rules, {*item}),
                              .colour = colourOf(Tone::Plain)});
        }
    }
    equipment_->setBadges(std::move(badges));
}

void Hud::showCounters(const Game& game) {
    std::vector<BadgeRow::Badge> badges;
    for (std::size_t index = 0; index < game.rules().counters.size(); ++index) {
        if (const CounterRules& counter = game.rules().counters[CounterId(index)];
            counter.design->isShown) {
            const QString value = QString::number(game.state().hero.counters[index]);
            const QString caption = displayName(counter) + ' ' + value;
            badges.push_back({.look = counterLook(*counter.design),
                              .caption = caption,
                              .briefCaption = value,
                              .tip = caption + '\n' + localised(counter.design->description),
                              .colour = colourOf(Tone::Warning)});
        }
    }
    counters_->setVisible(!badges.empty());
    counters_->setBadges(std::move(badges));
}

void Hud::showStatuses(const Game& game) {
    const Ruleset& rules = game.rules();
    std::vector<BadgeRow::Badge> badges;
    for (const ActiveStatus& active : game.state().hero.actor.statuses) {
        const StatusRules& status = rules.statuses[active.status];
        const QString turns = QString::number(active.turns);
        badges.push_back(
            {.look = statusLook(*status.design, status.id),
             .caption = displayName(status) + ' ' + turns,
             .briefCaption = turns,
             .tip = statusName(rules, active) + '\n' + statusDescription(rules, active.status),
             .colour = colourOf(status.design->harmful ? Tone::Bad : Tone::Good)});
    }
    statuses_->setBadges(std::move(badges));
}

void Hud::showHpAndWave(const GameState& state) {
    const Actor& player = state.hero.actor;
    wave_->setText((state.battle ? tr("Wave %1") : tr("Next wave %1")).arg(state.wave));
    hp_->setMaximum(player.maxHp);
    hp_->setValue(player.hp);
    setLevel(*hp_, player.hp * 3 <= player.maxHp ? "low" : "high");
}

void Hud::showKeys(KeyRing keys) {
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        keys_[letter]->setVisible(keys.has(letter));
    }
}

} // namespace frostline
