#pragma once

#include "editor/document/autosave.h"

namespace frostline {

enum class RecoveryScope { AllWork, WorkOnThisFile };

/// Offers, one by one, the unsaved work of editors that did not close, until some is recovered.
/// Recovering opens the work's own project, so the document must have nothing to lose.
void offerAbandonedWork(Document& document, Autosave& autosave, RecoveryScope offer,
                        QWidget* window);

} // namespace frostline
