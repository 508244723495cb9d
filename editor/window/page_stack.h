#pragma once

#include "editor/pages/editor_page.h"

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace frostline {

class BalancePage;
class LazyPage;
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
    /// These two are made when first asked for.
    BalancePage* balancePage() const;
    /// It comes into view by itself whenever it opens a replay.
    ReplaysPage* replaysPage() const;

    /// Switches between the table view and the page that it stands in for.
    QAction* tableAction() const { return tableAction_; }

    void fillTableMenu(QMenu* menu) const;
    void fillBalanceMenu(QMenu* menu) const;
    void fillReplayMenu(QMenu* menu) const;

    /// Goes to the page, the entity and the field.
    void reveal(const Path& place);

    /// Offers to import a sheet or a level, on its page. False if its extension is that of neither.
    bool importFile(const QString& fileName);

    /// The current page, and the widths of each page's panes.
    void rememberLayout() const;
    void restoreLayout();

signals:
    /// A page has come into view by itself.
    void wanted();
    void replaysPageMade();

private:
    void listPage(const PageInfo& info, const std::function<EditorPage*()>& page);
    EditorPage* adopt(EditorPage* page);
    template <class Page>
    LazyPage* addLazyPage(const EditorContext& context);
    /// Null if no page in the list has the icon.
    QAction* actionOf(const QString& icon) const;
    SheetPage* sheet() const;
    bool showsTable() const;
    void addTableView(const EditorContext& context);
    void showTableView(bool isWanted);
    void markTableInRail();
    void showPage(EditorPage* page);
    void revealInForm(const Path& place);
    /// Null if no page edits the place.
    EditorPage* pageFor(const Path& place) const;

    QActionGroup* pageActions_;
    QStackedWidget* pages_;
    LazyPage* balance_ = nullptr;
    LazyPage* replays_ = nullptr;
    LazyPage* sheet_ = nullptr;
    QAction* tableAction_ = nullptr;
};

} // namespace frostline
