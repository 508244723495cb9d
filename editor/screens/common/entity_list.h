#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class EntityRows;
class EntryBar;
class NoteLabel;

/// What a screen may add to the plain list of its entities. Either may be empty.
struct Listing {
    /// A few words under an entity's name, in place of its id.
    std::function<QString(const Project&, const std::string& id)> summary;
    /// Entities go by this, and then by name.
    std::function<int(const Project&, const std::string& id)> rank;
};

/// The entities of a top-level table, with their looks and problems, a filter and an EntryBar.
class EntityList : public QWidget {
    Q_OBJECT

public:
    EntityList(Document& document, const std::string& table, Listing listing);

    /// Empty if the table is.
    const std::string& current() const { return current_; }
    /// Clears the filter if it hides the entity. Emits nothing.
    void setCurrent(const std::string& id);
    /// Lists the document's entities. If the current one has gone, its neighbour takes over.
    void refresh();

signals:
    /// The user has made another entity the current one.
    void chosen();
    /// On a row, whether or not it was the current one.
    void clicked();

private:
    void setUpFilter();
    std::vector<std::string> listedIds() const;
    bool passesFilter(const std::string& id) const;
    void choose(const std::string& id);

    Document& document_;
    Path table_;
    Listing listing_;
    EntityRows* rows_;
    QListView* view_;
    QLineEdit* filter_;
    EntryBar* bar_;
    NoteLabel* message_;
    std::string current_;
    bool isRefreshing_ = false;
};

} // namespace frostline
