#pragma once

#include "editor/screens/common/palette.h"
#include "editor/screens/levels/level_draft.h"

namespace frostline {

/// What can be painted: the tiles, the project's entities and tables, and the groups. Choosing one
/// makes it the draft's stamp.
class LevelPalette : public Palette {
    Q_OBJECT

public:
    explicit LevelPalette(LevelDraft& draft);

    /// Lists what the project has now, for the draft's kind of level.
    void refresh();

private:
    PaletteSection tableSection() const;
    void showStamp();

    LevelDraft& draft_;
    /// What the lists were made from, so that a stroke does not make them again.
    std::optional<std::pair<LevelKind, TileSet>> listedTiles_;
    std::optional<
        std::tuple<Table<Enemy>, Table<Encounter>, Table<Item>, Table<Object>, Table<NamedTable>>>
        listedEntities_;
};

} // namespace frostline
