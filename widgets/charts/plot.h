#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace frostline {

/// A bar, or a point of a line.
struct PlotPoint {
    /// For bars, the index of the category; for lines, the number on the axis across.
    double position = 0;
    double value = 0;
    /// The interval, drawn as a whisker or a band. Infinite ends are not drawn.
    double low = 0;
    double high = 0;
    /// Plain text, for its tool tip.
    QString description;
    /// Above a histogram's bar, where there is room.
    QString label;
};

struct PlotSeries {
    /// For the legend, which only a plot of several series has, or before its histogram.
    QString name;
    std::vector<PlotPoint> points;
    /// Drawn in grey behind the others, as the saved version is.
    bool isReference = false;
    /// Written after its histogram.
    QString note;
};

enum class PlotKind {
    /// Over a numeric axis.
    Lines,
    /// Upright bars over short categories, such as depths.
    Columns,
    /// Bars that lie one under another beside long names.
    Rows,
    /// One for each series, one under another, over one axis of whole numbers from 0. Each has its
    /// own scale.
    Histograms
};

struct Plot {
    PlotKind kind = PlotKind::Lines;
    /// Either may be empty.
    QString title;
    /// Under the axis across. Rows have none.
    QString positionTitle;
    /// For bars. Users' text, drawn as it is.
    QStringList categories;
    std::vector<PlotSeries> series;
    /// Values from 0 to 1 are labelled as percentages.
    bool showsShares = false;
    /// For a small chart whose series are explained beside it.
    bool hidesLegend = false;
    /// A dashed line at this value.
    std::optional<double> target;

    // For histograms.
    /// How many whole numbers a bar stands for. Its position is their middle.
    int binSize = 1;
    /// Over the series' names, and over their notes.
    QString nameTitle;
    QString noteTitle;
    /// Stands in for the bars if there are none.
    QString placeholder;
};

} // namespace frostline
