#pragma once

#include "core/replay/live_run.h"
#include "editor/play/key_list.h"
#include "editor/text/event_text.h"
#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

class PlaySession;

/// A designer's controls over a test run: it rewinds, steps forward, lets a bot play, brings in
/// edits and says what came of them. Nothing in it takes the focus.
class TestBar : public QFrame {
    Q_OBJECT

public:
    /// The session must outlive it, or at least its use.
    explicit TestBar(PlaySession& session);

    static KeyList keys();
    /// Whether it was one of the bar's keys.
    bool press(QKeyCombination keys);

    /// Carries the run into the rules, unless they are another project's or have an error.
    void changeRules(const std::shared_ptr<const Ruleset>& rules);
    /// Back to where the latest battle opened, if there was one.
    void retry();
    /// The action gets a button at the end of the row.
    void addPlacing(QAction* action);

signals:
    /// Of the error that keeps an edit out.
    void placeChosen(const frostline::Path& place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* addButton(const QString& icon, const QString& text, QKeyCombination keys,
                           const std::function<void()>& use);
    void addSteps(bool isForward);
    void seek(int position);
    void report(const Result<Problems>& losses);
    void showPosition();
    void showNote();
    void useNote();

    PlaySession& session_;
    QHBoxLayout* controls_;
    QList<std::pair<QKeyCombination, QToolButton*>> buttons_;
    QList<QToolButton*> backward_;
    QList<QToolButton*> forward_;
    QToolButton* botMove_ = nullptr;
    QToolButton* botPlays_ = nullptr;
    QLabel* position_;
    QLabel* note_;
    QToolButton* noteButton_;

    /// Why the run is not on the project's present rules.
    std::optional<Problem> error_;
    /// What the last change could not keep, or why it failed.
    Problems losses_;
    bool isEdited_ = false;
    bool isFloorOutdated_ = false;
};

} // namespace frostline
