#pragma once

#include "editor/screens/common/screen.h"

namespace frostline {

class BalanceTab;
class SweepTab;
class TuneTab;
class ScenarioStrip;

/// Where bots play the design: each tab asks one kind of question about it.
class BalanceScreen : public Screen {
    Q_OBJECT

public:
    enum class Format { Csv, Json, Png };

    static QList<QKeySequence> keysFromOtherScreens();

    explicit BalanceScreen(const EditorContext& context);

    BalanceTab* currentTab() const;
    /// Writes the current tab's result, which there must be. A failure is shown on the tab.
    void exportTo(const QString& fileName, Format format);
    /// The actions that show a tab work from any screen.
    void fillMenu(QMenu* menu) const override;

    /// Shows that tab with the number chosen. An enemy's is tried in fights at the viewpoint's
    /// depth, and any other in whole runs.
    void takeUp(const Path& number, LabTool tool);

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
    SweepTab* sweep_ = nullptr;
    TuneTab* tune_ = nullptr;
    QAction* run_ = nullptr;
    QAction* cancel_ = nullptr;
    QList<QAction*> exports_;
};

} // namespace frostline
