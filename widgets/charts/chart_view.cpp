#include "widgets/charts/chart_view.h"

#include "widgets/arrow_keys.h"
#include "widgets/tool_tips.h"

#include <QKeyEvent>
#include <QToolTip>

namespace frostline {

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void ChartView::showDescription(QPoint onScreen) {
    QToolTip::showText(onScreen, plainToolTip(description()), this);
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    showDescription(static_cast<QHelpEvent*>(event)->globalPos());
    return true;
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QString before = description();
    pointAt(event->position());
    setCursor(description().isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (QToolTip::isVisible() && description() != before) {
        showDescription(event->globalPosition().toPoint());
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointAt(event->position());
        choose();
    }
}

void ChartView::leaveEvent(QEvent*) {
    pointAt(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const std::optional<Direction> arrow = directionOfArrow(key)) {
        stepCursor(offsetOf(*arrow));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        choose();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace frostline
