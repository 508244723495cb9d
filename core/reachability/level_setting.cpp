#include "core/reachability/level_setting.h"

namespace frostline {
namespace {

constexpr Point vaultCorner{1, 1};

Terrain inTheOpen(const Blueprint& vault) {
    const Terrain own = withLeversAsKeys(vault.terrain, vault.placements);
    Terrain open(BitGrid(own.width() + keyLetterCount + 2, own.height() + 2).inverted());
    vault.drawn.forEachCell([&](Point cell) { open.set(cell + vaultCorner, own.at(cell)); });
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        if (own.cellsOf(keyTile(letter)).empty()) {
            open.set({letter + 2, 0}, keyTile(letter));
        }
    }
    open.set({0, 0}, Tile::Start);
    open.set({1, 0}, Tile::Stairs);
    return open;
}

} // namespace

LevelSetting::LevelSetting(const Blueprint& level, LevelKind kind)
    : terrain(kind == LevelKind::Vault ? inTheOpen(level)
                                       : withLeversAsKeys(level.terrain, level.placements)),
      area(Rect::at(kind == LevelKind::Vault ? vaultCorner : Point(), level.terrain.width(),
                    level.terrain.height())) {}

BitGrid LevelSetting::inLevel(const BitGrid& cells) const {
    BitGrid own(area.width(), area.height());
    cells.forEachSpan([&](int y, int left, int right) {
        own.fill(Rect::at(Point{left, y} - corner(), right - left + 1, 1));
    });
    return own;
}

} // namespace frostline
