#include "editor/screens/common/palette.h"

#include "core/content/node.h"
#include "editor/forms/controls.h"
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
#include <QShortcut>

namespace frostline {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int tileColumns = 6;
constexpr int tileSide = 36;
constexpr int tileMargin = 3;
constexpr QSize tileSlot(40, 38);

QVariant dataOf(const Path& path) {
    QStringList keys;
    std::ranges::transform(path, std::back_inserter(keys),
                           [](const std::string& key) { return toQt(key); });
    return keys;
}

} // namespace

// It fills its slot, and so draws its own frame when it is selected.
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

PaletteSection PaletteSection::of(const Project& project, const std::string& table) {
    PaletteSection section{translated(fieldAt({table})->label)};
    for (const std::string& id : Node(project).child(table).keys()) {
        section.entries.push_back(
            {{table, id}, entryName(project, {table, id}), entityIcon(project, {table, id})});
    }
    std::ranges::stable_sort(section.entries, readsBefore, &PaletteEntry::name);
    return section;
}

Palette::Palette() : tiles_(new QListWidget), filter_(new QLineEdit), entities_(new QListWidget) {
    tiles_->setObjectName("tilePalette");
    tiles_->setAccessibleName(tr("Tiles"));
    tiles_->setViewMode(QListView::IconMode);
    tiles_->setMovement(QListView::Static);
    tiles_->setIconSize({tileSide, tileSide});
    tiles_->setGridSize(tileSlot);
    tiles_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tiles_->setFixedSize(tileColumns * tileSlot.width() + 8, 3 * tileSlot.height() + 4);
    filter_->setPlaceholderText(tr("Filter the list"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    guardInput(filter_);
    entities_->setObjectName("entityPalette");
    entities_->setAccessibleName(tr("What can be placed"));
    entities_->setIconSize({22, 22});
    entities_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOutColumn(this, {{tiles_, 0, Qt::AlignHCenter}, filter_, {entities_, 1}},
                 {QMargins(8, 2, 8, 6)});
    for (QListWidget* list : {tiles_, entities_}) {
        connect(list, &QListWidget::itemPressed, this, &Palette::choose);
        connect(list, &QListWidget::itemClicked, this, &Palette::chosen);
        connect(list, &QListWidget::itemSelectionChanged, this,
                [this, list] { choose(list->selectedItems().value(0)); });
        new QShortcut(Qt::Key_Return, list, this, &Palette::chosen, Qt::WidgetShortcut);
    }
    connect(filter_, &QLineEdit::textChanged, this, &Palette::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, &Palette::chooseFirstMatch);
}

void Palette::allowDrags() {
    for (QListWidget* list : {tiles_, entities_}) {
        list->setDragDropMode(QAbstractItemView::DragOnly);
    }
}

void Palette::setTiles(std::string_view letters, const TileSet& tiles) {
    const QSignalBlocker quiet(tiles_);
    tiles_->clear();
    for (const char letter : letters) {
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
    setCurrent(current_);
}

void Palette::setSections(const std::vector<PaletteSection>& sections) {
    const QSignalBlocker quiet(entities_);
    entities_->clear();
    for (const auto& [heading, entries] : sections) {
        if (!entries.empty()) {
            (new QListWidgetItem(heading, entities_))->setFlags(Qt::NoItemFlags);
        }
        for (const auto& [path, name, icon] : entries) {
            (new QListWidgetItem(icon, name, entities_))->setData(pathRole, dataOf(path));
        }
    }
    applyFilter();
    setCurrent(current_);
}

void Palette::applyFilter() {
    for (int row = 0; row < entities_->count(); ++row) {
        QListWidgetItem* item = entities_->item(row);
        const QString words = item->text() + ' ' + item->data(pathRole).toStringList().join(' ');
        item->setHidden(!words.contains(filter_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void Palette::choose(const QListWidgetItem* item) {
    if (item != nullptr && item->data(pathRole).isValid()) {
        Path path;
        for (const QString& key : item->data(pathRole).toStringList()) {
            path = std::move(path) / key.toStdString();
        }
        setCurrent(path);
        emit currentChanged();
    }
}

void Palette::chooseFirstMatch() {
    for (int row = 0; row < entities_->count(); ++row) {
        const QListWidgetItem* item = entities_->item(row);
        if (!item->isHidden() && item->data(pathRole).isValid()) {
            choose(item);
            emit chosen();
            return;
        }
    }
}

void Palette::setCurrent(const Path& path) {
    const QVariant wanted = dataOf(path);
    current_ = Path(path);
    bool isListed = false;
    for (QListWidget* list : {tiles_, entities_}) {
        const QSignalBlocker quiet(list);
        list->clearSelection();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->data(pathRole) == wanted) {
                list->setCurrentRow(row);
                isListed = true;
            }
        }
    }
    current_ = isListed ? current_ : Path();
}

} // namespace frostline
