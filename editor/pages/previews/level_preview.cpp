#include "editor/pages/previews/level_preview.h"

#include "editor/forms/controls.h"
#include "editor/forms/entry_look.h"
#include "editor/play/dungeon/inspection.h"
#include "editor/text/problem_text.h"
#include "widgets/map/map_view.h"

#include <QBoxLayout>

namespace frostline {
namespace {

constexpr QColor faultColour(0xff, 0x30, 0x30, 170);
constexpr QColor keptColour(0x0c, 0x0e, 0x14);
constexpr QColor waypointColour(0xff, 0xe9, 0x8a, 110);

/// The tiles of the first zone that uses the level.
TileSet tilesFor(const Project& project, const std::string& levelId) {
    for (const auto& [id, zone] : project.zones) {
        if (zone->levels.find(levelId) || zone->vaults.table.find(levelId)) {
            return TileSet::of(*zone);
        }
    }
    return {};
}

MapPicture pictureOf(const Project& project, const Blueprint& level) {
    MapPicture picture{level.terrain, tilesFor(project, level.id)};
    const auto add = [&](const Path& entity, Point cell) {
        if (const std::optional<Look> look = entityLook(project, entity)) {
            picture.figures.push_back({*look, cell});
        }
    };
    for (const Placements::Item& item : level.placements.items) {
        add({"items", item.id}, item.cell);
    }
    for (const Placements::Monster& monster : level.placements.monsters) {
        add({project.enemies.find(monster.id) ? "enemies" : "encounters", monster.id},
            monster.cell);
    }
    return picture;
}

} // namespace

LevelPreview::LevelPreview(QWidget* parent)
    : PreviewPanel(parent), map_(new MapView), status_(newSentenceLabel("levelStatus")),
      cursor_(newSentenceLabel("levelCursor")) {
    map_->setAccessibleName(tr("Level"));
    setTextRole(cursor_, TextRole::Muted);
    auto* layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addWidget(map_, 1);
    layout->addWidget(status_);
    layout->addWidget(cursor_);
    connect(map_, &MapView::cursorMoved, this, &LevelPreview::showCursor);
}

void LevelPreview::setDesign(std::shared_ptr<const Ruleset> rules, const std::string& levelId) {
    rules_ = std::move(rules);
    const std::optional<LevelId> id = rules_->levels.find(levelId);
    blueprint_ = id ? rules_->levels[*id].blueprint : nullptr;
    faultyCells_.clear();
    if (!blueprint_ || blueprint_->terrain.width() == 0) {
        if (!showErrors(rules_->errorsAffecting({Path{"levels", levelId}}))) {
            showNotice(tr("Choose a level to see its map."));
        }
        return;
    }
    const Problems& problems = blueprint_->problems;
    for (const Problem& problem : problems) {
        if (problem.cell && blueprint_->terrain.contains(*problem.cell)) {
            faultyCells_.push_back(*problem.cell);
        }
    }
    map_->setPicture(pictureOf(rules_->project, *blueprint_));
    map_->setOverlay(overlay());
    status_->setText(problems.empty()
                         ? tr("%1 × %2 · every cell can be reached · monsters: %3 · items: %4")
                               .arg(blueprint_->terrain.width())
                               .arg(blueprint_->terrain.height())
                               .arg(blueprint_->placements.monsters.size())
                               .arg(blueprint_->placements.items.size())
                         : problemMessage(problems.front()));
    setTextRole(status_, problems.empty() ? TextRole::Plain : TextRole::Error);
    showCursor();
    showContent();
}

QImage LevelPreview::overlay() const {
    QImage image(blueprint_->terrain.width(), blueprint_->terrain.height(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const auto tint = [&](Point cell, const QColor& colour) {
        image.setPixel(cell.x, cell.y, colour.rgba());
    };
    blueprint_->drawn.inverted().forEachCell([&](Point cell) { tint(cell, keptColour); });
    for (const Placements::Monster& monster : blueprint_->placements.monsters) {
        for (const Point waypoint : monster.patrol) {
            tint(waypoint, waypointColour);
        }
    }
    for (const Point cell : faultyCells_) {
        tint(cell, faultColour);
    }
    return image;
}

void LevelPreview::showCursor() {
    const std::optional<Point> cell = map_->cursorCell();
    if (!cell || !blueprint_ || !blueprint_->terrain.contains(*cell)) {
        cursor_->setText(tr("Point at a cell for its position. Waypoints are yellow."));
        return;
    }
    cursor_->setText(tr("%1: %2").arg(QString::fromStdString(cellText(*cell)),
                                      blueprint_->drawn.test(*cell)
                                          ? tileName(blueprint_->terrain.at(*cell))
                                          : tr("whatever the generator made")));
}

} // namespace frostline
