#pragma once

#include "editor/pages/entity_page.h"

namespace frostline {

/// The enemies, beside the line on which the chosen one sits.
class EnemiesPage : public EntityPage {
    Q_OBJECT

public:
    explicit EnemiesPage(const EditorContext& context);

    /// "Fight this enemy", which is enabled while the page shows one that has Intents.
    QAction* fightAction() const { return fight_; }

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* fight_;
};

} // namespace frostline
