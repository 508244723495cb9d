#pragma once

#include "editor/pages/editor_page.h"

class QActionGroup;
class QStackedWidget;

namespace frostline {

class BalancePage;
class ReplaysPage;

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

    /// Goes to the page, the entity and the field.
    void reveal(const Path& place);

private:
    void showPage(EditorPage* page);

    QActionGroup* pageActions_;
    QStackedWidget* pages_;
};

} // namespace frostline
