#pragma once

#include "core/base/path.h"

#include <QIcon>
#include <QTextBrowser>

namespace frostline {

/// One line of a table of facts. With a place, its first cell leads there.
struct FactRow {
    QStringList cells;
    Path place;
};

/// A heading, then sentences, then a table. All of it is plain text, and any part may be empty.
struct FactSection {
    QString heading;
    QStringList sentences;
    QStringList columns;
    std::vector<FactRow> rows;
};

/// What a preview has worked out about a part of the project.
struct Facts {
    QIcon picture;
    QString title;
    QString subtitle;
    std::vector<FactSection> sections;
};

/// Shows Facts as a page of text, whose links work by mouse and keyboard.
class FactSheet : public QTextBrowser {
    Q_OBJECT

public:
    FactSheet();

    void setFacts(Facts facts);

signals:
    void placeChosen(const frostline::Path& place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();
    QString headerHtml();
    QString tableHtml(const FactSection& section) const;

    Facts facts_;
};

} // namespace frostline
