#pragma once

#include "core/run/start.h"
#include "widgets/qt_fwd.h"

#include <QGroupBox>

namespace frostline {

/// Asks for a kit in place of the project's: the weapon, the armour, the deck, the pack and
/// the counters.
class KitBox : public QGroupBox {
    Q_OBJECT

public:
    KitBox(const Project& project, const std::optional<Kit>& initial);

    /// It checks the box too.
    void setKit(const Kit& kit);
    /// Nothing while the box is not checked.
    std::optional<Kit> kit() const;

private:
    QComboBox* weapon_;
    QComboBox* armour_;
    std::map<std::string, QSpinBox*> deck_;
    std::map<std::string, QSpinBox*> pack_;
    std::map<std::string, QSpinBox*> counters_;
    std::map<std::string, int> counterStarts_;
};

} // namespace frostline
