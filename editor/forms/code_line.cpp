#include "editor/forms/code_line.h"

#include "editor/forms/word_list.h"

#include <QKeyEvent>

#include <limits>

namespace frostline {

CodeLine::CodeLine(QWidget* parent) : QLineEdit(parent) {
    setMaxLength(std::numeric_limits<int>::max());
    setProperty("code", true);
    connect(this, &QLineEdit::textChanged, this, &CodeLine::highlight);
    connect(this, &QLineEdit::textEdited, this, &CodeLine::offerWhileTyping);
}

/// A line edit takes formats only from an input method, so they wait while a real one composes.
void CodeLine::highlight() {
    if (isComposing_) {
        return;
    }
    QList<QInputMethodEvent::Attribute> attributes;
    for (const QTextLayout::FormatRange& range : formats()) {
        attributes.emplace_back(QInputMethodEvent::TextFormat, range.start - cursorPosition(),
                                range.length, range.format);
    }
    QInputMethodEvent formatting({}, attributes);
    QLineEdit::inputMethodEvent(&formatting);
}

void CodeLine::inputMethodEvent(QInputMethodEvent* event) {
    isComposing_ = true;
    QLineEdit::inputMethodEvent(event);
    isComposing_ = !event->preeditString().isEmpty();
    highlight();
}

/// Opening a menu is not leaving the box, which would commit half the text.
void CodeLine::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        QLineEdit::focusOutEvent(event);
    }
}

bool CodeLine::event(QEvent* event) {
    // Input methods take Ctrl+Space for themselves, hence the second key.
    const QKeyCombination key = event->type() == QEvent::KeyPress
                                    ? static_cast<QKeyEvent*>(event)->keyCombination()
                                    : QKeyCombination();
    if (key == (Qt::CTRL | Qt::Key_Space) || key == (Qt::CTRL | Qt::Key_Down)) {
        offer(completions(text().left(cursorPosition())));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        highlight();
    }
    return QLineEdit::event(event);
}

QStringList CodeLine::offeredWords() const {
    return list_ != nullptr ? list_->words() : QStringList();
}

/// Text that works as it is opens no list, so that Enter commits it.
void CodeLine::offerWhileTyping() {
    const QString typed = text().left(cursorPosition());
    const QString start = wordAtEndOf(typed);
    const std::vector<Completion> words = completions(typed);
    const bool isWhole = std::ranges::count(words, start, &Completion::word) > 0;
    const bool wantsWord =
        !start.isEmpty() || (typed.endsWith(' ') && typed == text() && hasFault());
    offer(wantsWord && !isWhole ? words : std::vector<Completion>());
}

void CodeLine::offer(const std::vector<Completion>& words) {
    if (list_ == nullptr) {
        list_ = new WordList(*this);
        connect(list_, &WordList::chosen, this, &CodeLine::complete);
    }
    list_->offer(words);
}

void CodeLine::complete(const QString& word) {
    cursorBackward(true, static_cast<int>(wordAtEndOf(text().left(cursorPosition())).size()));
    insert(word);
    offer({});
}

} // namespace frostline
