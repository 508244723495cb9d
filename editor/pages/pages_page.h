#pragma once

#include "editor/pages/entity_page.h"

namespace frostline {

class FieldEditor;

/// The player's pages, each with its copies in the deck, beside its card.
class PagesPage : public EntityPage {
    Q_OBJECT

public:
    explicit PagesPage(const EditorContext& context);

protected:
    void refreshPanes() override;

private:
    FieldEditor* copies_ = nullptr;
};

} // namespace frostline
