#pragma once

#include "editor/forms/code_text.h"

#include <QLineEdit>

namespace frostline {

class WordList;

/// A box for text in a grammar, which colours its words, underlines its fault and completes what
/// is being typed. Ctrl+Space lists all that can stand at the cursor.
class CodeLine : public QLineEdit {
    Q_OBJECT

public:
    explicit CodeLine(QWidget* parent = nullptr);

    /// Colours the text afresh, for the project as it now is.
    void highlight();
    /// The words in the list, while that is open.
    QStringList offeredWords() const;

protected:
    virtual bool hasFault() const = 0;
    virtual QList<QTextLayout::FormatRange> formats() const = 0;
    /// The word that `typed` ends in, as the grammar reads it; empty if it ends in anything else.
    virtual QString wordAtEndOf(const QString& typed) const = 0;
    /// The words that could take the place of that one.
    virtual std::vector<Completion> completions(const QString& typed) const = 0;

    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void offerWhileTyping();
    void offer(const std::vector<Completion>& words);
    void complete(const QString& word);

    /// Made when it is first needed.
    WordList* list_ = nullptr;
    bool isComposing_ = false;
};

} // namespace frostline
