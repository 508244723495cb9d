#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/charts/plot_layout.h"

namespace frostline {

/// Lines or bars with their intervals. A Rows plot asks for the height that its rows need.
class PlotView : public ChartView {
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
    void pointAt(std::optional<QPointF> position) override;
    void stepCursor(Point step) override;
    void choose() override;
    QString description() const override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const PlotLayout& plotLayout() const;
    bool has(PlotPlace place) const;
    void moveCursorTo(std::optional<PlotPlace> place);

    Plot plot_;
    /// Worked out when it is first needed, since it measures every name.
    mutable std::optional<PlotLayout> layout_;
    bool isStale_ = false;
    std::optional<PlotPlace> cursor_;
    std::optional<PlotPlace> mark_;
};

} // namespace frostline
