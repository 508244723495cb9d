#include "editor/screens/dungeon/floor_view.h"

#include "editor/document/quick_fix.h"
#include "editor/forms/controls.h"
#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/dungeon/inspection.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/map/map_view.h"
#include "widgets/menu_offer.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace frostline {
namespace {

constexpr QColor vaultColour(0x6c, 0xe8, 0xff);

QString legendHtml(const QList<OverlayKey>& legend) {
    QStringList entries;
    for (const OverlayKey& entry : legend) {
        const QString swatch = entry.colour.isValid()
                                   ? QString("<span style='color: %1'>■</span>&nbsp;")
                                         .arg(entry.colour.darker(115).name())
                                   : QString();
        entries << swatch + entry.meaning.toHtmlEscaped().replace(' ', "&nbsp;");
    }
    return entries.join("&nbsp;&nbsp; ");
}

} // namespace

/// A map with a line round each vault, and one along a trail.
class FloorView::OutlinedMap final : public MapView {
public:
    void setOutlines(const std::vector<PlacedVault>& vaults) {
        vaults_ = vaults;
        viewport()->update();
    }

    void setTrail(const std::vector<Point>& cells) {
        trail_.clear();
        for (const Point cell : cells) {
            trail_ << MapItem::squareOf(cell).center();
        }
        viewport()->update();
    }

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override {
        QPen pen(vaultColour, 2, Qt::DashLine);
        pen.setCosmetic(true);
        painter->setPen(pen);
        painter->setBrush(Qt::NoBrush);
        for (const auto& [id, area, stamp] : vaults_) {
            painter->drawRect(MapItem::rectOf(area));
        }
        pen = QPen(Qt::white, 1.5);
        pen.setCosmetic(true);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(pen);
        painter->drawPolyline(trail_);
        painter->restore();
        MapView::drawForeground(painter, exposed);
    }

private:
    std::vector<PlacedVault> vaults_;
    QPolygonF trail_;
};

FloorView::FloorView()
    : overlays_(new QComboBox), screens_(new QStackedWidget), map_(new OutlinedMap),
      failure_(lineLabel("floorFailure")), legend_(lineLabel("floorLegend")),
      status_(lineLabel("floorStatus")), cursor_(lineLabel("floorCursor")),
      goToField_(new QPushButton) {
    map_->setAccessibleName(tr("Floor"));
    tools_ = createToolRow();
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(true);
    status_->setWordWrap(true);
    cursor_->setForegroundRole(QPalette::PlaceholderText);
    screens_->addWidget(map_);
    screens_->addWidget(createFailurePage());
    screens_->setMinimumHeight(90);

    layOutColumn(this, {tools_, {screens_, 1}, legend_, status_, cursor_}, {noMargins, 4});

    connect(overlays_, &QComboBox::currentIndexChanged, this, &FloorView::showOverlay);
    connect(map_, &MapView::cursorMoved, this, &FloorView::showCursor);
}

QWidget* FloorView::createFailurePage() {
    failure_->setAlignment(Qt::AlignCenter);
    failure_->setWordWrap(true);
    goToField_->setObjectName("goToField");
    offerInMenu(goToField_, tr("Go to the Faulty Field"));
    goToField_->setMinimumWidth(1);
    connect(goToField_, &QPushButton::clicked, this,
            [this] { emit placeChosen(Path(faultyField_)); });
    auto* screen = new QFrame;
    screen->setFrameShape(QFrame::StyledPanel);
    layOutColumn(screen, {Stretch(), failure_, {goToField_, 0, Qt::AlignHCenter}, Stretch()});
    return screen;
}

QWidget* FloorView::createToolRow() {
    // By OverlayKind.
    overlays_->addItems({tr("Reachability"), tr("Regions"), tr("Distance from the start"),
                         tr("Route to the stairs"), tr("Chokepoints"), tr("Carved repairs"),
                         tr("Sight from the cursor"), tr("None")});
    overlays_->setObjectName("overlays");
    overlays_->setToolTip(tr("What the colours on the floor show."));
    auto* label = new QLabel(tr("Overlay"));
    label->setBuddy(overlays_);

    auto* tools = new QWidget;
    auto* row = layOutRow(tools, {label, overlays_, Stretch()}, {noMargins, 6});
    const auto add = [&](const QString& icon, const QString& text, const QString& key,
                         void (MapView::*slot)()) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(appIcon(icon));
        button->setText(text);
        button->setToolTip(tr("%1 (%2)", "an action and its keys").arg(text, key));
        button->setAutoRaise(true);
        offerInMenu(button, text);
        connect(button, &QToolButton::clicked, map_, slot);
        row->addWidget(button);
    };
    add("remove", tr("Zoom Out"), "−", &MapView::zoomOut);
    add("add", tr("Zoom In"), "+", &MapView::zoomIn);
    add("map", tr("Fit in View"), "0", &MapView::fit);
    return tools;
}

void FloorView::setCompact(bool isCompact) {
    for (QWidget* detail : std::initializer_list<QWidget*>{tools_, legend_, cursor_}) {
        detail->setVisible(!isCompact);
    }
}

void FloorView::showNextOverlay() {
    overlays_->setCurrentIndex((overlays_->currentIndex() + 1) % overlays_->count());
}

void FloorView::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth) {
    rules_ = std::move(rules);
    Result<StudiedFloor> studied = StudiedFloor::of(*rules_, seed, depth);
    if (studied) {
        studied_ = *std::move(studied);
        showFloor();
    } else {
        studied_.reset();
        showFailure(studied.problem());
    }
}

void FloorView::showFloor() {
    map_->setPicture(wholePictureOf(studied_->floor, *rules_));
    map_->setOutlines(studied_->vaults);
    screens_->setCurrentWidget(map_);
    status_->setText(summary());
    showOverlay();
    showCursor();
}

void FloorView::showFailure(const Problem& problem) {
    failure_->setText(tr("This floor cannot be generated.") + "\n" + problemLine(problem));
    faultyField_ = placeOf(problem);
    goToField_->setText(
        tr("Go to %1").arg(withoutMnemonics(placeName(rules_->project, problem.path))));
    screens_->setCurrentWidget(failure_->parentWidget());
    for (QLabel* label : {legend_, status_, cursor_}) {
        label->clear();
    }
}

OverlayKind FloorView::overlayKind() const {
    return static_cast<OverlayKind>(overlays_->currentIndex());
}

void FloorView::showOverlay() {
    if (studied_) {
        FloorOverlay overlay = overlayOf(overlayKind(), *studied_, map_->cursorCell());
        map_->setOverlay(std::move(overlay.image));
        map_->setTrail(overlay.trail);
        if (!studied_->vaults.empty()) {
            overlay.legend << OverlayKey{vaultColour, tr("Vault, outlined")};
        }
        legend_->setText(legendHtml(overlay.legend));
    }
}

void FloorView::showCursor() {
    if (!studied_) {
        return;
    }
    const std::optional<Point> cell = map_->cursorCell();
    cursor_->setText(cell ? describe(*cell)
                          : tr("Point at a cell to inspect it. The wheel zooms; a drag pans."));
    if (overlayKind() == OverlayKind::Sight) {
        showOverlay();
    }
}

/// A floor with a cell out of reach fails to generate, and so never gets this far.
QString FloorView::summary() const {
    const Floor& floor = studied_->floor;
    const FloorMetrics& metrics = studied_->metrics;
    return tr("%1 × %2 · all %L3 walkable cells reachable · steps to the stairs: %L4 · monsters: "
              "%L5 · items: %L6 · vaults: %L7")
        .arg(floor.terrain.width())
        .arg(floor.terrain.height())
        .arg(metrics.openArea)
        .arg(metrics.routeLength)
        .arg(metrics.monsters.size())
        .arg(metrics.items.size())
        .arg(metrics.vaults.size());
}

QString FloorView::nameAt(Point cell) const {
    const Floor& floor = studied_->floor;
    if (const std::optional<int> place = floor.monsterAt(cell)) {
        const Monster& monster = floor.monsters[*place];
        const QString name = displayName(rules_->enemies[monster.enemy]);
        return monster.isBoss ? tr("%1, the boss").arg(name) : name;
    }
    if (const auto object = std::ranges::find(floor.objects, cell, &FloorObject::cell);
        object != floor.objects.end()) {
        return displayName(rules_->objects[object->object]);
    }
    const auto item = std::ranges::find(floor.items, cell, &FloorItem::cell);
    return item != floor.items.end() ? displayName(rules_->items[item->item])
                                     : tileName(floor.terrain.at(cell));
}

QString FloorView::describe(Point cell) const {
    QStringList parts = {tr("%1, %2: %3").arg(cell.x).arg(cell.y).arg(nameAt(cell).simplified())};
    for (const PlacedVault& vault : studied_->vaults) {
        if (vault.area.contains(cell)) {
            parts << entryName(rules_->project, {"levels", vault.id});
        }
    }
    if (const int steps = studied_->distances[cell]; steps > 0) {
        parts << tr("steps from the start: %L1").arg(steps);
    }
    return parts.join(" · ");
}

} // namespace frostline
