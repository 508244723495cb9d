#pragma once

#include "editor/screens/common/live/live_simulation.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class PlotView;
class Viewpoint;

/// Shows and sets the viewpoint's bot.
QComboBox* liveBotChoice(Viewpoint& viewpoint);

/// What whole runs have met that no design intends: failed floors and stalls. Empty for nothing.
QString mishapsOf(const PairedReport& report);

/// Shows one measure of a LiveResult, and leads to the seeds behind it.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(Measure measure);

    Measure measure() const { return measure_; }
    /// Null clears it. A result that is not current is greyed, and leads nowhere.
    void setResult(std::shared_ptr<const LiveResult> result, bool isCurrent);

signals:
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         const frostline::BotSettings& bot);

protected:
    enum class Version { Edited, Saved };

    virtual void refresh() = 0;

    const LiveResult* result() const { return result_.get(); }
    /// Opens a menu of the seeds behind the figure.
    void offerSeeds(const Figure& figure, Version version, QPoint onScreen);

private:
    Measure measure_;
    std::shared_ptr<const LiveResult> result_;
};

/// A measure that is one number: its interval, the saved version's, and the difference.
class FigureReadout : public Readout {
    Q_OBJECT

public:
    /// Its parts are one above the other, or all on one line.
    FigureReadout(Measure measure, const QString& title,
                  Qt::Orientation orientation = Qt::Vertical);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showComparison();

    QToolButton* title_;
    QLabel* estimate_;
    QLabel* saved_;
    QLabel* difference_;
};

/// A measure by wave, drawn over the saved version's.
class WaveReadout : public Readout {
    Q_OBJECT

public:
    WaveReadout(Measure measure, QString title);

protected:
    void refresh() override;

private:
    QString title_;
    PlotView* view_;
};

} // namespace frostline
