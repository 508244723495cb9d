#pragma once

#include "editor/play/panel/curtain.h"

namespace frostline {

/// Keys, each with what it does.
using KeyList = QList<std::pair<QString, QString>>;

/// The list of keys. Any key or click puts it away.
class HelpScreen : public Curtain {
    Q_OBJECT

public:
    HelpScreen(const KeyList& dungeon, const KeyList& battle, const KeyList& general);

    void toggle();

signals:
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; }
};

} // namespace frostline
