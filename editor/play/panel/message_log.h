#pragma once

#include "editor/text/event_text.h"

#include <QPlainTextEdit>

namespace frostline {

/// What has happened, newest last.
class MessageLog : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit MessageLog(QWidget* parent = nullptr);

    void add(const Message& message);
    /// The event in words, if it has any. What the board does once the player is dead has none.
    void follow(const LoggedEvent& logged, const Ruleset& rules);
    /// A remark that is not repeated if it is already the last line.
    void addNotice(const QString& sentence);

    void startAfresh();
    void pageUp();
    void pageDown();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of the battle under way.
    std::vector<EnemyId> foes_;
    bool isPlayerDead_ = false;
};

} // namespace frostline
