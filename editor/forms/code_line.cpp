#include "editor/forms/code_line.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QTreeView>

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

/// Opening the list of words is not leaving the box, which would commit half the text.
void CodeLine::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        QLineEdit::focusOutEvent(event);
    }
}

bool CodeLine::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        highlight();
    }
    return QLineEdit::event(event);
}

bool CodeLine::takesKey(const QKeyEvent& key) {
    if (key.keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offer(completions(text().left(cursorPosition())));
        return true;
    }
    if (!isOffering()) {
        return false;
    }
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        complete(completer_->popup()->currentIndex().siblingAtColumn(0).data().toString());
        return true;
    case Qt::Key_Escape:
        offer({});
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Home:
    case Qt::Key_End:
        offer({});
        return false;
    default:
        return false;
    }
}

void CodeLine::createCompleter() {
    words_ = new QStandardItemModel(this);
    completer_ = new QCompleter(words_, this);
    auto* list = new QTreeView;
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setStyleSheet("QTreeView::item { padding: 2px 6px; }");
    completer_->setPopup(list);
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(10);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &CodeLine::complete);
}

bool CodeLine::isOffering() const {
    return completer_ != nullptr && completer_->popup()->isVisible();
}

QStringList CodeLine::offeredWords() const {
    QStringList words;
    for (int row = 0; isOffering() && row < words_->rowCount(); ++row) {
        words << words_->item(row)->text();
    }
    return words;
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
    if (words.empty()) {
        if (isOffering()) {
            completer_->popup()->hide();
        }
        return;
    }
    if (completer_ == nullptr) {
        createCompleter();
    }
    words_->setRowCount(0);
    for (const auto& [word, meaning] : words) {
        const QList row = {new QStandardItem(word), new QStandardItem(meaning)};
        row.front()->setFont(font());
        row.back()->setForeground(palette().placeholderText());
        words_->appendRow(row);
    }
    QAbstractItemView* list = completer_->popup();
    const int width = list->sizeHintForColumn(0) + list->sizeHintForColumn(1) + 48;
    completer_->complete({std::max(cursorRect().left() - 12, 0), 0, width, height()});
    list->setCurrentIndex(list->model()->index(0, 0));
}

void CodeLine::complete(const QString& word) {
    cursorBackward(true, static_cast<int>(wordAtEndOf(text().left(cursorPosition())).size()));
    insert(word);
    offer({});
}

} // namespace frostline
