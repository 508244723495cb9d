#include "editor/screens/balance/scenario_strip.h"

#include "core/lab/arrivals.h"
#include "core/lab/run_cache.h"
#include "editor/forms/controls.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/menu_offer.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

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
      bot_(enumChoice(BotKind::Greedy)), skills_(new QActionGroup(this)), seeds_(narrowLine(10)),
      arrivals_(std::make_shared<ArrivalsCache>()), runs_(std::make_shared<RunCache>()) {
    seeds_->setText("1..500");

    auto* row = new ControlRow(this);
    row->add(tr("Play"), opponent_, "balanceOpponent",
             tr("Whole runs, or a single fight with an enemy or an encounter."));
    row->add(tr("Depth"), depth_, "balanceDepth",
             tr("Runs start here with the starting kit. A fight takes place here, and each seed’s "
                "starts as the bot really arrived."));
    row->add(tr("Bot"), bot_, "balanceBot", tr("Who plays."));
    row->add({}, createHandicaps(), "balanceHandicaps",
             tr("Makes the bot err, or blind to part of the game."));
    row->add(tr("Seeds"), seeds_, "balanceSeeds",
             tr("A range with both ends included, such as 1..1000. Four times the seeds make the "
                "intervals half as wide."));

    connect(opponent_, &QComboBox::currentIndexChanged, this, &ScenarioStrip::changed);
    connect(depth_, &QSpinBox::valueChanged, this, &ScenarioStrip::changed);
    connect(bot_, &QComboBox::currentIndexChanged, this, &ScenarioStrip::changed);
    connect(seeds_, &QLineEdit::textChanged, this, &ScenarioStrip::changed);
    connect(seeds_, &QLineEdit::returnPressed, this, &ScenarioStrip::confirmed);
}

QWidget* ScenarioStrip::createHandicaps() {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    for (const int percent : {100, 90, 80, 70, 50, 25, 0}) {
        QAction* skill = skills_->addAction(tr("Skill %1%").arg(percent));
        skill->setData(percent);
        skill->setCheckable(true);
        skill->setChecked(percent == 100);
    }
    menu->addActions(skills_->actions());
    menu->addSeparator();
    for (const EnumName& system : namesOf(GameSystem{})) {
        ignored_ << menu->addAction(tr("Ignore: %1").arg(translated(system.label)));
        ignored_.back()->setCheckable(true);
    }
    const auto showState = [this, button] {
        button->setText(bot() == bot().kind ? tr("At its best") : tr("Weakened"));
    };
    showState();
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    offerInMenu(button, tr("Weaken the Bot…"));
    connect(menu, &QMenu::triggered, this, showState);
    connect(menu, &QMenu::triggered, this, &ScenarioStrip::changed);
    return button;
}

BotSettings ScenarioStrip::bot() const {
    BotSettings bot = static_cast<BotKind>(bot_->currentIndex());
    bot.skill = Chance::percent(skills_->checkedAction()->data().toInt());
    for (qsizetype index = 0; index < ignored_.size(); ++index) {
        bot.ignored[index] = ignored_[index]->isChecked();
    }
    return bot;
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
    opponent_->setCurrentIndex(std::max(opponent_->findData(toQt(opponent)), 0));
    depth_->setValue(depth);
}

std::optional<Scenario> ScenarioStrip::scenario() const {
    const std::optional<SeedRange> seeds = parseSeedRange(seeds_->text().toStdString());
    if (!seeds || seeds->size() > mostSimulatedSeeds) {
        return std::nullopt;
    }
    return Scenario{.bot = bot(),
                    .seeds = *seeds,
                    .depth = depth_->value(),
                    .opponent = opponent_->currentData().toString().toStdString(),
                    .arrivals = arrivals_,
                    .runs = runs_};
}

bool ScenarioStrip::isFight() const {
    return opponent_->currentIndex() > 0;
}

} // namespace frostline
