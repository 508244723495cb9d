#pragma once

#include "widgets/qt_fwd.h"

#include <QSet>
#include <QWidget>

namespace frostline {

class Playhead;

/// The full state at the playhead as a tree, with what the last command changed picked out.
class StateInspector : public QWidget {
    Q_OBJECT

public:
    explicit StateInspector(const Playhead& playhead);

protected:
    void showEvent(QShowEvent*) override { showState(); }

private:
    void showState();
    void showMembers(QTreeWidgetItem& parent, const QJsonValue& before, const QJsonValue& now);
    void showValue(QTreeWidgetItem& item, const QJsonValue& before, const QJsonValue& now);
    /// Tells whether the item is left in view.
    bool applyFilter(QTreeWidgetItem& item);
    bool isFiltered() const;
    void noteExpansion(const QTreeWidgetItem* item);

    const Playhead& playhead_;
    QLineEdit* filter_;
    QCheckBox* changedOnly_;
    QTreeWidget* tree_;
    /// The paths that the user has opened. They outlast their items, such as a battle's.
    QSet<QString> expanded_{"player"};
};

} // namespace frostline
