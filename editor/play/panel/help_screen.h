#pragma once

#include "editor/play/key_list.h"
#include "editor/play/panel/overlay.h"

namespace frostline {

class RulesReference;
struct Ruleset;

/// The keys and the rules, on a tab each.
class HelpScreen : public Overlay {
    Q_OBJECT

public:
    enum class Topic { Keys, Rules };

    HelpScreen();

    void setKeys(const KeyList& dungeon, const KeyList& battle, const KeyList& general);
    void setRules(const Ruleset& rules);
    /// Shows the topic, or closes if it is already showing.
    void toggle(Topic topic);

signals:
    void hintsChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QScrollArea* keys_;
    RulesReference* rules_;
};

} // namespace frostline
