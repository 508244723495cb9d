#pragma once

#include "editor/screens/common/entity_screen.h"

namespace frostline {

/// The enemies, beside the line on which the chosen one sits, or the roster, above its live
/// figures.
class EnemiesScreen : public EntityScreen {
    Q_OBJECT

public:
    explicit EnemiesScreen(const EditorContext& context);
};

} // namespace frostline
