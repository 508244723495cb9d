#pragma once

#include "core/lab/swept_field.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Document;

/// A button that names a swept field and offers the others, and the two ends of a range for it.
class SweptFieldPicker : public QWidget {
    Q_OBJECT

public:
    /// The range that a newly chosen swept field starts with.
    enum class Reach { AroundCurrent, WholeRange };

    SweptFieldPicker(const Document& document, Reach reach);

    bool isEmpty() const { return path_.empty(); }
    /// The empty path, or one that has no swept field, chooses none.
    void setPath(const Path& path);
    /// Shows the swept field as the document now has it, and drops one that it has lost.
    void refresh();
    /// Opens the list of swept fields.
    void browse();

    /// Or else a sentence that says what is wrong.
    std::variant<SweptFieldRange, QString> choice() const;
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
