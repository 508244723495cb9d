#pragma once

#include "editor/screens/common/entity_screen.h"

namespace frostline {

class FieldEditor;

/// The player's pages, each with its copies in the deck, beside its card.
class PagesScreen : public EntityScreen {
    Q_OBJECT

public:
    explicit PagesScreen(const EditorContext& context);

protected:
    void refreshPanes() override;

private:
    FieldEditor* copies_ = nullptr;
};

} // namespace frostline
