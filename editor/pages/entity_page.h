#pragma once

#include "editor/pages/editor_page.h"
#include "editor/pages/entity_list.h"

class QHBoxLayout;
class QLabel;

namespace frostline {

/// A page for the top-level table that is its first part: a list, and the form of the entity that
/// is chosen in it.
class EntityPage : public EditorPage {
    Q_OBJECT

public:
    EntityPage(const EditorContext& context, const PageInfo& info, Listing listing = {});

    /// Empty if the table is.
    const std::string& current() const { return list_->current(); }
    void choose(const std::string& id);
    void reveal(const Path& place) override;

protected:
    void refreshPanes() override;

    EntityList& list() const { return *list_; }
    Form& form() const { return *form_; }
    /// Puts a button for the action beside the entity's name.
    void addHeaderAction(QAction* action);

private:
    EntityList* list_;
    Form* form_;
    QLabel* name_;
    QLabel* id_;
    QLabel* nothingChosen_;
    QHBoxLayout* header_;
};

} // namespace frostline
