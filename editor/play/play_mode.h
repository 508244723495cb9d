#pragma once

#include "core/replay/replay.h"

#include <QStackedWidget>

namespace frostline {

class PlayView;
class RecordedRun;
class RunSlot;
class TitleScreen;

/// All of play mode: the title screen, from which real runs begin and continue, and the view in
/// which any run is played. Stopping a run leads back to where it was started from.
class PlayMode : public QStackedWidget {
    Q_OBJECT

public:
    /// Only the editor offers cheats and the test bar.
    enum class Host { Editor, Game };

    explicit PlayMode(Host host);

    /// It is made when first asked for, since many uses of the editor never play.
    PlayView& view();
    /// Whether a run is on screen, and not the title screen.
    bool showsRun() const;
    bool showsTest() const;

    /// `fileName` is the project's, if it has one.
    void showTitle(std::shared_ptr<const Ruleset> rules, const QString& fileName);
    /// Begins a test run, or changes nothing and returns what stops it.
    Problems startTest(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options,
                       Seed seed);
    /// Plays on from the replay's end as a test run, or changes nothing.
    std::optional<Problem> takeOver(const Replay& upToHere);
    /// Closes the run, if any is open.
    void suspend();

signals:
    /// It has a new run or the title screen to show, and is about to take the focus.
    void aboutToShow(bool isTest);
    /// It has changed to a run, the title screen or a run's end screen.
    void screenChanged();
    void leaveRequested();
    void retryRequested();
    /// Once, when it is first asked for.
    void viewMade();

protected:
    bool event(QEvent* event) override;

private:
    enum class Origin { Host, Title };

    void makeTitle();
    void play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening, Origin origin);
    void stop();
    void returnToTitle();
    void refreshTitle();
    void refuse(const QString& sentence, const Problem& problem);
    void beginRun(RunKind kind, Seed seed);
    void continueRun();
    bool mayAbandon(const RunSlot& slot);

    Host host_;
    TitleScreen* title_ = nullptr;
    PlayView* view_ = nullptr;
    std::shared_ptr<const Ruleset> rules_;
    QString saveFolder_;
    /// Messages for the title screen, kept until a run is played.
    QStringList news_;
    /// Why the last run that was chosen did not start.
    QString refusal_;
    Origin origin_ = Origin::Host;
    /// While a question is open, this window itself holds the slot.
    bool isAsking_ = false;
};

} // namespace frostline
