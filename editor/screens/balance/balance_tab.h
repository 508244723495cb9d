#pragma once

#include "core/lab/lab.h"
#include "editor/screens/balance/scenario.h"
#include "editor/screens/common/task_bar.h"

#include <QElapsedTimer>

namespace frostline {

class Document;
class ScenarioStrip;
class SeedPanel;

/// What the tabs of the Balance screen share: controls, a status line, and a result beside its
/// seeds. It runs the tab's work on a snapshot, and knows when the result is out of date.
class BalanceTab : public QWidget {
    Q_OBJECT

public:
    /// Drops the result and works out a new one, unless the inputs are at fault.
    void run();
    /// What has already been shown stays.
    void cancel();
    /// Cancels, and drops the result.
    virtual void forget();
    /// Follows the document and the strip.
    virtual void refresh();

    /// Shows an error until the inputs change, with a way to its place if it has one.
    void refuse(const QString& sentence, const Path& place = {});

    bool isBusy() const { return task_->isBusy(); }
    bool hasResult() const { return hasResult_; }
    /// What a cancelled run has left is not all that its settings say.
    virtual bool canExport() const { return hasResult_ && !isBusy() && !wasCancelled_; }
    /// Whether the design or the inputs differ from those that the result was asked for.
    bool isStale() const { return hasResult_ && !staleness().isEmpty(); }

    // Only while `canExport`.
    virtual std::string csv() const = 0;
    virtual std::string json() const = 0;
    /// The result under a caption that says what was played.
    QImage picture();

signals:
    void stateChanged();
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         const frostline::BotSettings& bot);
    void placeChosen(const frostline::Path& place);

protected:
    using Finish = BackgroundTask::Finish;
    /// All that work may read, other than what it owns.
    struct Job {
        std::shared_ptr<const Ruleset> rules;
        Scenario scenario;
        const BackgroundTask::Progress& progress;
        QElapsedTimer& sinceShown;

        /// Of the scenario, on the open project.
        Result<Start> start() const;
        /// Hands over what `partial` makes of the work so far, unless the last was a moment ago.
        void showNowAndThen(const std::function<Finish()>& partial) const;
        Result<StartOptions> optionsOn(const std::shared_ptr<const Ruleset>& version) const;
        /// Its progress is through about so many experiments on the scenario's seeds.
        Lab lab(std::uint64_t experiments = 1) const;
    };
    using Work = std::function<Finish(const Job& job)>;

    /// `invitation` stands in for the result until there is one.
    BalanceTab(Document& document, const ScenarioStrip& strip, QString invitation);
    void setParts(QWidget* controls, QWidget* result);

    /// Takes note of the tab's own inputs. If they are at fault, it calls `refuse` and is empty.
    virtual Work createWork() = 0;
    /// Whether they are as `createWork` last noted them.
    virtual bool hasSameInputs() const { return true; }
    virtual void showStale(bool isStale) = 0;
    /// From top to bottom.
    virtual QList<QWidget*> pictured() const = 0;

    /// For `showStale`. The widget can still be used.
    static void setFaded(QWidget* widget, bool isFaded);
    void present(const QString& caption);
    /// Says this in place of the usual words whenever the design is as it is now.
    void explainStaleness(const QString& sentence);
    /// For work to return when a design error in the open project stops it.
    Finish stoppedBy(const Problem& problem);
    /// Likewise for the earlier version of a comparison.
    Finish stoppedBy(const Problem& problem, const QString& version);
    /// Takes back any refusal, and checks whether the result still stands.
    void followInputs();

    Document& document() const { return document_; }
    const ScenarioStrip& strip() const { return strip_; }
    SeedPanel& seedPanel() const { return *seeds_; }
    /// What the last run was asked to play. The rules are null before the first.
    const std::shared_ptr<const Ruleset>& playedRules() const { return rules_; }
    const Scenario& playedScenario() const { return scenario_; }

private:
    QBoxLayout* createStatusRow();
    void start(Work work);
    QString staleness() const;
    void showState();

    Document& document_;
    const ScenarioStrip& strip_;
    QString invitation_;
    TaskBar* task_;
    QLabel* status_;
    QToolButton* showFault_;
    QLabel* placeholder_;
    QStackedWidget* body_;
    SeedPanel* seeds_;

    std::shared_ptr<const Ruleset> rules_;
    Scenario scenario_;
    bool hasResult_ = false;
    bool wasCancelled_ = false;
    QString caption_;
    QString refusal_;
    Path faultPlace_;
    QString explanation_;
    std::shared_ptr<const Ruleset> explainedRules_;
};

} // namespace frostline
