#pragma once

#include "widgets/charts/plot_layout.h"

#include <QWidget>

namespace frostline {

/// Lines or bars with their intervals. The pointer or the arrows move a cursor; a click, Enter or
/// Space chooses the point under it. A Rows plot asks for the height that its rows need.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    const Plot& plot() const { return plot_; }
    /// Takes the mark away.
    void setPlot(Plot plot);
    bool isStale() const { return isStale_; }
    /// Fades the plot.
    void setStale(bool isStale);
    std::optional<PlotPlace> mark() const { return mark_; }
    /// Choosing a point also marks it.
    void setMark(std::optional<PlotPlace> place);

    /// Where the point, or the end of the bar, is drawn.
    QPointF spotOf(PlotPlace place) const;

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void pointChosen(int series, int point);
    /// A key has moved the cursor to there, which a scroll area should bring into view.
    void cursorStepped(QPoint spot);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const PlotLayout& plotLayout() const;
    bool has(PlotPlace place) const;
    void moveCursorTo(std::optional<PlotPlace> place);
    void stepCursor(int bySeries, int byPoints);
    void showDescription(QPoint onScreen);
    void choose();

    Plot plot_;
    /// Worked out when it is first needed, since it measures every name.
    mutable std::optional<PlotLayout> layout_;
    bool isStale_ = false;
    std::optional<PlotPlace> cursor_;
    std::optional<PlotPlace> mark_;
};

} // namespace frostline
