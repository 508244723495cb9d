#include "editor/screens/pages/pages_screen.h"

#include "editor/forms/form.h"
#include "editor/forms/number_editors.h"
#include "editor/screens/common/deck_preview.h"
#include "editor/screens/common/live/worth_line.h"
#include "editor/text/place_name.h"

namespace frostline {
namespace {

Path deckRow(const std::string& page) {
    return {"player", "deck", page};
}

/// A page's row of the deck, where no row is 0 copies.
class CopiesEditor final : public NumberEditor {
public:
    explicit CopiesEditor(const FormContext& context)
        : NumberEditor(context, *fieldAt(deckRow({}))) {}

protected:
    Leaf value() const override { return document().node(path()) ? NumberEditor::value() : 0; }

    void store(const Leaf& leaf, Merge merge) override {
        const Project& project = document().project();
        const Path page{"pages", path().back()};
        const int copies = std::get<int>(leaf);
        document().apply({PagesScreen::tr("Change %1").arg(placeName(project, path())), path(),
                          page, page, merge},
                         withValue(project, path(), copies == 0 ? Value() : Value(copies)));
    }
};

QString summaryOf(const Project& project, const std::string& id) {
    const Page& page = *project.pages.find(id);
    const auto copies = project.player.deck.find(id);
    return PagesScreen::tr("%1 · %2 ink · ×%3")
        .arg(QString::asprintf("%+d", page.inscription))
        .arg(page.cost)
        .arg(copies ? *copies : 0);
}

} // namespace

PagesScreen::PagesScreen(const EditorContext& context)
    : EntityScreen(context, {{"pages"}, 2}, {summaryOf}) {
    connect(&form(), &Form::built, this, [this] {
        auto* copies = new CopiesEditor(form().context());
        copies->setUnit(tr("in deck"));
        form().record().addRow(copies);
        copies_ = copies;
    });

    new WorthLine(*this, context);
    auto* deck = new DeckPreview;
    setPreview(deck,
               [this, deck, context] { deck->setDesign(context.document.rules(), current()); });
    connect(deck, &DeckPreview::pageChosen, this, &PagesScreen::choose);
}

void PagesScreen::refreshPanes() {
    EntityScreen::refreshPanes();
    if (copies_ != nullptr && !current().empty()) {
        copies_->showPath(deckRow(current()));
    }
}

} // namespace frostline
