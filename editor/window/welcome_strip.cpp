#include "editor/window/welcome_strip.h"

#include "core/lab/surveys/habitat.h"
#include "editor/forms/controls.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QPushButton>
#include <QSettings>

#include <set>

namespace frostline {
namespace {

constexpr const char* dismissedSetting = "welcomeDismissed";

} // namespace

WelcomeStrip::WelcomeStrip(const Document& document, QWidget* column)
    : document_(document), edit_(new QPushButton(appIcon("rename"), tr("1. Change an enemy's HP"))),
      fight_(new QPushButton(appIcon("fight"), tr("2. Fight it"))) {
    auto* tutorial = new QPushButton(tr("Ten-minute tutorial"));
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setToolTip(tr("Help › Welcome brings this back."));
    auto* words = new NoteLabel;
    words->say(tr("Edit a value, watch the figures below it change, then play the result."),
               TextRole::Muted);
    layOutRow(this,
              {textLabel(tr("Welcome"), TextRole::Title),
               Space{8},
               {words, 1},
               edit_,
               fight_,
               tutorial,
               dismiss},
              {QMargins(12, 5, 8, 5)});
    column->layout()->addWidget(this);
    hide();

    connect(edit_, &QPushButton::clicked, this, [this] {
        emit placeChosen({"enemies", enemy_, "hp"});
    });
    connect(fight_, &QPushButton::clicked, this, [this] { emit fightChosen(enemy_); });
    connect(tutorial, &QPushButton::clicked, this, &WelcomeStrip::tutorialChosen);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        QSettings().setValue(dismissedSetting, true);
        hide();
    });
    connect(&document, &Document::changed, this, &WelcomeStrip::refresh);
    refresh();
}

bool WelcomeStrip::wasDismissed() {
    return QSettings().value(dismissedSetting).toBool();
}

std::string WelcomeStrip::firstEnemy() const {
    std::set<std::pair<int, std::string>> byHp;
    for (const auto& [id, enemy] : document_.project().enemies) {
        if (enemy->intents) {
            byHp.emplace(enemy->hp, id);
        }
    }
    const auto met = std::ranges::find_if(byHp, [this](const auto& entry) {
        return !habitatOf(*document_.rules(), entry.second).empty();
    });
    return met != byHp.end() ? met->second : byHp.empty() ? std::string() : byHp.begin()->second;
}

void WelcomeStrip::refresh() {
    if (!document_.node({"enemies", enemy_, "intents"})) {
        enemy_ = firstEnemy();
    }
    edit_->setEnabled(!enemy_.empty());
    fight_->setEnabled(!enemy_.empty());
}

} // namespace frostline
