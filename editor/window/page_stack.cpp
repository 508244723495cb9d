#include "editor/window/page_stack.h"

#include "editor/forms/controls.h"
#include "editor/pages/balance/balance_page.h"
#include "editor/pages/enemies_page.h"
#include "editor/pages/entity_page.h"
#include "editor/pages/levels/level_files.h"
#include "editor/pages/levels/levels_page.h"
#include "editor/pages/page_list.h"
#include "editor/pages/replays/replays_page.h"
#include "editor/pages/sheets/sheet_page.h"
#include "editor/window/lazy_page.h"
#include "widgets/icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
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

/// A page's icon names it the same in every language.
QString panesSetting(const EditorPage& page) {
    return "panes/of_" + page.info().icon;
}

} // namespace

template <class Page>
LazyPage* PageStack::addLazyPage(const EditorContext& context) {
    auto* lazy = new LazyPage(this, [this, context] {
        auto* page = new Page(context);
        connect(page, &Page::wanted, this, [this, page] {
            showPage(page);
            emit wanted();
        });
        return adopt(page);
    });
    listPage(Page::description(), [lazy] { return lazy->get(); });
    return lazy;
}

PageStack::PageStack(const EditorContext& context)
    : pageActions_(new QActionGroup(this)), pages_(new QStackedWidget) {
    for (EditorPage* page : makePages(context)) {
        listPage(adopt(page)->info(), [page] { return page; });
    }
    balance_ = addLazyPage<BalancePage>(context);
    replays_ = addLazyPage<ReplaysPage>(context);
    connect(replays_, &LazyPage::made, this, &PageStack::replaysPageMade);
    connect(pages_->findChild<EnemiesPage*>(), &EnemiesPage::tuneRequested, this,
            [this](const std::string& enemy) { balancePage()->tuneEnemy(enemy); });
    addTableView(context);

    auto* rail = new PageRail;
    const QList<QAction*> actions = pageActions_->actions();
    for (int index = 0; index < actions.size(); ++index) {
        actions[index]->setShortcut(shortcutOfPage(index, static_cast<int>(actions.size())));
        rail->add(actions[index]);
    }
    actions.front()->setChecked(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rail);
    layout->addWidget(pages_, 1);
}

void PageStack::listPage(const PageInfo& info, const std::function<EditorPage*()>& page) {
    const QString title = withoutMnemonics(info.title);
    QAction* action = pageActions_->addAction(appIcon(info.icon), title);
    action->setData(info.icon);
    action->setIconText(title);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, page] {
        commitPendingEdit(window());
        pages_->setCurrentWidget(page());
        page()->setFocus();
    });
}

EditorPage* PageStack::adopt(EditorPage* page) {
    pages_->addWidget(page);
    connect(page, &EditorPage::placeChosen, this, [this](const Path& place) {
        commitPendingEdit(window());
        reveal(place);
    });
    connect(page, &EditorPage::botRunRequested, this,
            [this](const Start& start, Seed seed, BotKind bot) {
                replaysPage()->openBotRunFrom(start, seed, bot);
            });
    return page;
}

EditorPage* PageStack::currentPage() const {
    return static_cast<EditorPage*>(pages_->currentWidget());
}

BalancePage* PageStack::balancePage() const {
    return static_cast<BalancePage*>(balance_->get());
}

ReplaysPage* PageStack::replaysPage() const {
    return static_cast<ReplaysPage*>(replays_->get());
}

SheetPage* PageStack::sheet() const {
    return static_cast<SheetPage*>(sheet_->get());
}

bool PageStack::showsTable() const {
    return qobject_cast<SheetPage*>(currentPage()) != nullptr;
}

QAction* PageStack::actionOf(const QString& icon) const {
    const QList<QAction*> actions = pageActions_->actions();
    const auto found = std::ranges::find(actions, QVariant(icon), &QAction::data);
    return found == actions.end() ? nullptr : *found;
}

void PageStack::showPage(EditorPage* page) {
    actionOf(page->info().icon)->setChecked(true);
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
    if (showsTable() && sheet()->shows(place)) {
        sheet()->reveal(place);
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

bool PageStack::importFile(const QString& fileName) {
    const QFileInfo file(fileName);
    const QString suffix = file.suffix().toLower();
    if (suffix == "csv" || suffix == "tsv") {
        showTableView(true);
        sheet()->reveal({file.baseName().toLower().toStdString()});
        sheet()->importFrom(fileName);
        return true;
    }
    if (suffix == "tmx" || suffix == "tmj" || suffix == "txt") {
        auto* levels = pages_->findChild<LevelsPage*>();
        showPage(levels);
        levels->findChild<LevelFiles*>()->importFrom(fileName, {});
        return true;
    }
    return false;
}

void PageStack::rememberLayout() const {
    QSettings settings;
    settings.setValue("page", pageActions_->checkedAction()->data());
    settings.setValue("tableView", showsTable());
    for (const EditorPage* page : pages_->findChildren<EditorPage*>()) {
        settings.setValue(panesSetting(*page), page->findChild<QSplitter*>()->saveState());
    }
}

void PageStack::restoreLayout() {
    const QSettings settings;
    for (EditorPage* page : pages_->findChildren<EditorPage*>()) {
        page->findChild<QSplitter*>()->restoreState(
            settings.value(panesSetting(*page)).toByteArray());
    }
    if (QAction* page = actionOf(settings.value("page").toString())) {
        page->trigger();
    }
    if (settings.value("tableView").toBool()) {
        showTableView(true);
    }
}

void PageStack::addTableView(const EditorContext& context) {
    sheet_ = new LazyPage(this, [this, context] {
        auto* page = new SheetPage(context);
        connect(page, &SheetPage::tableChanged, this, &PageStack::markTableInRail);
        return adopt(page);
    });
    tableAction_ = new QAction(appIcon("table"), tr("&Table View"), this);
    tableAction_->setCheckable(true);
    tableAction_->setShortcut(Qt::CTRL | Qt::Key_T);
    tableAction_->setToolTip(tr("Enemies, Intents, pages and items as a table (Ctrl+T)"));
    connect(tableAction_, &QAction::triggered, this, &PageStack::showTableView);
    connect(pages_, &QStackedWidget::currentChanged, this,
            [this] { tableAction_->setChecked(showsTable()); });
}

void PageStack::markTableInRail() {
    actionOf(pageFor(sheet()->currentPlace())->info().icon)->setChecked(true);
}

void PageStack::fillTableMenu(QMenu* menu) const {
    menu->addAction(tableAction_);
    menu->addSeparator();
    sheet_->makeOnUseOf(menu);
    connect(sheet_, &LazyPage::made, menu,
            [this, menu] { menu->addActions(sheet()->menuActions()); });
}

void PageStack::fillBalanceMenu(QMenu* menu) const {
    balance_->makeOnUseOf(menu, BalancePage::keysFromOtherPages());
    connect(balance_, &LazyPage::made, menu,
            [this, menu] { menu->addActions(balancePage()->menuActions()); });
}

void PageStack::fillReplayMenu(QMenu* menu) const {
    replays_->makeOnUseOf(menu, ReplaysPage::keysFromOtherPages());
    connect(replays_, &LazyPage::made, menu, [this, menu] { replaysPage()->fillMenu(menu); });
}

void PageStack::showTableView(bool isWanted) {
    commitPendingEdit(window());
    if (!isWanted) {
        revealInForm(sheet()->currentPlace());
        return;
    }
    const auto* entities = qobject_cast<EntityPage*>(currentPage());
    const Path place =
        entities != nullptr ? Path{entities->info().parts.front(), entities->current()} : Path();
    pages_->setCurrentWidget(sheet());
    sheet()->reveal(place);
    markTableInRail();
}

} // namespace frostline
