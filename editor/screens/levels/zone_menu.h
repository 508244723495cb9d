#pragma once

#include "editor/screens/levels/level_draft.h"

#include <QMenu>

namespace frostline {

/// Lists the zones. Choosing one has it draw the draft's vault, as one step of the history.
class ZoneMenu : public QMenu {
    Q_OBJECT

public:
    ZoneMenu(LevelDraft& draft, QWidget* parent);

signals:
    void added();

private:
    void listZones();
    void addTo(const std::string& zoneId);

    LevelDraft& draft_;
};

} // namespace frostline
