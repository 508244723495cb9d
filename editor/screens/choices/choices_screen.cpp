#include "editor/screens/choices/choices_screen.h"

#include "core/content/references.h"
#include "core/lab/surveys/choice_odds.h"
#include "core/rules/option_weights.h"
#include "editor/forms/controls.h"
#include "editor/play/panel/option_faces.h"
#include "editor/screens/common/chances.h"
#include "editor/screens/common/preview_panel.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QPushButton>
#include <QScrollBar>

#include <numeric>

namespace frostline {
namespace {

constexpr int moneyToTryWith = 50;

QString choiceSummary(const Project& project, const std::string& id) {
    const Choice& choice = *project.choices.find(id);
    return (choice.staysOpen ? ChoicesScreen::tr("Any of %1") : ChoicesScreen::tr("One of %1"))
        .arg(choice.show);
}

StartOptions withOffer(const Project& project, const std::string& id) {
    StartOptions options{.offer = id};
    const std::string& currency = project.choices.find(id)->currency;
    if (const auto counter = project.counters.find(currency);
        counter && counter->start < moneyToTryWith) {
        options.kit = kitOf(project);
        options.kit->counters[currency] = moneyToTryWith;
    }
    return options;
}

Path placeOf(const OptionRules& option, const Path& choice) {
    if (option.design) {
        return choice / "options" / option.id;
    }
    return choice / (std::holds_alternative<PageId>(option.key) ? "pages" : "items") / "table" /
           option.effects.front().name.text;
}

} // namespace

ChoicesScreen::ChoicesScreen(const EditorContext& context)
    : EntityScreen(context, {{"choices"}, 2}, {choiceSummary}), preview_(new PreviewPanel),
      heading_(sentenceLabel("optionsHeading", TextRole::Heading)), options_(new OptionList),
      offeredBy_(sentenceLabel("offeredBy")),
      afterBattles_(new QPushButton(tr("Offer it after every battle"))) {
    offerTrial(
        {"play", tr("Try This &Choice"), tr("Try this choice"),
         tr("Start at the tool bar's depth with it open, and at least %1 of its currency (F7)")
             .arg(moneyToTryWith),
         withOffer});
    options_->setGridSize({128, 214});
    options_->setAccessibleName(tr("Options"));
    afterBattles_->setObjectName("afterBattles");
    offerInMenu(afterBattles_, tr("Offer It After Every Battle"));
    layOutColumn(preview_->content(), {heading_, {options_, 1}, offeredBy_, afterBattles_},
                 {noMargins});
    setPreview(preview_, [this] { showPreview(); });
    connect(options_, &QListWidget::activated, this,
            [this](const QModelIndex& index) { reveal(Path(places_[index.row()])); });
    connect(afterBattles_, &QPushButton::clicked, this, &ChoicesScreen::offerAfterBattles);
}

void ChoicesScreen::showPreview() {
    const Ruleset& rules = *context().document.rules();
    const std::optional<ChoiceId> choice = rules.choices.find(current());
    if (!choice) {
        preview_->showNotice(tr("Add a choice to see its options as players will."));
    } else if (!preview_->showErrors(rules.errorsAffecting({{"choices", current()}}))) {
        showOptions(rules, rules.choices[*choice]);
        showWhereOffered();
        preview_->showContent();
    }
}

void ChoicesScreen::showOptions(const Ruleset& rules, const ChoiceRules& choice) {
    const int depth = context().viewpoint.depth();
    const std::vector<double> chances =
        chancesOfBeingShown(optionWeightsAt(rules, choice, depth), choice.design->show);
    std::vector<OptionFace> faces;
    places_.clear();
    for (const OptionId id : choice.options) {
        const double chance = chances[faces.size()];
        OptionFace& face = faces.emplace_back(optionFace(rules, id, depth));
        face.isAvailable = chance > 0;
        face.note = chance > 0 ? tr("Shown: %1").arg(percentText(chance)) : tr("Never shown here");
        places_.push_back(placeOf(rules.option(id), {"choices", choice.id}));
    }
    heading_->setText(faces.empty()
                          ? tr("It has no options yet.")
                          : tr("Each option's chance to be among the %1 shown at depth %2")
                                .arg(choice.design->show)
                                .arg(depth));
    const int scrolled = options_->verticalScrollBar()->value();
    options_->setFaces(std::move(faces));
    options_->doItemsLayout();
    options_->verticalScrollBar()->setValue(scrolled);
}

void ChoicesScreen::showWhereOffered() {
    constexpr std::size_t mostPlacesNamed = 4;
    const Project& project = context().document.project();
    const std::vector<Reference> uses = usesOf(project, {"choices", current()});
    QStringList places;
    for (const Reference& use : std::span(uses).first(std::min(uses.size(), mostPlacesNamed))) {
        places << placeName(project, use.path);
    }
    if (uses.size() > mostPlacesNamed) {
        places << "…";
    }
    offeredBy_->setText(uses.empty() ? tr("Nothing offers it yet. Write “offer %1” in an enemy's "
                                          "On victory, an item or another option.")
                                           .arg(toQt(current()))
                                     : tr("Offered by: %1").arg(places.join("; ")));
    afterBattles_->setVisible(uses.empty());
}

void ChoicesScreen::offerAfterBattles() {
    commitPendingEdit(window());
    const std::string& effects = context().document.project().battle.onVictory;
    context().document.setLeaf({"battle", "on_victory"},
                               effects + (effects.empty() ? "" : "; ") + "offer " + current());
}

} // namespace frostline
