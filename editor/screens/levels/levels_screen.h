#pragma once

#include "core/run/start.h"
#include "editor/screens/common/screen.h"

namespace frostline {

class EntityList;
class LevelActions;
class LevelCanvas;
class LevelDraft;
class LevelFiles;
class LevelPalette;
class LevelStatus;
class VariationSheet;
class VaultPreview;
class ZoneMenu;

/// The list of levels and vaults, and the canvas on which the chosen one is painted.
class LevelsScreen : public Screen {
    Q_OBJECT

public:
    explicit LevelsScreen(const EditorContext& context);

    /// `levels.ID.rows.X,Y` and a placement's path lead to their cell. The level's own path leaves
    /// the view as it is.
    void reveal(const Path& place) override;
    /// Its actions are enabled while it is in view.
    void fillMenu(QMenu* menu) const override;
    void importFile(const QString& fileName) override;
    QAction* trialAction() const override { return play_; }

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWorkArea();
    QToolBar* makeToolBar();
    void makePlayAction();
    void makeFileActions();
    void askForNewVault();
    void enableActions(bool isInView);
    void refreshViews();
    void choose(const std::string& id);
    void showCellMenu(const QPoint& position);
    void playFromHere();

    LevelDraft* draft_;
    EntityList* list_;
    LevelCanvas* canvas_;
    LevelPalette* palette_;
    LevelStatus* status_;
    LevelActions* actions_;
    Form* form_;
    VariationSheet* variations_;
    VaultPreview* vaultPreview_;
    ZoneMenu* zones_;
    QTabWidget* views_;
    QTabWidget* sides_;
    QLabel* nothingChosen_;
    LevelFiles* files_ = nullptr;
    QAction* play_ = nullptr;
    QAction* newVault_ = nullptr;
    QAction* import_ = nullptr;
    QAction* export_ = nullptr;
};

} // namespace frostline
