#pragma once

#include "editor/pages/editor_page.h"

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace frostline {

class BalancePage;
class ReplaysPage;
class SheetPage;

/// The page list, and beside it the chosen page.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(const EditorContext& context);

    /// One for each page, which shows it.
    QActionGroup* pageActions() const { return pageActions_; }
    EditorPage* currentPage() const;
    BalancePage* balancePage() const;
    /// It comes into view by itself whenever it opens a replay.
    ReplaysPage* replaysPage() const;

    /// Switches between the table view and the page that it stands in for.
    QAction* tableAction() const { return tableAction_; }
    void fillTableMenu(QMenu* menu) const;

    /// Goes to the page, the entity and the field.
    void reveal(const Path& place);

private:
    void addTableView();
    void showTableView(bool isWanted);
    void markTableInRail();
    void showPage(EditorPage* page);
    void revealInForm(const Path& place);
    /// Null if no page edits the place.
    EditorPage* pageFor(const Path& place) const;

    QActionGroup* pageActions_;
    QStackedWidget* pages_;
    SheetPage* sheet_;
    QAction* tableAction_ = nullptr;
};

} // namespace frostline
