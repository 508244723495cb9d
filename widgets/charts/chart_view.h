#pragma once

#include "core/base/point.h"

#include <QWidget>

#include <optional>

namespace frostline {

/// A chart with a cursor. The pointer or the arrows move it; a click, Enter or Space chooses what
/// is under it, and the tool tip describes that.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

protected:
    /// Puts the cursor on what a pointer there means, or takes it away.
    virtual void pointAt(std::optional<QPointF> position) = 0;
    /// The step is an arrow's, as on the screen.
    virtual void stepCursor(Point step) = 0;
    virtual void choose() = 0;
    /// Plain text. Empty while there is nothing under the cursor.
    virtual QString description() const = 0;

    void showDescription(QPoint onScreen);

    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace frostline
