#pragma once

#include "editor/pages/editor_page.h"

class QActionGroup;
class QStackedWidget;

namespace frostline {

/// The page list, and beside it the chosen page.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(const EditorContext& context);

    /// One for each page, which shows it.
    QActionGroup* pageActions() const { return pageActions_; }
    EditorPage* currentPage() const;

    /// Goes to the page, the entity and the field.
    void reveal(const Path& place);

private:
    QActionGroup* pageActions_;
    QStackedWidget* pages_;
};

} // namespace frostline
