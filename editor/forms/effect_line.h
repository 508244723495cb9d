#pragma once

#include "editor/forms/effect_help.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;

namespace frostline {

class Document;

/// A box for effect text, which colours its words, underlines its fault and completes what is
/// being typed. Ctrl+Space lists all that can stand at the cursor.
class EffectLine : public QLineEdit {
    Q_OBJECT

public:
    EffectLine(const Document& document, EffectContext context, QWidget* parent = nullptr);

    EffectHelp help() const;
    /// Colours the text afresh, for the project as it now is.
    void highlight();
    /// The words in the list, while that is open.
    QStringList offeredWords() const;

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void createCompleter();
    bool isOffering() const;
    void offerWhileTyping();
    void offer(const std::vector<Completion>& words);
    void complete(const QString& word);
    bool takesKey(const QKeyEvent& key);

    const Document& document_;
    EffectContext context_;
    /// Both are made when they are first needed.
    QCompleter* completer_ = nullptr;
    QStandardItemModel* words_ = nullptr;
    bool isComposing_ = false;
};

} // namespace frostline
