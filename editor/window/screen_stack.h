#pragma once

#include "editor/window/screen_registry.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class BalanceScreen;
class LazyScreen;
class ReplaysScreen;
class SheetScreen;

/// The screen list, and beside it the chosen screen.
class ScreenStack : public QWidget {
    Q_OBJECT

public:
    explicit ScreenStack(const EditorContext& context);

    /// One for each screen, which shows it.
    QActionGroup* screenActions() const { return screenActions_; }
    Screen* currentScreen() const;
    QString currentId() const { return rowOf(currentScreen()).entry.id; }
    /// These two are made when first asked for.
    BalanceScreen* balanceScreen() const;
    /// It comes into view by itself whenever it opens a replay.
    ReplaysScreen* replaysScreen() const;

    /// Switches between the table view and the screen that it stands in for.
    QAction* tableAction() const { return tableAction_; }

    /// By SidePane: each folds that pane of the current screen away, or brings it back.
    QList<QAction*> paneActions() const { return paneActions_; }

    void addMenus(QMenuBar* bar, MenuPlace place) const;
    /// From the last screen to the first.
    QList<QAction*> trialActions() const;

    /// Goes to the screen, the entity and the field.
    void reveal(const Path& place);

    /// Offers to import the file on the screen that takes its extension. False if none does.
    bool importFile(const QString& fileName);

    /// The current screen, and what each screen remembers.
    void rememberLayout() const;
    void restoreLayout();

signals:
    /// A screen has come into view by itself.
    void wanted();
    /// With less, the screen in view has to scroll.
    void widthNeeded(int width);
    void replaysScreenMade();
    void playRequested(const frostline::StartOptions& options);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        ScreenEntry entry;
        LazyScreen* screen = nullptr;
        /// Null for the table view.
        QAction* action = nullptr;
    };

    void addRow(const ScreenEntry& entry, const EditorContext& context);
    QAction* listScreen(const ScreenEntry& entry, LazyScreen* screen);
    QWidget* makeWinRateLine(const EditorContext& context);
    void showBotRun(const Start& start, Seed seed, const BotSettings& bot) const;
    Screen* adopt(Screen* screen);
    /// Those that have been made, in the order of the list.
    QList<Screen*> madeScreens() const;
    const Row& rowOf(const QString& id) const;
    const Row& rowOf(const Screen* screen) const;
    SheetScreen* sheet() const;
    bool showsTable() const;
    void addPaneActions();
    void fitScreen();
    void restore(const Row& row) const;
    void addTableView();
    void showTableView(bool isWanted);
    void markTableInRail();
    void showScreen(Screen* screen);
    void revealInForm(const Path& place);
    /// Null if no screen edits the place.
    Screen* screenFor(const Path& place) const;

    QActionGroup* screenActions_;
    QStackedWidget* screens_;
    /// Scrolls sideways through a screen that is too wide to stand beside a game.
    QScrollArea* room_;
    QList<QAction*> paneActions_;
    std::vector<Row> rows_;
    QAction* tableAction_ = nullptr;
};

} // namespace frostline
