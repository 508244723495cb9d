#include "editor/screens/balance/scenario_strip.h"

#include "editor/forms/controls.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"

#include <QComboBox>
#include <QLineEdit>

namespace frostline {
namespace {

std::vector<std::pair<QString, std::string>> opponentsByName(const Ruleset& rules) {
    std::vector<std::pair<QString, std::string>> opponents;
    for (const EnemyRules& enemy : rules.enemies) {
        if (!enemy.isVermin()) {
            opponents.emplace_back(opponentName(rules, enemy.id), enemy.id);
        }
    }
    for (const EncounterRules& encounter : rules.encounters) {
        opponents.emplace_back(opponentName(rules, encounter.id), encounter.id);
    }
    std::ranges::stable_sort(opponents, readsBefore, &std::pair<QString, std::string>::first);
    return opponents;
}

} // namespace

ScenarioStrip::ScenarioStrip()
    : opponent_(narrowChoice(19)), depth_(new WholeNumberBox(1, 1)),
      bot_(enumChoice(BotKind::Greedy)), seeds_(narrowLine(10)) {
    seeds_->setText("1..500");

    auto* row = new ControlRow(this);
    row->add(tr("Play"), opponent_, "balanceOpponent",
             tr("Whole runs, or a single fight with an enemy or an encounter."));
    row->add(tr("Depth"), depth_, "balanceDepth",
             tr("Runs start here with the starting kit. A fight takes place here, with the kit "
                "that the bot typically has on arriving."));
    row->add(tr("Bot"), bot_, "balanceBot", tr("Who plays."));
    row->add(tr("Seeds"), seeds_, "balanceSeeds",
             tr("A range with both ends included, such as 1..1000. Four times the seeds make the "
                "intervals half as wide."));

    connect(opponent_, &QComboBox::currentIndexChanged, this, &ScenarioStrip::changed);
    connect(depth_, &QSpinBox::valueChanged, this, &ScenarioStrip::changed);
    connect(bot_, &QComboBox::currentIndexChanged, this, &ScenarioStrip::changed);
    connect(seeds_, &QLineEdit::textChanged, this, &ScenarioStrip::changed);
    connect(seeds_, &QLineEdit::returnPressed, this, &ScenarioStrip::confirmed);
}

void ScenarioStrip::follow(const std::shared_ptr<const Ruleset>& rules) {
    if (std::exchange(rules_, rules) == rules) {
        return;
    }
    const QSignalBlocker blocker(this);
    const QVariant chosen = opponent_->currentData();
    opponent_->clear();
    opponent_->addItem(tr("Whole runs"), QString());
    for (const auto& [name, id] : opponentsByName(*rules)) {
        opponent_->addItem(tr("%1 (fight)").arg(name), toQt(id));
    }
    opponent_->setCurrentIndex(std::max(opponent_->findData(chosen), 0));
    depth_->setMaximum(std::max(rules->lastDepth(), 1));
}

void ScenarioStrip::chooseFight(const std::string& opponent, int depth) {
    opponent_->setCurrentIndex(opponent_->findData(toQt(opponent)));
    depth_->setValue(depth);
}

std::optional<Scenario> ScenarioStrip::scenario() const {
    const std::optional<SeedRange> seeds = parseSeedRange(seeds_->text().toStdString());
    if (!seeds || seeds->size() > mostSimulatedSeeds) {
        return std::nullopt;
    }
    return Scenario{.bot = static_cast<BotKind>(bot_->currentIndex()),
                    .seeds = *seeds,
                    .depth = depth_->value(),
                    .opponent = opponent_->currentData().toString().toStdString()};
}

bool ScenarioStrip::isFight() const {
    return opponent_->currentIndex() > 0;
}

} // namespace frostline
