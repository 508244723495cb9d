#pragma once

#include "editor/pages/entity_page.h"

namespace frostline {

/// The enemies, beside the line on which the chosen one sits, or the roster, above its live
/// figures.
class EnemiesPage : public EntityPage {
    Q_OBJECT

public:
    explicit EnemiesPage(const EditorContext& context);

signals:
    void tuneRequested(const std::string& enemy);
};

} // namespace frostline
