#pragma once

#include "editor/screens/common/screen.h"

class QStackedWidget;
class QTabWidget;
class QToolBar;

namespace frostline {

class EntityList;
class NoteLabel;
class Palette;
class PlanCanvas;
class PlanFloors;

/// The list of plans, the graph of the chosen one, and floors that are laid out from it.
class PlansScreen : public Screen {
    Q_OBJECT

public:
    explicit PlansScreen(const EditorContext& context);

    void reveal(const Path& place) override;
    QAction* trialAction() const override { return play_; }

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeWorkArea();
    QToolBar* makeToolBar();
    QTabWidget* makeSides();
    /// Of the plan, or of its selected part.
    Path selectedPath() const;
    /// The tool bar's, if a zone has the plan there or nowhere; otherwise the first where one does.
    int shownDepth() const;
    void refreshPalette();
    void refreshFloors();
    void showSelection();
    void showProblem();
    void askWhichRoomToJoin();
    void rename();

    EntityList* list_;
    QLabel* nothingChosen_;
    /// Null until there is a plan to show, and so are all the rest but `play_`.
    QWidget* workArea_ = nullptr;
    QWidget* middle_;
    PlanCanvas* canvas_ = nullptr;
    NoteLabel* message_ = nullptr;
    QLabel* caption_ = nullptr;
    PlanFloors* floors_ = nullptr;
    Palette* palette_ = nullptr;
    QTabWidget* sides_ = nullptr;
    /// Of the plan, a room and a passage.
    QStackedWidget* forms_ = nullptr;
    QAction* join_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* play_;
    /// What the palette and the floors were made from.
    std::tuple<Table<Level>, Table<Object>, Table<NamedTable>, Table<Enemy>, Table<Encounter>,
               Table<Item>>
        listed_;
    std::tuple<std::shared_ptr<const Ruleset>, std::string, int, Seed> shown_;
};

} // namespace frostline
