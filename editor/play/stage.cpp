#include "editor/play/stage.h"

#include <QEvent>

namespace frostline {

void Stage::becomeSpectator() {
    isSpectator_ = true;
    installEventFilter(this);
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == this && (type == QEvent::KeyPress || type == QEvent::GraphicsSceneMousePress ||
                            type == QEvent::GraphicsSceneMouseDoubleClick)) {
        event->ignore();
        return true;
    }
    return QGraphicsScene::eventFilter(watched, event);
}

} // namespace frostline
