#pragma once

#include "editor/screens/levels/level_draft.h"
#include "widgets/map/tile_set.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// What can be painted: the tiles, and the project's enemies, encounters and items. Choosing one
/// makes it the draft's stamp.
class LevelPalette : public QWidget {
    Q_OBJECT

public:
    explicit LevelPalette(LevelDraft& draft);

    /// Lists what the project has now, for the draft's kind of level.
    void refresh();

signals:
    /// The stamp was chosen by a click or by Enter, so the keys can go back to the canvas.
    void chosen();

private:
    void listTiles();
    void listEntities();
    void applyFilter();
    void choose(const QListWidgetItem* item);
    void chooseFirstMatch();
    void showStamp();

    LevelDraft& draft_;
    QListWidget* tiles_;
    QLineEdit* filter_;
    QListWidget* entities_;
    /// What the lists were made from, so that a stroke does not make them again.
    std::optional<std::pair<LevelKind, TileSet>> listedTiles_;
    std::vector<std::pair<Path, std::shared_ptr<const Entity>>> listedEntities_;
};

} // namespace frostline
