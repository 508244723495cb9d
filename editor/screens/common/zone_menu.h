#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QMenu>

#include <functional>

namespace frostline {

/// Lists the zones. Choosing one has it use a vault, a level, a plan or an object, as one step of
/// the history.
class ZoneMenu : public QMenu {
    Q_OBJECT

public:
    /// `entity` gives the path of the one in view.
    ZoneMenu(Document& document, std::function<Path()> entity, QWidget* parent);

    /// A button that opens it.
    QToolButton* makeButton() const;

signals:
    void added();

private:
    void listZones();
    void listDepths(const std::string& zoneId, const QString& name);
    void edit(const std::string& zoneId, const std::function<void(Zone&)>& change);

    Document& document_;
    std::function<Path()> entity_;
};

} // namespace frostline
