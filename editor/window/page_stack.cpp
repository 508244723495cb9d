#include "editor/window/page_stack.h"

#include "editor/forms/controls.h"
#include "editor/pages/page_list.h"
#include "widgets/icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

namespace frostline {

PageStack::PageStack(const EditorContext& context)
    : pageActions_(new QActionGroup(this)), pages_(new QStackedWidget) {
    auto* rail = new QFrame;
    rail->setObjectName("pageRail");
    auto* buttons = new QVBoxLayout(rail);
    buttons->setContentsMargins(4, 6, 4, 6);
    buttons->setSpacing(2);
    for (EditorPage* page : makePages(context)) {
        const QString title = withoutMnemonics(page->info().title);
        QAction* action = pageActions_->addAction(appIcon(page->info().icon), title);
        action->setIconText(title);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(pages_->addWidget(page) + 1)));
        connect(action, &QAction::triggered, this, [this, page] {
            commitPendingEdit(window());
            pages_->setCurrentWidget(page);
            page->setFocus();
        });

        connect(page, &EditorPage::placeChosen, this, [this](const Path& place) {
            commitPendingEdit(window());
            reveal(place);
        });

        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({22, 22});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    pageActions_->actions().constFirst()->setChecked(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rail);
    layout->addWidget(pages_, 1);
}

EditorPage* PageStack::currentPage() const {
    return static_cast<EditorPage*>(pages_->currentWidget());
}

void PageStack::reveal(const Path& place) {
    for (int index = 0; index < pages_->count(); ++index) {
        auto* page = static_cast<EditorPage*>(pages_->widget(index));
        if (page->edits(place)) {
            pageActions_->actions().at(index)->setChecked(true);
            pages_->setCurrentWidget(page);
            page->reveal(place);
        }
    }
}

} // namespace frostline
