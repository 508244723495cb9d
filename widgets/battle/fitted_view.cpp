#include "widgets/battle/fitted_view.h"

#include "widgets/battle/battle_style.h"

namespace frostline {

FittedView::FittedView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setStickyFocus(true);
    setBackgroundBrush(battle_style::ground);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FittedView::resizeEvent(QResizeEvent* event) {
    scene()->setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    emit fitted(sceneRect());
}

} // namespace frostline
