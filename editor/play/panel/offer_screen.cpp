#include "editor/play/panel/offer_screen.h"

#include "core/run/offers.h"
#include "editor/play/panel/option_faces.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace frostline {
namespace {

std::vector<OptionFace> facesOn(const Game& game) {
    const Ruleset& rules = game.rules();
    const GameState& state = game.state();
    std::vector<OptionFace> faces;
    for (const OptionKey key : offeredKeys(rules, state)) {
        const std::optional<OptionId> option = offeredOption(rules, state, key);
        OptionFace face = option ? optionFace(rules, *option, state.depth)
                                 : pageFace(rules, std::get<PageId>(key));
        face.card.badge =
            faces.size() < maxOptionsShown ? QString::number(faces.size() + 1) : QString();
        if (const std::optional<Refusal> refusal = game.refusalOf(Choose{key})) {
            face.isAvailable = false;
            face.note = refusal == Refusal::CannotPay  ? OfferScreen::tr("Too dear")
                        : refusal == Refusal::DeckFull ? OfferScreen::tr("The deck is full")
                                                       : OfferScreen::tr("Condition not met");
        } else if (const auto* page = std::get_if<PageId>(&key)) {
            face.note =
                OfferScreen::tr("In your deck: %1").arg(std::ranges::count(state.deck, *page));
        }
        faces.push_back(std::move(face));
    }
    return faces;
}

} // namespace

OfferScreen::OfferScreen()
    : title_(plainLabel("title")), purse_(plainLabel("key")),
      description_(plainLabel("description")), options_(new OptionList), leave_(new QPushButton) {
    setAccessibleName(tr("Choice"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    description_->setWordWrap(true);
    options_->setFocusPolicy(Qt::NoFocus);
    leave_->setObjectName("leave");
    leave_->setFocusPolicy(Qt::NoFocus);
    card().setSpacing(8);
    addParts(
        &card(),
        {newRow({{title_, 1}, purse_}),
         description_,
         {options_, 0, Qt::AlignHCenter},
         newRow({{plainLabel("quiet",
                             tr("Click a card, or press its digit twice. Press I for your pack.")),
                  1},
                 leave_},
                {.spacing = 16})});
    connect(options_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { take(index.row()); });
    connect(leave_, &QPushButton::clicked, this, [this] { answer({}); });
    hide();
}

void OfferScreen::showOffer(const Game& game) {
    keys_ = offeredKeys(game.rules(), game.state());
    const std::optional<ChoiceId> choice = game.state().offer->choice;
    definition_ = choice ? Path{"choices", game.rules().choices[*choice].id} : Path();
    showHeading(game);
    options_->setFaces(facesOn(game));
    leave_->setVisible(!game.refusalOf(Choose{}));
    offerInMenu(leave_, leave_->text());
    show();
    fitOptions();
    options_->scrollToTop();
}

void OfferScreen::showHeading(const Game& game) {
    const std::optional<ChoiceId> id = game.state().offer->choice;
    const ChoiceRules* choice = id ? &game.rules().choices[*id] : nullptr;
    const bool staysOpen = choice != nullptr && choice->design->staysOpen;
    const QString own = choice != nullptr ? localised(choice->design->description)
                                          : tr("One copy of it leaves your deck for good.");
    title_->setText(choice != nullptr ? displayName(*choice).simplified() : tr("Forget a page"));
    description_->setText(!own.isEmpty() ? own
                          : staysOpen    ? tr("Take what you like.")
                                         : tr("Take one."));
    leave_->setText(staysOpen ? tr("Leave (S)") : tr("Skip (S)"));
    purse_->clear();
    if (choice != nullptr && choice->currency) {
        purse_->setText(
            tr("You have %1 %2")
                .arg(QString::number(game.state().hero.counters[choice->currency->index()]),
                     displayName(game.rules().counters[*choice->currency])));
    }
}

void OfferScreen::fitOptions() {
    options_->fitInto(size() - QSize(90, 190) * playScale(size()));
}

void OfferScreen::resizeEvent(QResizeEvent*) {
    fitOptions();
}

void OfferScreen::contextMenuEvent(QContextMenuEvent*) {
    emit definitionChosen(definition_);
}

void OfferScreen::select(int step) {
    const int count = options_->count();
    const int from =
        options_->selectedItems().isEmpty() ? (step > 0 ? -1 : 0) : options_->currentRow();
    options_->setCurrentRow((from + step + count) % count);
}

bool OfferScreen::focusNextPrevChild(bool next) {
    select(next ? 1 : -1);
    return true;
}

void OfferScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int selected = options_->selectedItems().isEmpty() ? -1 : options_->currentRow();
    const int digit = key >= Qt::Key_1 && key <= Qt::Key_9 ? key - Qt::Key_1 : options_->count();
    if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Right || key == Qt::Key_Down) {
        select(key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1);
    } else if (event->isAutoRepeat()) {
        return;
    } else if (selected >= 0 &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || digit == selected)) {
        take(selected);
    } else if (digit < options_->count()) {
        options_->setCurrentRow(digit);
    } else if (key == Qt::Key_F2) {
        emit definitionChosen(definition_);
    } else if (key == Qt::Key_S && !leave_->isHidden()) {
        answer({});
    }
}

void OfferScreen::take(int place) {
    if (options_->faces()[place].isAvailable) {
        answer({keys_[place]});
    }
}

// It answers once: until the next offer is shown, a second click must not reach the game.
void OfferScreen::answer(const Choose& choose) {
    options_->clearSelection();
    hide();
    emit chosen(choose);
}

} // namespace frostline
