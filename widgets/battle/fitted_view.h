#pragma once

#include <QGraphicsView>

namespace frostline {

/// A view with a scene of its own, on the battle's dark ground, whose units are the view's pixels:
/// the scene's rectangle always fits the view, and its owner lays the items out for it.
class FittedView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FittedView(QWidget* parent = nullptr);

    QSize sizeHint() const override { return minimumSize(); }

signals:
    void fitted(const QRectF& sceneRect);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace frostline
