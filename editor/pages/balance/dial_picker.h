#pragma once

#include "core/analysis/balance/dial.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace frostline {

class Document;

/// A field, and the part of its range to try.
struct DialRange {
    Dial dial;
    Range range;
};

/// A button that names a dial and offers the others, and the two ends of a range for it.
class DialPicker : public QWidget {
    Q_OBJECT

public:
    /// The range that a newly chosen dial starts with.
    enum class Reach { AroundCurrent, WholeRange };

    DialPicker(const Document& document, Reach reach);

    bool isEmpty() const { return path_.empty(); }
    /// The empty path, or one that has no dial, chooses none.
    void setPath(const Path& path);
    /// Shows the dial as the document now has it, and drops one that it has lost.
    void refresh();
    /// Opens the list of dials.
    void browse();

    /// Or else a sentence that says what is wrong.
    std::variant<DialRange, QString> choice() const;
    /// Differs whenever the inputs do.
    QString inputs() const;

signals:
    void changed();
    /// Enter was pressed.
    void confirmed();

private:
    const Document& document_;
    Reach reach_;
    Path path_;
    QPushButton* button_;
    QLineEdit* low_;
    QLineEdit* high_;
};

} // namespace frostline
