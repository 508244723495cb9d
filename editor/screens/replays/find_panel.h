#pragma once

#include "core/lab/search/seed_search.h"
#include "editor/document/viewpoint.h"
#include "editor/jobs/background_task.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class ConditionGuide;
class ConditionLine;
class FindingsView;
class NoteLabel;

/// Finds the seeds whose floors or bot runs meet a condition, off the GUI thread.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(const EditorContext& context);

signals:
    /// The user wants to see the floor that the viewpoint now has.
    void floorChosen();
    /// The user wants to see this bot's whole run, from the default start.
    void runChosen(frostline::Seed seed, const frostline::BotSettings& bot);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A search that has been started.
    struct Job {
        SeedSearch search;
        SeedRange seeds;
        std::size_t limit = 0;
    };

    QLayout* createSettingsRow();
    QLayout* createConditionRow();
    void connectParts();

    SearchKind kind() const;
    /// Brings all that depends on the project or the kind of search up to date.
    void refresh();
    void showFault();
    void showStatus();
    QString summary() const;

    Result<SeedSearch> requestedSearch() const;
    void start();
    /// Off the GUI thread.
    Findings search(const Job& job, const BackgroundTask::Progress& progress);
    /// Shows what has been found so far.
    void stop();
    /// Drops the search and its findings.
    void forget();
    void chooseHit(Seed seed, int depth);
    void chooseFloor(Seed seed, int depth);

    EditorContext context_;
    /// The latest, under way or finished.
    std::optional<Job> job_;
    BackgroundTask task_{Priority::Long};
    Findings findings_;

    QComboBox* kinds_;
    QComboBox* bots_;
    QLineEdit* seeds_;
    QSpinBox* limit_;
    ConditionLine* condition_;
    QPushButton* button_;
    NoteLabel* fault_;
    NoteLabel* status_;
    QProgressBar* progress_;
    FindingsView* view_;
    ConditionGuide* guide_;
};

} // namespace frostline
