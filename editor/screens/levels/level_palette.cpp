#include "editor/screens/levels/level_palette.h"

#include "core/content/level_cells.h"
#include "editor/forms/controls.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"
#include "widgets/layouts.h"
#include "widgets/painted_icon.h"
#include "widgets/tool_tips.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

#include <map>

namespace frostline {
namespace {

/// An item holds a path: `rows` and a letter, or an entity's.
constexpr int pathRole = Qt::UserRole;
constexpr int tileColumns = 6;
constexpr int tileSide = 36;
constexpr int tileMargin = 3;
constexpr QSize tileSlot(40, 38);

QVariant dataOf(const Path& path) {
    return QStringList{toQt(path[0]), toQt(path[1])};
}

Level stampOf(const QStringList& path) {
    const std::string key = path[1].toStdString();
    Level stamp{.rows = {path[0] == "rows" ? key : "."}};
    if (path[0] == "items") {
        stamp.items.edit(cellText({})).item = key;
    } else if (path[0] != "rows") {
        stamp.monsters.edit(cellText({})).enemy = key;
    }
    return stamp;
}

/// Of the palette's item that is this stamp of one cell.
Path pathOf(const Project& project, const Level& stamp) {
    if (const auto monster = stamp.monsters.find(cellText({}))) {
        return monsterPath(project, monster->enemy);
    }
    const auto item = stamp.items.find(cellText({}));
    return item ? Path{"items", item->item} : Path{"rows", stamp.rows.front()};
}

/// It fills its slot, and so draws its own frame when it is selected.
QIcon letterIcon(char letter, const TileSet& tiles) {
    return paintedIcon([=](QPainter& painter, const QRect& rect, QIcon::Mode mode) {
        if (mode == QIcon::Selected) {
            painter.fillRect(rect, QGuiApplication::palette().highlight());
        }
        const QRect square = rect.marginsRemoved(QMargins() + tileMargin);
        if (const std::optional<Tile> tile = tileFromLetter(letter)) {
            const int pixels = qRound(square.width() * painter.deviceTransform().m11());
            painter.drawPixmap(square, tiles.pixmap(*tile, pixels));
        } else {
            lookIcon({QChar(letter)}).paint(&painter, square);
        }
        // Without an edge, a chasm looks like a gap in a dark palette.
        painter.setPen(QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square.adjusted(0, 0, -1, -1));
    });
}

} // namespace

LevelPalette::LevelPalette(LevelDraft& draft)
    : draft_(draft), tiles_(new QListWidget), filter_(new QLineEdit), entities_(new QListWidget) {
    tiles_->setObjectName("tilePalette");
    tiles_->setAccessibleName(tr("Tiles"));
    tiles_->setViewMode(QListView::IconMode);
    tiles_->setMovement(QListView::Static);
    tiles_->setIconSize({tileSide, tileSide});
    tiles_->setGridSize(tileSlot);
    tiles_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tiles_->setFixedSize(tileColumns * tileSlot.width() + 8, 3 * tileSlot.height() + 4);
    filter_->setPlaceholderText(tr("Filter enemies and items"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    guardInput(filter_);
    entities_->setObjectName("entityPalette");
    entities_->setAccessibleName(tr("Enemies, encounters and items"));
    entities_->setIconSize({22, 22});
    entities_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    layOutColumn(this, {{tiles_, 0, Qt::AlignHCenter}, filter_, {entities_, 1}},
                 {QMargins(8, 2, 8, 6)});

    for (QListWidget* list : {tiles_, entities_}) {
        connect(list, &QListWidget::itemPressed, this, &LevelPalette::choose);
        connect(list, &QListWidget::itemClicked, this, &LevelPalette::chosen);
        connect(list, &QListWidget::itemSelectionChanged, this,
                [this, list] { choose(list->selectedItems().value(0)); });
    }
    connect(filter_, &QLineEdit::textChanged, this, &LevelPalette::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, &LevelPalette::chooseFirstMatch);
    connect(&draft, &LevelDraft::stampChanged, this, &LevelPalette::showStamp);
}

void LevelPalette::refresh() {
    const Project& project = draft_.document().project();
    const std::pair tiles{draft_.level().kind, tilesOfLevel(project, draft_.id())};
    if (std::exchange(listedTiles_, tiles) != tiles) {
        listTiles();
    }
    decltype(listedEntities_) entities;
    const auto add = [&](const std::string& key, const auto& table) {
        for (const auto& [id, entity] : table) {
            entities.emplace_back(Path{key, id}, entity);
        }
    };
    add("enemies", project.enemies);
    add("encounters", project.encounters);
    add("items", project.items);
    if (entities != listedEntities_) {
        listedEntities_ = std::move(entities);
        listEntities();
    }
}

void LevelPalette::listTiles() {
    const auto& [kind, tiles] = *listedTiles_;
    const QSignalBlocker quiet(tiles_);
    tiles_->clear();
    // A vault has one tile fewer, and a gap keeps each key above its lock.
    for (const char letter :
         std::string_view(kind == LevelKind::Vault ? "#.+~? abcdefABCDEF" : "#.+~<>abcdefABCDEF")) {
        auto* item = new QListWidgetItem(tiles_);
        item->setSizeHint(tileSlot);
        if (letter == ' ') {
            item->setFlags(Qt::NoItemFlags);
            continue;
        }
        item->setIcon(letterIcon(letter, tiles));
        item->setToolTip(plainToolTip(letterName(letter) + "   " + letter));
        item->setData(Qt::AccessibleTextRole, letterName(letter));
        item->setData(pathRole, dataOf({"rows", std::string(1, letter)}));
    }
    showStamp();
}

void LevelPalette::listEntities() {
    const Project& project = draft_.document().project();
    const QSignalBlocker quiet(entities_);
    entities_->clear();
    for (const std::string table : {"enemies", "encounters", "items"}) {
        std::multimap<QString, Path, decltype(&readsBefore)> byName(readsBefore);
        for (const std::string& id : Node(project).child(table).keys()) {
            byName.emplace(entryName(project, {table, id}), Path{table, id});
        }
        if (!byName.empty()) {
            auto* heading = new QListWidgetItem(translated(fieldAt({table})->label), entities_);
            heading->setFlags(Qt::NoItemFlags);
        }
        for (const auto& [name, path] : byName) {
            auto* item = new QListWidgetItem(entityIcon(project, path), name, entities_);
            item->setData(pathRole, dataOf(path));
        }
    }
    applyFilter();
    showStamp();
}

void LevelPalette::applyFilter() {
    for (int row = 0; row < entities_->count(); ++row) {
        QListWidgetItem* item = entities_->item(row);
        const QString words = item->text() + ' ' + item->data(pathRole).toStringList().join(' ');
        item->setHidden(!words.contains(filter_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void LevelPalette::choose(const QListWidgetItem* item) {
    if (item != nullptr && item->data(pathRole).isValid()) {
        draft_.setStamp(stampOf(item->data(pathRole).toStringList()));
    }
}

void LevelPalette::chooseFirstMatch() {
    for (int row = 0; row < entities_->count(); ++row) {
        const QListWidgetItem* item = entities_->item(row);
        if (!item->isHidden() && item->data(pathRole).isValid()) {
            choose(item);
            emit chosen();
            return;
        }
    }
}

void LevelPalette::showStamp() {
    const QVariant wanted = dataOf(pathOf(draft_.document().project(), draft_.stamp()));
    for (QListWidget* list : {tiles_, entities_}) {
        const QSignalBlocker quiet(list);
        list->clearSelection();
        for (int row = 0; row < list->count() && !draft_.hasLargeStamp(); ++row) {
            if (list->item(row)->data(pathRole) == wanted) {
                list->setCurrentRow(row);
            }
        }
    }
}

} // namespace frostline
