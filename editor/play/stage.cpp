#include "editor/play/stage.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>

namespace frostline {

Path Stage::definitionAskedBy(const QEvent& event) const {
    if (event.type() == QEvent::KeyPress) {
        return static_cast<const QKeyEvent&>(event).key() == Qt::Key_F2 ? definitionAt(std::nullopt)
                                                                        : Path();
    }
    if (event.type() != QEvent::GraphicsSceneMousePress) {
        return {};
    }
    const auto& click = static_cast<const QGraphicsSceneMouseEvent&>(event);
    const bool asks = click.button() == Qt::RightButton ||
                      click.modifiers().testFlag(Qt::ControlModifier) ||
                      isIdleClick(click.scenePos());
    return asks ? definitionAt(click.scenePos()) : Path();
}

bool Stage::event(QEvent* event) {
    if (const Path place = opensDefinitions_ ? definitionAskedBy(*event) : Path(); !place.empty()) {
        event->accept();
        emit definitionChosen(place);
        return true;
    }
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
