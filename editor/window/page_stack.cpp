#include "editor/window/page_stack.h"

#include "editor/forms/controls.h"
#include "editor/pages/balance/balance_page.h"
#include "editor/pages/entity_page.h"
#include "editor/pages/page_list.h"
#include "editor/pages/replays/replays_page.h"
#include "editor/pages/sheets/sheet_page.h"
#include "widgets/icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace frostline {
namespace {

/// The column of buttons. Where it is too short for their icons, it shows their names alone.
class PageRail : public QFrame {
public:
    PageRail() : column_(new QVBoxLayout(this)) {
        setObjectName("pageRail");
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        column_->setContentsMargins(4, margin, 4, margin);
        column_->setSpacing(0);
        column_->addStretch();
    }

    void add(QAction* action) {
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({iconSize, iconSize});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        column_->insertWidget(static_cast<int>(buttons_.size()), button, 1);
        buttons_ << button;
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        const int least = iconSize + fontMetrics().height() + 8;
        const bool hasRoom = buttons_.size() * least <= height() - 2 * margin;
        for (QToolButton* button : std::as_const(buttons_)) {
            button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextUnderIcon
                                               : Qt::ToolButtonTextOnly);
            button->setMaximumHeight(least + 6);
        }
    }

private:
    static constexpr int margin = 6;
    static constexpr int iconSize = 22;

    QVBoxLayout* column_;
    QList<QToolButton*> buttons_;
};

/// Ctrl+1 to Ctrl+9, and Ctrl+0 for the last page. Those between have Alt with the digits.
QKeySequence shortcutOfPage(int index, int count) {
    constexpr int digits = 9;
    if (index == count - 1) {
        return Qt::CTRL | Qt::Key_0;
    }
    return QKeyCombination(index < digits ? Qt::CTRL : Qt::ALT,
                           static_cast<Qt::Key>(Qt::Key_1 + index % digits));
}

} // namespace

PageStack::PageStack(const EditorContext& context)
    : pageActions_(new QActionGroup(this)), pages_(new QStackedWidget),
      sheet_(new SheetPage(context)) {
    auto* rail = new PageRail;
    const std::vector<EditorPage*> pages = makePages(context);
    for (EditorPage* page : pages) {
        const QString title = withoutMnemonics(page->info().title);
        QAction* action = pageActions_->addAction(appIcon(page->info().icon), title);
        action->setIconText(title);
        action->setCheckable(true);
        action->setShortcut(
            shortcutOfPage(pages_->addWidget(page), static_cast<int>(pages.size())));
        connect(action, &QAction::triggered, this, [this, page] {
            commitPendingEdit(window());
            pages_->setCurrentWidget(page);
            page->setFocus();
        });

        connect(page, &EditorPage::placeChosen, this, [this](const Path& place) {
            commitPendingEdit(window());
            reveal(place);
        });
        rail->add(action);
    }
    for (const EditorPage* page : pages) {
        connect(page, &EditorPage::botRunRequested, replaysPage(), &ReplaysPage::openBotRunFrom);
    }
    connect(balancePage(), &BalancePage::wanted, this, [this] { showPage(balancePage()); });
    connect(replaysPage(), &ReplaysPage::wanted, this, [this] { showPage(replaysPage()); });
    addTableView();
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

BalancePage* PageStack::balancePage() const {
    return pages_->findChild<BalancePage*>();
}

ReplaysPage* PageStack::replaysPage() const {
    return pages_->findChild<ReplaysPage*>();
}

void PageStack::showPage(EditorPage* page) {
    pageActions_->actions().at(pages_->indexOf(page))->setChecked(true);
    pages_->setCurrentWidget(page);
}

EditorPage* PageStack::pageFor(const Path& place) const {
    for (int index = 0; index < pages_->count(); ++index) {
        auto* page = static_cast<EditorPage*>(pages_->widget(index));
        if (page->edits(place)) {
            return page;
        }
    }
    return nullptr;
}

void PageStack::reveal(const Path& place) {
    if (currentPage() == sheet_ && sheet_->shows(place)) {
        sheet_->reveal(place);
    } else {
        revealInForm(place);
    }
}

void PageStack::revealInForm(const Path& place) {
    if (EditorPage* page = pageFor(place)) {
        showPage(page);
        page->reveal(place);
    }
}

void PageStack::addTableView() {
    pages_->addWidget(sheet_);
    tableAction_ = new QAction(appIcon("table"), tr("&Table View"), this);
    tableAction_->setCheckable(true);
    tableAction_->setShortcut(Qt::CTRL | Qt::Key_T);
    tableAction_->setToolTip(tr("Enemies, Intents, pages and items as a table (Ctrl+T)"));
    connect(tableAction_, &QAction::triggered, this, &PageStack::showTableView);
    connect(pages_, &QStackedWidget::currentChanged, this,
            [this] { tableAction_->setChecked(currentPage() == sheet_); });
    connect(sheet_, &SheetPage::tableChanged, this, &PageStack::markTableInRail);
}

void PageStack::markTableInRail() {
    pageActions_->actions().at(pages_->indexOf(pageFor(sheet_->currentPlace())))->setChecked(true);
}

void PageStack::fillTableMenu(QMenu* menu) const {
    menu->addAction(tableAction_);
    menu->addSeparator();
    menu->addActions(sheet_->menuActions());
}

void PageStack::showTableView(bool isWanted) {
    commitPendingEdit(window());
    if (!isWanted) {
        revealInForm(sheet_->currentPlace());
        return;
    }
    const auto* entities = qobject_cast<EntityPage*>(currentPage());
    const Path place =
        entities != nullptr ? Path{entities->info().parts.front(), entities->current()} : Path();
    pages_->setCurrentWidget(sheet_);
    sheet_->reveal(place);
    markTableInRail();
}

} // namespace frostline
