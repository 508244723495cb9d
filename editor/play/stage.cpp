#include "editor/play/stage.h"

#include <QKeyEvent>

namespace frostline {

bool Stage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isClick =
        type == QEvent::GraphicsSceneMousePress || type == QEvent::GraphicsSceneMouseDoubleClick;
    if (type != QEvent::KeyPress && !(isClick && isSpectator_)) {
        return QGraphicsScene::event(event);
    }
    event->ignore();
    if (!isSpectator_) {
        // A scene would take Tab for moving the focus before `keyPressEvent` saw it.
        auto* key = static_cast<QKeyEvent*>(event);
        if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier)) {
            keyPressEvent(key);
        }
    }
    return true;
}

} // namespace frostline
