#include "editor/screens/levels/variation_sheet.h"

#include "core/reachability/variations.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/chances.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/map/map_item.h"
#include "widgets/painted_icon.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>

namespace frostline {
namespace {

constexpr QSize pictureSize(132, 96);
constexpr QColor failureColour(0xff, 0x5c, 0x5c);

double chanceOf(const Blueprint& level, Variation walls) {
    double chance = 1;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        const CellGroup& group = level.groups[index].design;
        const bool isWall = (walls >> index & 1) != 0;
        double ofSet = 0;
        for (const VaryingCells& other : level.groups) {
            ofSet += other.design.oneOf == group.oneOf ? other.design.chance.toDouble() : 0;
        }
        const double floor = group.chance.toDouble();
        chance *= group.oneOf.empty() ? (isWall ? 1 - floor : floor) : isWall ? 1 : floor / ofSet;
    }
    return chance;
}

QIcon pictureOf(const Blueprint& level, const TileSet& tiles, bool fails) {
    const MapPicture picture{.terrain = level.terrain, .tiles = tiles, .rock = Lighting::Dim};
    QImage image = picture.flatImage(picture.bounds());
    const std::array markers = {MapFigure().marker, itemMarker, objectMarker};
    for (std::size_t sort = 0; sort < markers.size(); ++sort) {
        for (const Placements::Placed& placed : *level.placements.lists()[sort]) {
            image.setPixelColor(placed.cell.x, placed.cell.y, markers[sort]);
        }
    }
    return paintedIcon([image, fails](QPainter& painter, const QRect& rect, QIcon::Mode) {
        QRect target({}, image.size().scaled(rect.size() - QSize(6, 6), Qt::KeepAspectRatio));
        target.moveCenter(rect.center());
        painter.fillRect(target.marginsAdded(QMargins() + 3),
                         fails ? failureColour : mapBackground);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(target, image);
    });
}

} // namespace

VariationSheet::VariationSheet(const EditorContext& context, const LevelDraft& draft)
    : QSplitter(Qt::Vertical), draft_(draft), summary_(sentenceLabel("variationSummary")),
      sheet_(new QListWidget), form_(new Form(context, fieldAt({"levels"})->entry(),
                                              {"groups", "objects", "monsters", "items"}, 1)) {
    setObjectName("variations");
    sheet_->setAccessibleName(tr("Variations"));
    sheet_->setViewMode(QListView::IconMode);
    sheet_->setMovement(QListView::Static);
    sheet_->setResizeMode(QListView::Adjust);
    sheet_->setSelectionMode(QListView::NoSelection);
    sheet_->setIconSize(pictureSize);
    sheet_->setGridSize(pictureSize + QSize(8, 40));
    sheet_->setMinimumHeight(sheet_->gridSize().height() + 6);
    auto* above = new QWidget;
    layOutColumn(above, {summary_, {sheet_, 1}}, {QMargins(10, 6, 10, 2)});
    addWidget(above);
    addWidget(form_);
    setChildrenCollapsible(false);
    setSizes({200, 320});
}

void VariationSheet::showLevel() {
    const Blueprint& level = draft_.blueprint();
    form_->record().showPath({"levels", draft_.id()});
    std::vector<Variation> variations = variationsOf(level);
    const bool isChecked =
        std::ranges::count(level.problems, "too_many_variations",
                           [](const Problem& problem) { return problem.kind.code; }) == 0;
    const auto sound = std::ranges::stable_partition(variations, [&](Variation each) {
        return isChecked && !level.problems.empty() &&
               !canBeFinished(level, draft_.level().kind, each);
    });
    const std::size_t failing = variations.size() - sound.size();
    summary_->setText(
        level.groups.empty()
            ? tr("Its tiles do not vary. Paint with a group from the end of the palette, and its "
                 "cells are floor or wall together. Below, any placement can have a chance.")
            : tr("Variations: %1. Those that cannot be finished: %2. Each has its chance, and the "
                 "groups that are wall.")
                  .arg(variations.size())
                  .arg(isChecked ? QString::number(failing) : "?"));
    sheet_->clear();
    const TileSet tiles = tilesOfLevel(draft_.document().project(), draft_.id());
    for (std::size_t index = 0;
         index < std::min(variations.size(), mostShown) && level.terrain.width() > 0; ++index) {
        const QString walls = toQt(wallDigits(level, variations[index]));
        new QListWidgetItem(pictureOf(varied(level, variations[index]), tiles, index < failing),
                            percentText(chanceOf(level, variations[index])) + '\n' +
                                (walls.isEmpty() ? tr("No wall") : tr("Wall: %1").arg(walls)),
                            sheet_);
    }
}

} // namespace frostline
