#pragma once

#include "core/content/curve.h"

#include <QWidget>

#include <optional>

namespace frostline {

/// Whole numbers from `low` to `high`, both included.
struct Interval {
    int low = 1;
    int high = 1;

    bool contains(int number) const { return low <= number && number <= high; }
    int nearest(std::int64_t number) const {
        return static_cast<int>(std::clamp<std::int64_t>(number, low, high));
    }
};

/// What a curve is drawn against.
struct CurveSetting {
    /// The values that an edit may give.
    Interval allowed;
    /// The depths at which the curve is used, which are shaded.
    Interval used;
    int lastDepth = 1;
    /// The depth that is being previewed.
    int depth = 1;
};

/// A curve by depth, with the value at each depth and points to drag. It only proposes edits:
/// `setCurve` makes them so. A constant has one point, at the first depth in use.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(QWidget* parent = nullptr);

    void setCurve(const Curve& curve, const CurveSetting& setting);
    QPointF positionOf(int depth, double value) const;

signals:
    /// Part of a gesture: a drag, or a key while it is held.
    void edited(const frostline::Curve& curve);
    void gestureEnded();
    /// The user has turned to this depth.
    void depthChosen(int depth);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    /// How things stood when the button went down. The pointer is followed on the screen, since an
    /// edit may move the form under it.
    struct Drag {
        Curve curve;
        int depth = 1;
        QPointF pointer;
        double valuePerPixel = 1;
        /// Until then the pointer may tremble, as it does in a click, and change nothing.
        bool hasBegun = false;
    };

    void fitAxes();
    QRectF plot() const;
    double columnWidth() const;
    int depthAt(QPointF position) const;
    std::optional<int> pointAt(QPointF position) const;
    Curve::Points pointsOf(const Curve& curve) const;
    /// The point keeps between its neighbours, and the cursor goes with it.
    void movePoint(const Curve& curve, int depth, int wantedDepth, std::int64_t value);
    void addPoint(int depth, std::int64_t value);
    void removePoint(int depth);
    void raise(int amount);
    void stepSideways(int step, bool takesPoint);
    void moveCursorTo(int depth);

    void paintGround(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;

    Curve curve_;
    CurveSetting setting_;
    Interval depths_;
    Interval values_{0, 1};
    int cursor_ = 1;
    std::optional<Drag> drag_;
};

} // namespace frostline
