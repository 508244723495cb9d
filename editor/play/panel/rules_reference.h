#pragma once

#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

struct Ruleset;

/// The rules in brief for players, with a project's own numbers, gems and statuses. With the focus,
/// it scrolls by the arrows and the page keys.
class RulesReference : public QWidget {
    Q_OBJECT

public:
    explicit RulesReference(QWidget* parent = nullptr);

    void setRules(const Ruleset& rules);

    QSize sizeHint() const override { return {900, 520}; }

private:
    QScrollArea* scroller_;
};

} // namespace frostline
