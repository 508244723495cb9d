#include "editor/play/stage_view.h"

#include "widgets/map/tile_set.h"

namespace frostline {

StageView::StageView(QWidget* parent) : QGraphicsView(parent) {
    setAccessibleName(tr("The game"));
    setFrameShape(NoFrame);
    setStyleSheet(QString("QGraphicsView { background: %1; }").arg(mapBackground.name()));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    viewport()->setMouseTracking(true);
}

void StageView::setStage(Stage* stage) {
    stage_ = stage;
    setScene(stage);
    fitStage();
}

void StageView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitStage();
}

/// Not `fitInView`, whose margin would blur a stage that is made to the viewport's size.
void StageView::fitStage() {
    if (stage_ == nullptr || viewport()->size().isEmpty()) {
        return;
    }
    stage_->fitTo(viewport()->size());
    const double scale =
        std::min(viewport()->width() / stage_->width(), viewport()->height() / stage_->height());
    setTransform(QTransform::fromScale(scale, scale));
}

} // namespace frostline
