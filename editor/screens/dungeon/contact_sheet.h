#pragma once

#include "core/lab/surveys/floor_survey.h"
#include "core/run/floor.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class TaskBar;

/// The floors of a page of seeds at one depth, side by side. They are generated off the GUI thread.
class ContactSheet : public QWidget {
    Q_OBJECT

public:
    static constexpr int columns = 4;
    static constexpr int seedsPerPage = 20;

    ContactSheet();

    /// The depth must have no `floorErrors`. The seed is outlined, if it is on the page.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth);
    /// To the previous page, and to the next.
    QList<QAction*> pagingActions() const { return {previous_, next_}; }

signals:
    void floorChosen(frostline::Seed seed, int depth);
    void failureChosen(const frostline::FloorFailure& failure);

private:
    class Thumbnail;

    QLayout* createPagingRow();
    SeedRange seeds() const;
    void turnPage(int step);
    void generate();
    void showFloors(const std::vector<Result<Floor>>& floors);
    void choose(int index);

    std::shared_ptr<const Ruleset> rules_;
    Seed seed_;
    int depth_ = 0;
    std::uint64_t page_ = 0;
    std::vector<Thumbnail*> thumbnails_;
    QAction* previous_;
    QAction* next_;
    QLabel* caption_;
    TaskBar* task_;
};

} // namespace frostline
