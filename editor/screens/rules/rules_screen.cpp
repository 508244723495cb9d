#include "editor/screens/rules/rules_screen.h"

#include "editor/forms/form.h"
#include "editor/screens/common/deck_preview.h"
#include "editor/screens/rules/rule_facts.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace frostline {
namespace {

std::vector<std::string> without(std::vector<std::string> keys,
                                 const std::vector<std::string>& unwanted) {
    std::erase_if(keys, [&](const std::string& key) { return std::ranges::count(unwanted, key); });
    return keys;
}

} // namespace

RulesScreen::RulesScreen(const EditorContext& context, const std::vector<std::string>& parts)
    : Screen(context, {parts}), topics_(topicsFor(parts)), tabs_(new QTabWidget),
      previews_(new QStackedWidget), sheet_(new FactSheet), deck_(new DeckPreview) {
    tabs_->setDocumentMode(true);
    int width = 0;
    for (const Topic& topic : topics_) {
        auto* form = new Form(context, *fieldAt(topic.record), topic.keys, topic.columns);
        tabs_->addTab(form, topic.title);
        width = std::max(width, form->comfortableWidth());
    }
    addPane(tabs_, width, 1);
    setFocusProxy(tabs_);
    previews_->addWidget(sheet_);
    previews_->addWidget(deck_);
    setPreview(previews_, [this] { showPreview(); });

    connect(tabs_, &QTabWidget::currentChanged, this, &RulesScreen::refresh);
    connect(sheet_, &FactSheet::placeChosen, this, &RulesScreen::placeChosen);
    connect(deck_, &DeckPreview::pageChosen, this, [this](const std::string& id) {
        shownPage_ = id;
        reveal({"player", "deck", shownPage_});
    });
}

std::vector<RulesScreen::Topic> RulesScreen::topicsFor(std::vector<std::string> parts) {
    const std::vector<std::string> kit = {"weapon", "armour", "deck", "items"};
    return {
        {tr("Player"), {"player"}, without(fieldAt({"player"})->memberKeys(), kit), playerFacts},
        {tr("Kit"), {"player"}, kit},
        {tr("Hunger"), {}, {"hunger"}, hungerFacts},
        {tr("Battle"), {}, {"battle"}},
        {tr("Rarity"), {}, {"rarity"}, rarityFacts, 1},
        {tr("Numbers"), {}, {"constants", "counters"}, numberFacts},
        {tr("Goals"), {}, {"goals"}, goalFacts, 1},
        {tr("Project"),
         {},
         without(std::move(parts),
                 {"player", "hunger", "battle", "rarity", "constants", "counters", "goals"}),
         projectFacts}};
}

Form& RulesScreen::currentForm() const {
    return *static_cast<Form*>(tabs_->currentWidget());
}

void RulesScreen::reveal(const Path& place) {
    const auto holdsPlace = [&](const Topic& topic) {
        return place == topic.record ||
               std::ranges::any_of(topic.keys, [&](const std::string& key) {
                   return place.startsWith(topic.record / key);
               });
    };
    if (const auto topic = std::ranges::find_if(topics_, holdsPlace); topic != topics_.end()) {
        tabs_->setCurrentIndex(static_cast<int>(topic - topics_.begin()));
    }
    refresh();
    currentForm().reveal(place);
}

void RulesScreen::refreshPanes() {
    currentForm().record().showPath(topics_[tabs_->currentIndex()].record);
}

void RulesScreen::showPreview() {
    const std::shared_ptr<const Ruleset>& rules = context().document.rules();
    if (const auto facts = topics_[tabs_->currentIndex()].facts) {
        sheet_->setFacts(facts(*rules));
        previews_->setCurrentWidget(sheet_);
        return;
    }
    const Table<int>& copies = rules->project.player.deck;
    if (!copies.find(shownPage_) && !copies.empty()) {
        shownPage_ = copies.begin()->first;
    }
    deck_->setDesign(rules, shownPage_);
    previews_->setCurrentWidget(deck_);
}

} // namespace frostline
