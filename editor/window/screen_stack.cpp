#include "editor/window/screen_stack.h"

#include "editor/forms/controls.h"
#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/common/entity_screen.h"
#include "editor/screens/common/live/win_rate_line.h"
#include "editor/screens/replays/replays_screen.h"
#include "editor/screens/sheets/sheet_screen.h"
#include "editor/window/lazy_screen.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QActionGroup>
#include <QEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace frostline {
namespace {

/// The column of buttons. Where it is too short for their icons, it shows their names alone.
class ScreenRail : public QFrame {
public:
    ScreenRail() : column_(layOutColumn(this, {Stretch()}, {QMargins(4, margin, 4, margin), 0})) {
        setObjectName("screenRail");
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    }

    void add(QAction* action) {
        QToolButton* button = actionButton(action, Qt::ToolButtonTextUnderIcon);
        button->setIconSize({iconSize, iconSize});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        column_->insertWidget(static_cast<int>(buttons_.size()), button, 1);
        buttons_ << button;
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        const int least = iconSize + fontMetrics().height() + 7;
        const bool hasRoom = buttons_.size() * least <= height() - 2 * margin;
        for (QToolButton* button : std::as_const(buttons_)) {
            button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextUnderIcon
                                               : Qt::ToolButtonTextOnly);
            button->setMaximumHeight(least + 9);
        }
    }

private:
    static constexpr int margin = 6;
    static constexpr int iconSize = 18;

    QVBoxLayout* column_;
    QList<QToolButton*> buttons_;
};

/// Ctrl+1 to Ctrl+9, and Ctrl+0 for the last screen. Those between have Alt with the digits.
QKeySequence shortcutOfScreen(int index, int count) {
    constexpr int digits = 9;
    if (index == count - 1) {
        return Qt::CTRL | Qt::Key_0;
    }
    return QKeyCombination(index < digits ? Qt::CTRL : Qt::ALT,
                           static_cast<Qt::Key>(Qt::Key_1 + index % digits));
}

} // namespace

ScreenStack::ScreenStack(const EditorContext& context)
    : screenActions_(new QActionGroup(this)), screens_(new QStackedWidget), room_(new QScrollArea) {
    for (const ScreenEntry& entry : registeredScreens()) {
        addRow(entry, context);
    }
    for (const auto making : {ScreenEntry::Making::AtOnce, ScreenEntry::Making::AfterTheOthers}) {
        for (const Row& row : rows_) {
            if (row.entry.making == making) {
                row.screen->get();
            }
        }
    }
    connect(rowOf(replaysScreenId).screen, &LazyScreen::made, this,
            &ScreenStack::replaysScreenMade);
    addTableView();
    addPaneActions();
    connect(&context.viewpoint, &Viewpoint::labRequested, this,
            [this](const Path& number, LabTool tool) {
                commitPendingEdit(window());
                balanceScreen()->takeUp(number, tool);
            });

    // Else it could be no narrower than its widest screen.
    screens_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    room_->setWidget(screens_);
    room_->setFrameShape(QFrame::NoFrame);
    room_->setFocusPolicy(Qt::NoFocus);
    room_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    room_->setMinimumWidth(320);
    room_->viewport()->installEventFilter(this);
    screens_->installEventFilter(this);
    connect(screens_, &QStackedWidget::currentChanged, this, &ScreenStack::fitScreen);

    auto* rail = new ScreenRail;
    const QList<QAction*> actions = screenActions_->actions();
    for (int index = 0; index < actions.size(); ++index) {
        actions[index]->setShortcut(shortcutOfScreen(index, static_cast<int>(actions.size())));
        rail->add(actions[index]);
    }
    actions.front()->setChecked(true);

    connect(screens_, &QStackedWidget::currentChanged, this,
            [this] { setFocusProxy(currentScreen()); });
    setFocusProxy(currentScreen());
    layOutRow(this, {rail, {newColumn({{room_, 1}, makeWinRateLine(context)}, {noMargins, 0}), 1}},
              {noMargins, 0});
}

void ScreenStack::addPaneActions() {
    const auto add = [this](SidePane side, const QString& icon, const QString& text, Qt::Key key) {
        auto* action = new QAction(appIcon(icon), text, this);
        action->setCheckable(true);
        action->setShortcut(Qt::ALT | key);
        action->setToolTip(
            tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, side](bool isWanted) {
            currentScreen()->setFolded(side, !isWanted);
            fitScreen();
        });
        paneActions_ << action;
    };
    add(SidePane::List, "left_pane", tr("Show the List"), Qt::Key_BracketLeft);
    add(SidePane::Preview, "right_pane", tr("Show the Preview"), Qt::Key_BracketRight);
}

void ScreenStack::fitScreen() {
    Screen* screen = currentScreen();
    const QSize room = room_->viewport()->size();
    screen->fitInto(room.width());
    screens_->resize(std::max(room.width(), screen->minimumSizeHint().width()), room.height());
    for (const SidePane side : {SidePane::List, SidePane::Preview}) {
        QAction* action = paneActions_[static_cast<int>(side)];
        action->setEnabled(screen->hasPane(side));
        action->setChecked(screen->showsPane(side));
    }
    emit widthNeeded(room_->x() + screen->leastWidth());
}

bool ScreenStack::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == (watched == screens_ ? QEvent::LayoutRequest : QEvent::Resize)) {
        fitScreen();
    }
    return false;
}

QWidget* ScreenStack::makeWinRateLine(const EditorContext& context) {
    auto* line = new WinRateLine(context);
    connect(line, &WinRateLine::botRunRequested, this, &ScreenStack::showBotRun);
    connect(screens_, &QStackedWidget::currentChanged, line,
            [this, line] { line->setVisible(!screensWithoutWinRate().contains(currentId())); });
    return line;
}

void ScreenStack::showBotRun(const Start& start, Seed seed, const BotSettings& bot) const {
    replaysScreen()->openBotRunFrom(start, seed, bot);
}

void ScreenStack::addRow(const ScreenEntry& entry, const EditorContext& context) {
    auto* screen = new LazyScreen(
        this, [this, make = entry.make, context] { return adopt(make(context, madeScreens())); });
    rows_.push_back({entry, screen, entry.title.isEmpty() ? nullptr : listScreen(entry, screen)});
}

QAction* ScreenStack::listScreen(const ScreenEntry& entry, LazyScreen* screen) {
    const QString title = withoutMnemonics(entry.title);
    QAction* action = screenActions_->addAction(appIcon(entry.icon), title);
    action->setData(entry.id);
    action->setIconText(title);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, screen] {
        commitPendingEdit(window());
        screens_->setCurrentWidget(screen->get());
        screen->get()->setFocus();
    });
    return action;
}

Screen* ScreenStack::adopt(Screen* screen) {
    screens_->addWidget(screen);
    connect(screen, &Screen::placeChosen, this, [this](const Path& place) {
        commitPendingEdit(window());
        reveal(place);
    });
    connect(screen, &Screen::botRunRequested, this, &ScreenStack::showBotRun);
    connect(screen, &Screen::playRequested, this, &ScreenStack::playRequested);
    connect(screen, &Screen::wanted, this, [this, screen] {
        showScreen(screen);
        emit wanted();
    });
    return screen;
}

QList<Screen*> ScreenStack::madeScreens() const {
    QList<Screen*> screens;
    for (const Row& row : rows_) {
        screens << row.screen->peek();
    }
    screens.removeAll(nullptr);
    return screens;
}

const ScreenStack::Row& ScreenStack::rowOf(const QString& id) const {
    return *std::ranges::find(rows_, id, [](const Row& row) { return row.entry.id; });
}

const ScreenStack::Row& ScreenStack::rowOf(const Screen* screen) const {
    return *std::ranges::find(rows_, screen, [](const Row& row) { return row.screen->peek(); });
}

Screen* ScreenStack::currentScreen() const {
    return static_cast<Screen*>(screens_->currentWidget());
}

BalanceScreen* ScreenStack::balanceScreen() const {
    return static_cast<BalanceScreen*>(rowOf(balanceScreenId).screen->get());
}

ReplaysScreen* ScreenStack::replaysScreen() const {
    return static_cast<ReplaysScreen*>(rowOf(replaysScreenId).screen->get());
}

SheetScreen* ScreenStack::sheet() const {
    return static_cast<SheetScreen*>(rowOf(tableScreenId).screen->get());
}

bool ScreenStack::showsTable() const {
    return qobject_cast<SheetScreen*>(currentScreen()) != nullptr;
}

void ScreenStack::showScreen(Screen* screen) {
    if (QAction* action = rowOf(screen).action) {
        action->setChecked(true);
        screens_->setCurrentWidget(screen);
    } else {
        showTableView(true);
    }
}

Screen* ScreenStack::screenFor(const Path& place) const {
    const QList<Screen*> screens = madeScreens();
    const auto found =
        std::ranges::find_if(screens, [&](const Screen* screen) { return screen->edits(place); });
    return found != screens.end() ? *found : nullptr;
}

void ScreenStack::reveal(const Path& place) {
    if (showsTable() && sheet()->shows(place)) {
        sheet()->reveal(place);
    } else {
        revealInForm(place);
    }
}

void ScreenStack::revealInForm(const Path& place) {
    if (Screen* screen = screenFor(place)) {
        showScreen(screen);
        screen->reveal(place);
    }
}

bool ScreenStack::importFile(const QString& fileName) {
    const auto row = std::ranges::find_if(rows_, [&](const Row& each) {
        return each.entry.imports.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
    });
    if (row != rows_.end()) {
        showScreen(row->screen->get());
        row->screen->get()->importFile(fileName);
    }
    return row != rows_.end();
}

void ScreenStack::rememberLayout() const {
    QSettings settings;
    settings.setValue("page", screenActions_->checkedAction()->data());
    settings.setValue("tableView", showsTable());
    for (const Screen* screen : madeScreens()) {
        settings.beginGroup("screens/" + rowOf(screen).entry.id);
        screen->remember(settings);
        settings.endGroup();
    }
}

void ScreenStack::restore(const Row& row) const {
    QSettings settings;
    settings.beginGroup("screens/" + row.entry.id);
    row.screen->peek()->restore(settings);
}

void ScreenStack::restoreLayout() {
    const QSettings settings;
    for (const Row& row : rows_) {
        if (row.screen->peek() != nullptr) {
            restore(row);
        } else {
            connect(row.screen, &LazyScreen::made, this, [this, &row] { restore(row); });
        }
    }
    for (QAction* action : screenActions_->actions()) {
        if (action->data() == settings.value("page")) {
            action->trigger();
        }
    }
    if (settings.value("tableView").toBool()) {
        showTableView(true);
    }
}

void ScreenStack::addTableView() {
    connect(rowOf(tableScreenId).screen, &LazyScreen::made, this, [this] {
        connect(sheet(), &SheetScreen::tableChanged, this, &ScreenStack::markTableInRail);
    });
    tableAction_ = new QAction(appIcon("table"), tr("&Table View"), this);
    tableAction_->setCheckable(true);
    tableAction_->setShortcut(Qt::CTRL | Qt::Key_T);
    tableAction_->setToolTip(tr("Enemies, pages, items, weights and more as tables (Ctrl+T)"));
    connect(tableAction_, &QAction::triggered, this, &ScreenStack::showTableView);
    connect(screens_, &QStackedWidget::currentChanged, this,
            [this] { tableAction_->setChecked(showsTable()); });
}

void ScreenStack::markTableInRail() {
    rowOf(screenFor(sheet()->currentPlace())).action->setChecked(true);
}

void ScreenStack::addMenus(QMenuBar* bar, MenuPlace place) const {
    for (const Row& row : rows_) {
        if (const std::optional<ScreenMenu>& own = row.entry.menu; own && own->place == place) {
            QMenu* menu = bar->addMenu(own->title);
            if (row.entry.id == tableScreenId) {
                menu->addAction(tableAction_);
                menu->addSeparator();
            }
            row.screen->attachMenu(menu, own->keys);
        }
    }
}

QList<QAction*> ScreenStack::trialActions() const {
    QList<QAction*> actions;
    for (const Screen* screen : madeScreens()) {
        actions.prepend(screen->trialAction());
    }
    actions.removeAll(nullptr);
    return actions;
}

void ScreenStack::showTableView(bool isWanted) {
    commitPendingEdit(window());
    if (!isWanted) {
        revealInForm(sheet()->currentPlace());
        return;
    }
    const auto* entities = qobject_cast<EntityScreen*>(currentScreen());
    const Path place =
        entities != nullptr ? Path{entities->info().parts.front(), entities->current()} : Path();
    screens_->setCurrentWidget(sheet());
    sheet()->reveal(place);
    markTableInRail();
}

} // namespace frostline
