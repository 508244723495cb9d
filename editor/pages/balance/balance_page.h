#pragma once

#include "editor/pages/editor_page.h"

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace frostline {

class BalanceTab;
class ScenarioStrip;

/// Where bots play the design: to report on it, compare it, sweep its fields and tune one.
class BalancePage : public EditorPage {
    Q_OBJECT

public:
    enum class Format { Csv, Json, Png };

    static PageInfo description();
    static QList<QKeySequence> keysFromOtherPages();

    explicit BalancePage(const EditorContext& context);

    BalanceTab* currentTab() const;
    /// Writes the current tab's result, which there must be. A failure is shown on the tab.
    void exportTo(const QString& fileName, Format format);
    /// All its actions, with separators. Those that show a tab work from any page.
    QList<QAction*> menuActions() const { return menuActions_; }

    /// Shows Tune, set to find the enemy's HP for a cost in the player's, at the viewpoint's depth.
    void tuneEnemy(const std::string& enemy);

    void reveal(const Path&) override {}

signals:
    /// The page should be brought into view.
    void wanted();

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent*) override { enableActions(); }

private:
    QAction* offer(const QString& icon, const QString& text, const QKeySequence& keys,
                   std::function<void()> act);
    void addTab(BalanceTab* tab, const QString& title, Qt::Key key);
    void createTabs();
    void createRunActions();
    void createExportActions();
    QBoxLayout* createHeader();
    void showTab(BalanceTab* tab);
    void enableActions();
    void chooseExportFile(Format format);

    ScenarioStrip* strip_;
    QTabBar* tabs_;
    QStackedWidget* panes_;
    QList<QAction*> menuActions_;
    QAction* run_ = nullptr;
    QAction* cancel_ = nullptr;
    QList<QAction*> exports_;
};

} // namespace frostline
