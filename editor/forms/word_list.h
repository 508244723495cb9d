#pragma once

#include "editor/forms/code_text.h"
#include "widgets/qt_fwd.h"

#include <QTreeWidget>

namespace frostline {

/// The words that could complete what is being typed, beside the box's cursor. It is drawn inside
/// the box's window and never has the focus. A pop-up would grab the keyboard, and the window
/// system's late news of that can end the edit in mid-word.
class WordList : public QTreeWidget {
    Q_OBJECT

public:
    explicit WordList(QLineEdit& line);

    /// With no words, it hides.
    void offer(const std::vector<Completion>& words);
    QStringList words() const;

signals:
    void chosen(const QString& word);

protected:
    /// While it is in view, it takes the keys that work a list.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesKey(int key);
    void placeAtCursor();

    QLineEdit& line_;
};

} // namespace frostline
