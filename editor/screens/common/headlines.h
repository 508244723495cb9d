#pragma once

#include "core/lab/report.h"

#include <QWidget>

namespace frostline {

/// A row of tiles, one for each of a report's single figures. Stalls, stalemates and floor
/// failures have one only when there are any, in the colour of errors.
class Headlines : public QWidget {
    Q_OBJECT

public:
    Headlines();

    void showReport(const Report& report, bool isFight);
    /// Adds a line to each tile, with the figure of another report.
    void showBeside(const QString& name, const Report& report);
    void markFigure(const Figure& figure);

signals:
    void figureChosen(const frostline::Figure& figure);

private:
    class Tile;

    std::map<Measure, Tile*> tiles_;
};

/// Whether it counts runs that went wrong in a way that no design intends.
bool isMishap(Measure measure);
/// In order: all that whole runs, or single fights, have.
std::vector<Measure> measuresOf(bool isFight);

} // namespace frostline
