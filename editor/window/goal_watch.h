#pragma once

#include "core/rules/ruleset.h"
#include "editor/jobs/background_task.h"

#include <QAction>
#include <QTimer>

namespace frostline {

class Document;

/// Checks the project's goals once an edit has been left alone for a while, exactly as the command
/// `goals` does, and behind all other work.
class GoalWatch : public QObject {
    Q_OBJECT

public:
    explicit GoalWatch(const Document& document);

    /// The goals that are at fault or missed. A miss stays until the next check knows better.
    Problems problems() const;
    /// Turns the checking off and on. The user's settings remember it.
    QAction* toggle() { return &toggle_; }

signals:
    void problemsChanged();

private:
    void restart();
    void start();

    const Document& document_;
    /// What is being checked, or was last.
    std::shared_ptr<const Ruleset> rules_;
    QAction toggle_;
    QTimer pause_;
    BackgroundTask task_{Priority::Long};
    Problems misses_;
};

} // namespace frostline
