#include "editor/play/panel/message_log.h"

#include "editor/play/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace frostline {
namespace {

constexpr int mostLines = 2000;

bool concernsTheBoard(const Event& event) {
    return std::holds_alternative<event::IceSpawned>(event) ||
           std::holds_alternative<event::IceMelted>(event) ||
           std::holds_alternative<event::GemsCleared>(event) ||
           std::holds_alternative<event::BoardShuffled>(event);
}

} // namespace

MessageLog::MessageLog(QWidget* parent) : QPlainTextEdit(parent) {
    setAccessibleName(tr("Message log"));
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFocusPolicy(Qt::NoFocus);
    setMaximumBlockCount(mostLines);
    viewport()->setCursor(Qt::ArrowCursor);
}

void MessageLog::add(const Message& message) {
    QTextCharFormat format;
    format.setForeground(colourOf(message.tone));
    format.setFontWeight(message.tone == Tone::Heading ? QFont::Bold : QFont::Normal);
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    if (!document()->isEmpty()) {
        end.insertBlock();
    }
    end.insertText(message.text, format);
    setTextCursor(end);
    ensureCursorVisible();
}

void MessageLog::follow(const LoggedEvent& logged, const Ruleset& rules) {
    const auto* died = std::get_if<event::Died>(&logged.event);
    isPlayerDead_ = isPlayerDead_ || (died != nullptr && died->who.isPlayer());
    if (isPlayerDead_ && concernsTheBoard(logged.event)) {
        return;
    }
    const auto* became = std::get_if<event::Became>(&logged.event);
    const auto* summoned = std::get_if<event::Summoned>(&logged.event);
    if ((became != nullptr || summoned != nullptr) && !foes_.empty() && logged.moment.wave > 0) {
        const Who& who = became != nullptr ? became->who : summoned->who;
        foes_.resize(std::max<std::size_t>(foes_.size(), who.number + 1));
        foes_[who.number] = *who.enemy;
    } else if (const auto* started = std::get_if<event::BattleStarted>(&logged.event)) {
        foes_ = started->enemies;
    } else if (logged.moment.wave == 0 || std::holds_alternative<event::BattleWon>(logged.event)) {
        foes_.clear();
    }
    if (const std::optional<Message> message = messageOf(logged, rules, foes_)) {
        add(*message);
    }
}

void MessageLog::startAfresh() {
    clear();
    foes_.clear();
    isPlayerDead_ = false;
}

void MessageLog::addNotice(const QString& sentence) {
    if (document()->lastBlock().text() != sentence) {
        add({sentence, Tone::Quiet});
    }
}

void MessageLog::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    ensureCursorVisible();
}

void MessageLog::pageUp() {
    verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub);
}

void MessageLog::pageDown() {
    verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
}

} // namespace frostline
