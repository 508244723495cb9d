#include "editor/play/panel/hud.h"

#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "widgets/map/tile_set.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QStyle>

namespace frostline {
namespace {

constexpr int keySize = 24;

QHBoxLayout* apart(QWidget* left, QWidget* right) {
    auto* row = new QHBoxLayout;
    row->addWidget(left, 1);
    row->addWidget(right);
    return row;
}

} // namespace

Hud::Hud(QWidget* parent)
    : QWidget(parent), zone_(plainLabel("zone")), depth_(plainLabel("depth")),
      wave_(plainLabel("wave")), hp_(new QProgressBar), stats_(plainLabel("quiet")),
      keysCaption_(plainLabel("quiet")), seed_(plainLabel("seed")), build_(plainLabel("build")) {
    zone_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hp_->setFixedHeight(22);
    hp_->setFormat(tr("HP %v / %m"));
    wave_->setToolTip(tr("The number of this battle in the run, or of the next one."));
    build_->setToolTip(tr("The project's fingerprint and Frostline's version. With the seed, they "
                          "name this run in a bug report."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(zone_);
    layout->addLayout(apart(depth_, wave_));
    layout->addWidget(hp_);
    layout->addWidget(stats_);
    layout->addLayout(createKeyRow());
    layout->addWidget(seed_);
    layout->addWidget(build_);
}

QHBoxLayout* Hud::createKeyRow() {
    auto* row = new QHBoxLayout;
    keysCaption_->setMinimumHeight(keySize);
    row->addWidget(keysCaption_);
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
    row->addStretch();
    return row;
}

void Hud::showIdentity(const RunIdentity& identity) {
    seed_->setText(tr("Seed %1").arg(identity.seed));
    build_->setText(tr("Project %1 · Frostline %2").arg(identity.fingerprint, identity.version));
}

void Hud::showState(const Game& game) {
    const GameState& state = game.state();
    const QString zone =
        state.floor ? displayName(game.rules().zones[state.floor->zone]) : tr("Single fight");
    zone_->ensurePolished();
    zone_->setText(zone_->fontMetrics().elidedText(zone.simplified(), Qt::ElideRight, width()));
    depth_->setText(state.floor
                        ? tr("Depth %1 of %2").arg(state.depth).arg(game.rules().lastDepth())
                        : tr("Depth %1").arg(state.depth));
    wave_->setText((state.battle ? tr("Wave %1") : tr("Next wave %1")).arg(state.wave));

    const Actor& player = state.hero.actor;
    hp_->setMaximum(player.maxHp);
    showHp(player.hp);
    stats_->setText(tr("Attack %1 · Defence %2").arg(player.attack).arg(player.defence));
    showKeys(state.floor ? state.floor->keys : KeyRing());
}

void Hud::follow(const LoggedEvent& logged) {
    if (std::holds_alternative<event::BattleStarted>(logged.event)) {
        wave_->setText(tr("Wave %1").arg(logged.moment.wave));
    }
    if (const auto* hit = std::get_if<event::Damaged>(&logged.event); hit && hit->who.isPlayer()) {
        showHp(hit->hp);
    }
    if (const auto* cure = std::get_if<event::Healed>(&logged.event);
        cure && cure->who.isPlayer()) {
        showHp(cure->hp);
    }
}

void Hud::showHp(int hp) {
    hp_->setValue(hp);
    if (const bool isLow = hp * 3 <= hp_->maximum(); isLow != hp_->property("low").toBool()) {
        hp_->setProperty("low", isLow);
        hp_->style()->polish(hp_);
    }
}

void Hud::showKeys(KeyRing keys) {
    keysCaption_->setText(keys.empty() ? tr("No keys") : tr("Keys"));
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        keys_[letter]->setVisible(keys.has(letter));
    }
}

} // namespace frostline
